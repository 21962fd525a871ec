"""The rounds of a round robin or of opening groups, before they are drawn."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from tilehall.event.base_fact import Pair, Seats
from tilehall.event.cache import cached_for_names
from tilehall.event.event import Event
from tilehall.event.pairing.ahead import next_method, rounds_ahead
from tilehall.event.pairing.schedule import (
    scheduled_tables,
)
from tilehall.event.rounds.round import Round


class Fixture(NamedTuple):
    """One player's round."""

    round: int
    player: int
    name: str
    table: int | None = None
    opponent: str = ""  # with no table: "bye", or "away" for a round that they asked to miss
    starts: bool = False
    listed_first: bool = True  # so that a list by table has each game once


def whole_schedule(event: Event, division: str) -> list[Fixture]:
    """List a division's schedule by round and table, with the part that has been released.

    There is none unless some of it is still to come.
    """
    if not (ahead := _ahead(event).get(division)):
        return []
    method, released = next_method(event, division), event.rounds.of_division(division)
    begun = takewhile(lambda round: round.draws[division].method == method, reversed(released))
    past = (_as_released(event, division, round) for round in reversed(list(begun)))
    return [*(fixture for round in past for fixture in round), *ahead]


def games_to_come(event: Event, player: int) -> list[Fixture]:
    return _by_player(event).get(player, [])


def has_schedule(event: Event) -> bool:
    return any(_ahead(event).values())


@cached_for_names
def _by_player(event: Event) -> dict[int, list[Fixture]]:
    found: dict[int, list[Fixture]] = {}
    for fixtures in _ahead(event).values():
        for fixture in fixtures:
            found.setdefault(fixture.player, []).append(fixture)
    return found


@cached_for_names
def _ahead(event: Event) -> dict[str, list[Fixture]]:
    """Give each division's rounds to come, as far as no result can change them."""
    return {
        division: [
            fixture
            for number, games in rounds_ahead(event, division)
            for fixture in _as_scheduled(event, division, number, games)
        ]
        for division in event.rounds.next_numbers(spare=True)
    }


def _as_scheduled(
    event: Event, division: str, number: int, scheduled: list[Pair]
) -> Iterator[Fixture]:
    field, away = event.players.field(division), event.rounds.requested_byes.get(number, {})
    present = set(field).difference(away)
    games = [game for game in scheduled if present.issuperset(game)]
    tables = scheduled_tables(event, division, scheduled, games)
    for game in sorted(games, key=tables.__getitem__):
        starter = game[0] if event.plan.assign_starts else None
        yield from _at_table(event, number, tables[game], game, starter)
    for id in sorted(set(field).difference(*games)):
        yield Fixture(number, id, event.names.label(id), None, "away" if id in away else "bye")


def _as_released(event: Event, division: str, round: Round) -> Iterator[Fixture]:
    members = {each.id for each in event.players.members(division)}
    for game in round.tables:
        if game.players[0] in members:
            yield from _at_table(event, round.number, game.table, game.players, game.starter)
    away = event.rounds.requested_byes.get(round.number, {})
    for id in sorted(members.intersection([*round.byes, *away]) - round.seats.keys()):
        why = "away" if id in away else "bye"
        yield Fixture(round.number, id, event.names.label(id), None, why)


def _at_table(
    event: Event, round: int, table: int, game: Seats, starter: int | None
) -> Iterator[Fixture]:
    first, second = game[::-1] if game[1] == starter else game
    for player, opponent in ((first, second), (second, first)):
        name, other = event.names.labels((player, opponent))
        yield Fixture(round, player, name, table, other, player == starter, player == first)
