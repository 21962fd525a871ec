"""What anyone in the hall may see: on the wall, or on a phone with no code."""

from collections.abc import Iterator
from typing import NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.night import views as night
from tilehall.event.results.facts import Forfeit
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rounds.match import Match
from tilehall.names import fold
from tilehall.prose import listing


class Headline(NamedTuple):
    title: str
    status: str
    round: int  # the latest released, or 0 before the first and on a night
    playing: bool
    timer: TimerSet | None
    announcement: str
    sign_up: bool


class Place(NamedTuple):
    name: str
    table: str
    opponent: str
    starts: bool = False
    make_up: bool = False


@cached_for_event
def headline(event: Event) -> Headline:
    announcement = event.names.public(event.hall.announcement)
    if not event.plan.pace.has_rounds:
        status, playing = night.summary(event), bool(event.night.under_way)
        return Headline(event.title, status, 0, playing, None, announcement, event.plan.sign_up)
    round = len(event.rounds.released)
    playing = any(
        not game.outcomes for each in event.rounds.released for game in each.games.values()
    )
    if playing and round > event.plan.rounds:
        status = f"Round {round}: the playoff"
    elif playing:
        now = event.rounds.being_played().number
        status = f"Round {now} of {event.plan.rounds}"
        status += f", with round {round} posted" if now < round else ""
    elif not (due := event.rounds.next_numbers()) and round:
        status = "All results are in"
    else:
        status = f"Round {min(due.values(), default=1)} is next"
    timer = event.rounds.being_played().timer if playing else None
    return Headline(event.title, status, round, playing, timer, announcement, event.plan.sign_up)


@cached_for_event
def places(event: Event) -> list[Place]:
    """List everyone's table in their division's latest round, or now on a night, by name."""
    if event.plan.pace.has_rounds:
        found = [place for each in event.players.divisions for place in _places_in(event, each)]
    else:
        found = [place for game in event.night.under_way for place in _places_at(event, game)]
        found += (Place(each.name, "Free", "") for each in night.waiting(event))
    return sorted(found, key=lambda place: fold(place.name))


def _places_in(event: Event, division: str) -> Iterator[Place]:
    rounds = event.rounds.of_division(division)
    if not rounds:
        return
    latest, name = rounds[-1], event.names.label
    for each in event.players.members(division):
        if latest.has_bye(each.id):
            yield Place(name(each.id), "Bye", "")
    for game in latest.games.values():
        forfeited = isinstance(game.outcome, Forfeit)
        if event.players.anyone(game.players[0]).division == division and not forfeited:
            yield from _places_at(event, game)


def _places_at(event: Event, game: Match) -> Iterator[Place]:
    name = event.names.label
    for player in game.players:
        starts, others = game.starter == player, listing(map(name, game.others(player)))
        yield Place(name(player), str(game.table), others, starts, game.make_up)
