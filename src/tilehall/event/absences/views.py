"""Who is short of a game, and which extra games could be played."""

from typing import NamedTuple

from tilehall.event.absences import make_ups
from tilehall.event.absences.facts import Worth
from tilehall.event.absences.requests import WORTH_IN_WORDS, requested
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.standings.card import Line
from tilehall.event.standings.table import card
from tilehall.prose import count, listing

_MOST_SEATS = 10


class ExtraGame(NamedTuple):
    players: Pair
    names: list[str]
    make_up: bool


class SpareSeat(NamedTuple):
    player: int
    name: str
    round: int
    table: int


class ShortOfGames(NamedTuple):
    waiting: list[str]  # a sentence for each
    games: list[ExtraGame]
    make_up_ahead: bool  # a later round may yet give someone else a bye
    seats: list[SpareSeat]  # where boards are short
    short_of_boards: bool


class RequestedBye(NamedTuple):
    player: int
    round: int
    worth: Worth

    @property
    def counts_as(self) -> str:
        return WORTH_IN_WORDS[self.worth]


def requested_byes(event: Event, only: int | None = None) -> list[RequestedBye]:
    """List the byes that are asked for in rounds to come: one player's, or by default all."""
    asking = {id for requests in event.rounds.requested_byes.values() for id in requests}
    entrants = (event.players.entrants.get(id) for id in asking if only in (None, id))
    found = (
        RequestedBye(each.id, number, worth)
        for each in entrants
        if each and not (each.withdrawn or each.ejected)
        for number, worth in requested(event, each.id).items()
    )
    return sorted(found, key=lambda bye: (bye.round, bye.player))


def short_of_games(event: Event) -> ShortOfGames:
    def why(player: int) -> str:
        lines = (card(event, player)[number - 1] for number in make_ups.open_rounds(event, player))
        return listing(_short_round(event, line) for line in lines)

    def make_up(players: Pair) -> bool:
        return any(not event.rounds.get(None, player).is_open(player) for player in players)

    games = make_ups.extra_games(event)
    # Where a bye is a win, it needs no mending unless somebody is there to play.
    if event.plan.ranked_by.bye_is_a_win:
        short = [player for game in games for player in game]
    else:
        short = make_ups.short_of_a_game(event)
    return ShortOfGames(
        [f"{event.names.label(player)} {why(player)}." for player in short],
        [ExtraGame(pair, event.names.labels(pair), make_up(pair)) for pair in games],
        len(event.rounds.released) < event.plan.rounds and not event.plan.boards,
        [
            SpareSeat(player, event.names.label(player), game.round, game.table)
            for player in short[:_MOST_SEATS]
            if (game := make_ups.spare_seat(event, player))
        ],
        event.rounds.short_of_boards,
    )


def _short_round(event: Event, line: Line) -> str:
    said = f"{'has a bye in' if line.kind == 'bye' else 'missed'} round {line.round}"
    if event.plan.ranked_by.bye_is_a_win:
        return said
    if line.kind != "bye":
        return f"{said}, which is worth nothing"
    return f"{said}, worth their average ({count(line.points, 'point')} so far)"
