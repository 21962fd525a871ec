"""What stood out in one side's game."""

from typing import NamedTuple


class Highlights(NamedTuple):
    bingos: int = 0
    best_word: str = ""
    best_score: int = 0  # of the play that made that word
