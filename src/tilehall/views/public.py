"""What anyone in the hall may see: on the wall, or on a phone with no code."""

from typing import NamedTuple

from tilehall.prose import count, ordinal
from tilehall.tournament.event import Event
from tilehall.tournament.facts import TimerSet
from tilehall.tournament.memo import for_event
from tilehall.tournament.names import fold
from tilehall.tournament.prizes import awards, still_to_come
from tilehall.tournament.standings import standings


class Headline(NamedTuple):
    title: str
    status: str
    round: int  # the latest released, or 0
    playing: bool
    timer: TimerSet | None
    announcement: str
    sign_up: bool


class Place(NamedTuple):
    name: str
    table: str
    opponent: str


class Rank(NamedTuple):
    rank: str
    name: str
    total: int


class Shown(NamedTuple):
    """A prize, as the wall shows it."""

    title: str
    prize: str
    winner: str
    about: str
    hat: list[str]  # the names that it is drawn from, if it is


class PrizeGiving(NamedTuple):
    begun: bool
    given: list[Shown]  # the latest first
    next: Shown | None  # with no winner


@for_event
def headline(event: Event) -> Headline:
    round = len(event.released)
    playing = any(not game.outcomes for each in event.released for game in each.games.values())
    if playing:
        status = f"Round {round} of {event.plan.rounds}"
    elif round == event.plan.rounds:
        status = "All results are in"
    else:
        status = f"Round {round + 1} is next"
    timer = event.round().timer if playing else None
    plan = event.plan
    return Headline(
        plan.title, status, round, playing, timer, event.floor.announcement, plan.sign_up
    )


@for_event
def places(event: Event) -> list[Place]:
    """Everyone's table in the latest round, by name."""
    if not event.released:
        return []
    round, name = event.round(), event.label
    found = [Place(name(id), "Bye", "") for id in round.byes - round.seats.keys()]
    for game in round.games.values():
        first, second = event.labels(game.players)
        found += [Place(first, str(game.table), second), Place(second, str(game.table), first)]
    return sorted(found, key=lambda place: fold(place.name))


@for_event
def ranks(event: Event) -> dict[int, Rank]:
    """By player, from first to last. Nobody is ranked until there is a result."""
    if not any(game.outcomes for round in event.released for game in round.games.values()):
        return {}
    return {
        each.entrant.id: Rank(
            f"{'=' * each.tied}{each.rank}", event.label(each.entrant.id), each.points
        )
        for each in standings(event)
    }


@for_event
def leaders(event: Event) -> list[Rank]:
    return list(ranks(event).values())[:10]


@for_event
def prize_giving(event: Event) -> PrizeGiving | None:
    """None until the prizes are final. No winner leaves here before their turn."""
    if still_to_come(event) or not (lowest_first := awards(event)[::-1]):
        return None
    presented = event.floor.presented
    given: list[Shown] = []
    for at, award in enumerate(lowest_first):
        taken = {each.winner for each in lowest_first[:at]}
        hat = sorted(event.labels(id for id in award.tied if id not in taken), key=fold)
        title, about = f"{ordinal(award.place)} place", count(award.points, "point")
        shown = Shown(title, award.prize, "", about, hat if len(hat) > 1 else [])
        if at >= (presented or 0) or award.winner is None:
            return PrizeGiving(presented is not None, given[::-1], shown)
        given.append(shown._replace(winner=event.label(award.winner)))
    return PrizeGiving(True, given[::-1], None)
