"""The games of an event that have a record, each under its players' public names."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.results.facts import Result
from tilehall.event.results.records import offer
from tilehall.names import fold
from tilehall.notation import gcg
from tilehall.rules.options import Rules
from tilehall.rules.record import Player
from tilehall.rules.replay import Replay
from tilehall.words.dictionary import Dictionary


class RecordedGame(NamedTuple):
    """All that a review needs of a game, so that the event is not held meanwhile."""

    round: int
    table: int
    title: str
    text: str
    names: tuple[str, ...]
    people: tuple[str, ...]  # the full names, folded, which are never to be shown
    scores: tuple[int, ...]
    rules: Rules
    dictionary: Dictionary

    def replay(self) -> tuple[Replay, tuple[int, ...]]:
        """Replay the record under the public names, and give each side's place among them."""
        record = gcg.read(self.text.encode())
        totals = offer(Replay(record), self.rules).announced  # as the event counts them

        def fit(seats: tuple[int, ...]) -> tuple[int, int]:
            sides = list(enumerate(zip(record.players, seats, strict=False)))
            named = sum(
                fold(each.name) in (fold(self.names[seat]), self.people[seat])
                for _, (each, seat) in sides
            )
            apart = sum(abs(totals[side] - self.scores[seat]) for side, (_, seat) in sides)
            return named, -apart

        # A slip or a correction may list the players in another order than its record does.
        seats = max(permutations(range(len(self.names))), key=fit)
        players = tuple(Player(f"p{seat}", self.names[seat]) for seat in seats)
        return Replay(record._replace(players=players)), seats


def recorded_games(event: Event) -> Iterator[RecordedGame]:
    """Yield the games in the order of play. Those that were played on screen have records too."""
    names = event.names
    for round in event.rounds.released:
        for game in round.tables:
            if isinstance(result := game.outcome, Result) and result.record:
                players = result.players
                yield RecordedGame(
                    *(round.number, game.table, event.plan.pace.table(round.number, game.table)),
                    *(result.record, tuple(names.labels(players))),
                    tuple(fold(names.full_label(id)) for id in players),
                    result.scores,
                    event.rules_of(players[0]),
                    event.dictionary_of(players[0]),
                )
