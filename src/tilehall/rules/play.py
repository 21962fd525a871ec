"""A play as players write it: `8D JUMPS` runs across, `D8 JUMPS` down."""

import re
from typing import NamedTuple

from tilehall.prose import quoted
from tilehall.rules.errors import BadNotation, NoSuchTile, OffBoard
from tilehall.rules.faces import readable, spell
from tilehall.rules.squares import COLUMNS, SIZE, Square
from tilehall.rules.tiles import ENGLISH, TileSet

THROUGH = "."

_NOTATION = re.compile(r"\s*(?:(\d\d?)([A-Za-z])|([A-Za-z])(\d\d?))\s+(\S+)\s*", flags=re.ASCII)


class Play(NamedTuple):
    """A word and its place. A tile already on the board is spelled out or written as a dot."""

    start: Square
    across: bool
    word: str

    @classmethod
    def read(cls, text: str, tile_set: TileSet = ENGLISH) -> "Play":
        match = _NOTATION.fullmatch(text)
        word = tile_set.split(match[5]) if match else ""
        strange = [each for each in word if each not in tile_set.values and each != THROUGH]
        if strange and strange[0].isalpha():
            raise NoSuchTile(f"The {tile_set.title} tiles have no {spell(strange[0]).upper()}.")
        if long := re.search(r"\[[^]]{2,5}\]", word):
            raise NoSuchTile(f"The {tile_set.title} tiles have no {quoted(long[0].upper())}.")
        if not match or strange:
            raise BadNotation(
                f"{quoted(text)} is not a play: write 8D JUMPS for across or D8 JUMPS for down."
            )
        across = match[1] is not None
        row, column = match.group(1, 2) if across else match.group(4, 3)
        start = Square(int(row) - 1, COLUMNS.find(column.upper()))
        if not start.on_board:
            raise OffBoard(
                f"There is no square {column.upper()}{row}: "
                f"the board runs from A1 to {COLUMNS[-1]}{SIZE}."
            )
        return cls(start, across, word)

    def square(self, offset: int) -> Square:
        """Return the square that is this many along from the start."""
        row, column = self.start
        return Square(row, column + offset) if self.across else Square(row + offset, column)

    @property
    def place(self) -> str:
        """The first square and the direction, as 8D or D8."""
        row, column = self.start.row + 1, COLUMNS[self.start.column]
        return f"{row}{column}" if self.across else f"{column}{row}"

    def __repr__(self) -> str:
        return readable(self)

    def __str__(self) -> str:
        return f"{self.place} {spell(self.word)}"
