"""What the three ways of thinking about a position share: simulation, pre-endgame and endgame."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from tilehall.engine.kernel import Array
from tilehall.engine.options import Found

GoOn = Callable[[], bool]  # says whether there is time to think further


class LastPlay(NamedTuple):
    """The opponent's last play, which hints at the tiles that they kept."""

    grid: Array  # before it
    tiles: Array
    score: int


class Question(NamedTuple):
    """A position in a game of two, as the side to move sees it."""

    grid: Array
    rack: Array
    known: Array  # of the opponent's rack; with the bag empty, all of it
    unseen: Array  # the rest of that rack, and the bag
    lead: int
    asked: Found  # moves that need a value of their own, even if they are poor
    last: LastPlay | None = None
    pass_ends: bool = False  # whether one more turn with no score would end the game


class Estimate(NamedTuple):
    """What a move leads to. Moves are packed, and 0 is a pass."""

    line: tuple[tuple[int, int], ...]  # it and the best moves after it, each with its score
    win: float  # the chance of winning, with a tie as half
    spread: float  # gained on the opponent from here
    exact: bool  # whether both figures are proved


class Thinker(Protocol):
    done: bool  # once more time would change nothing

    def think(self, go_on: GoOn, workers: int) -> None:
        """Think on from where the last call stopped, asking `go_on` every few milliseconds."""

    def estimates(self) -> list[Estimate]:
        """Return the best moves so far and all that were asked about, best first."""
