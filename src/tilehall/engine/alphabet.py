"""Tiles as numbers: the letters of a set count from 0, in the order of its alphabet.

On a rack a blank is BLANK. In a play it is BLANK plus its letter.
"""

from functools import cache

import numpy as np

from tilehall.engine.kernel import Array
from tilehall.errors import Refusal
from tilehall.rules import tiles
from tilehall.rules.board import EMPTY, Board
from tilehall.rules.errors import ImpossibleRack
from tilehall.rules.tiles import TileSet

BLANK = 32  # and so the most letters that a set may have
LETTERS = (1 << BLANK) - 1  # all of them, as a set
NO_TILE = 2 * BLANK
MOST_BLANKS = 2


class Alphabet:
    """The numbers of one set's tiles."""

    def __init__(self, tile_set: TileSet) -> None:
        letters, self.blanks = tile_set.letters, tile_set.counts.get(tiles.BLANK, 0)
        if len(letters) > BLANK or self.blanks > MOST_BLANKS:
            raise Refusal(
                f"The computer works with sets of at most {BLANK} letters and {MOST_BLANKS} "
                f"blanks, and this one has {len(letters)} and {self.blanks}."
            )
        self.tile_set = tile_set
        self.symbols = letters.ljust(BLANK) + tiles.BLANK  # by number, on a rack
        self.played = np.array([*letters.ljust(BLANK), *letters.lower().ljust(BLANK)])
        self.values = np.array([tile_set.values.get(symbol, 0) for symbol in self.played])
        self.vowels = sum(1 << letters.index(vowel) for vowel in tile_set.vowels)
        self.full_bag = self.encode(tile_set.full_bag)
        on_board = {symbol: number for number, symbol in enumerate(self.played.tolist())}
        self._on_board = str.maketrans(on_board | {EMPTY: NO_TILE})
        self._known = {*letters, *letters.lower(), EMPTY}

    def encode(self, rack: str) -> Array:
        """Turn tiles into sorted numbers. Every rack must be in this order, with blanks last."""
        return np.array(sorted(map(self.symbols.index, rack)), np.int64)

    def decode(self, rack: Array) -> str:
        return "".join(self.symbols[tile] for tile in rack.tolist())

    def squares(self, board: Board) -> Array:
        """Return the number of the tile on each square, or NO_TILE."""
        if not self._known.issuperset(board.squares):
            raise ImpossibleRack("The board has tiles that are not in the word list's tile set.")
        return np.frombuffer(board.squares.translate(self._on_board).encode(), np.uint8)


alphabet_of = cache(Alphabet)
