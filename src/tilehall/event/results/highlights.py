"""What stood out in one side's game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Highlights(NamedTuple):
    bingos: int = 0
    best_word: str = ""
    best_score: int = 0  # of the play that made that word

    def filled_from(self, other: "Highlights") -> "Highlights":
        """Return these, with whatever they leave out taken from the other."""
        best = self if self.best_score else other
        return Highlights(self.bingos or other.bingos, best.best_word, best.best_score)


NOTHING = Highlights()


def of_player(sides: Sequence[Highlights], players: Sequence[int], player: int) -> Highlights:
    return sides[players.index(player)] if sides else NOTHING


def as_stored(sides: Iterable[Highlights]) -> tuple[Highlights, ...]:
    """Return every side's highlights, or none at all if no side has any."""
    sides = tuple(sides)
    return sides if any(side != NOTHING for side in sides) else ()
