"""The board's squares and their premiums."""

from string import ascii_uppercase
from typing import NamedTuple

# T and D treble and double the word; t and d the letter. The lower half mirrors the upper.
_UPPER_HALF = (
    "T..d...T...d..T",
    ".D...t...t...D.",
    "..D...d.d...D..",
    "d..D...d...D..d",
    "....D.....D....",
    ".t...t...t...t.",
    "..d...d.d...d..",
    "T..d...D...d..T",
)
LAYOUT = _UPPER_HALF + _UPPER_HALF[-2::-1]
SIZE = len(LAYOUT)
COLUMNS = ascii_uppercase[:SIZE]


class Premium(NamedTuple):
    letter: int = 1
    word: int = 1


PREMIUMS = {
    ".": Premium(),
    "d": Premium(letter=2),
    "t": Premium(letter=3),
    "D": Premium(word=2),
    "T": Premium(word=3),
}


class Square(NamedTuple):
    """Rows and columns count from 0 at the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    @property
    def on_board(self) -> bool:
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE


CENTRE = Square(SIZE // 2, SIZE // 2)
