"""A night's seatings, as sentences for the history."""

from tilehall.event.event import Event
from tilehall.event.night.facts import CalledOff, InClub, NightFact, Seating
from tilehall.prose import count, listing

_MOST_NAMED = 3


def describe(event: Event, fact: NightFact) -> str:
    if isinstance(fact, InClub):
        return "Its games count for the club."
    name = event.names.label
    by = f", from {name(fact.by_phone)}'s phone" if fact.by_phone else ""
    if isinstance(fact, CalledOff):
        return f"The game between {listing(event.names.labels(fact.players))} was called off{by}."
    waits = "".join(f" {name(id)} waits." for id in fact.left_waiting)
    return f"{_games(event, fact)}{by}.{waits}"


def _games(event: Event, fact: Seating) -> str:
    if len(fact.games) > _MOST_NAMED:
        return f"{count(len(fact.games), 'game')} were seated"
    name = event.names.label
    games = zip(fact.games, fact.tables, strict=True)
    return "; ".join(f"{name(a)} plays {name(b)} at table {table}" for (a, b), table in games)
