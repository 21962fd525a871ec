"""The lines of a player's scorecard, and their running total."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tilehall.event.results.facts import Result
from tilehall.event.results.highlights import NOTHING, Highlights
from tilehall.event.rounds.match import Match
from tilehall.prose import halves, signed

LineKind = Literal[
    "played", "resigned", "unfinished", "bye", "half", "forfeit", "missed", "waiting", "idle"
]


class Line(NamedTuple):
    """One round on a player's card. A game is "unfinished" if the opponent resigned.

    A player is "idle" where a playoff leaves them no game to play, and so none to miss.
    """

    round: int
    kind: LineKind
    game: Match | None = None
    win: float | None = None  # 1, a half or 0, where there was anything to win
    spread: int = 0  # before any cap
    score: int | None = None
    against: int | None = None
    points: int = 0
    counts: bool = True  # for their record, which no game of a playoff does

    def highlights_of(self, player: int) -> Highlights:
        result = self.game.outcome if self.game else None
        return result.highlights_of(player) if isinstance(result, Result) else NOTHING


class Tally(NamedTuple):
    wins: float
    losses: float
    spread: int
    points: int


def record(tally: Tally) -> str:
    return f"{halves(tally.wins)}\u2013{halves(tally.losses)}, {signed(tally.spread)}"


def average(scores: Sequence[int]) -> int:
    """Return the mean of some scores, rounded half up, or 0 if there are none."""
    return (2 * sum(scores) + len(scores)) // (2 * len(scores)) if scores else 0
