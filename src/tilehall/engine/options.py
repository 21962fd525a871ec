"""Moves as the kernels pack them, and as people read them."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, overload

import numpy as np

from tilehall.engine.alphabet import Alphabet
from tilehall.engine.grid import CELL, FIRST_DOWN, TILE_BITS, USED, cell_of, square_of
from tilehall.engine.kernel import Array
from tilehall.engine.leaves import SCALE
from tilehall.rules.board import EMPTY, Board
from tilehall.rules.faces import bracket, readable
from tilehall.rules.play import THROUGH, Play
from tilehall.rules.tiles import RACK_SIZE

PLACES = (1 << RACK_SIZE) - 1  # all of a rack's
_SHIFTS = TILE_BITS * np.arange(RACK_SIZE)


class Option(NamedTuple):
    """What a player could do. With no play it is an exchange, and with no tiles a pass."""

    play: Play | None  # the whole main word, with dots for the tiles that are there
    tiles: str  # from the rack
    leave: str
    score: int
    equity: float  # the score, plus what the leave is worth

    def __str__(self) -> str:
        if self.play:
            return str(self.play)
        return f"exchange {bracket(self.tiles)}" if self.tiles else "pass"

    def __repr__(self) -> str:
        return readable(self)


class Found(NamedTuple):
    """Plays as the kernels pack them."""

    plays: Array
    scores: Array

    @property
    def used(self) -> Array:
        return self.plays >> USED & PLACES

    @property
    def are_plays(self) -> Array:
        """Tell which put tiles on the board. The others are exchanges and the pass."""
        return (self.plays >> CELL).astype(bool)

    def at(self, places: Array | slice | list[int]) -> "Found":
        return Found(self.plays[places], self.scores[places])

    def by_score(self) -> "Found":
        # NumPy sorts small integers by radix, which is several times as quick.
        return self.at(np.argsort(~self.scores.astype(np.uint16), kind="stable"))


class Options(Sequence[Option]):
    """Moves in one position. Each is spelled out only when it is looked at."""

    def __init__(
        self, alphabet: Alphabet, board: Board, tiles: Array, found: Found, leaves: Array
    ) -> None:
        self._alphabet, self._board, self._tiles = alphabet, board, tiles
        self._found, self._leaves = found, leaves

    def __len__(self) -> int:
        return len(self._found.plays)

    @overload
    def __getitem__(self, at: int) -> Option: ...
    @overload
    def __getitem__(self, at: slice) -> list[Option]: ...
    def __getitem__(self, at: int | slice) -> Option | list[Option]:
        if isinstance(at, slice):
            return list(self._spelled(self._found.at(at)))
        return next(self._spelled(self._found.at([at])))

    def __iter__(self) -> Iterator[Option]:
        return self._spelled(self._found)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def _spelled(self, found: Found) -> Iterator[Option]:
        """Unpack plays. Thousands share a few hundred shapes and leaves, so those are cached."""
        split = cache(partial(split_rack, self._alphabet.decode(self._tiles)))
        shape, used = cache(partial(_shape, self._board)), found.used
        letters = self._alphabet.played[found.plays[:, None] >> _SHIFTS & 63].tolist()
        equities = found.scores + self._leaves[used] / SCALE
        columns = (each.tolist() for each in (found.plays >> CELL, used, found.scores, equities))
        for faces, cell, places, score, equity in zip(letters, *columns, strict=True):
            play, (spent, kept) = None, split(places)
            if cell:
                start, across, word = shape(cell, len(spent))
                play = Play(start, across, word.format(*faces))
            yield Option(play, spent, kept, score, equity)


def pack(alphabet: Alphabet, rack: str, play: Play | None, spent: str) -> int:
    """Pack a move as the kernels would. `rack` is in their order, and a play has its dots."""
    packed = 0
    for tile in spent:
        at = rack.index(tile)
        packed, rack = packed | 1 << USED + at, f"{rack[:at]} {rack[at + 1 :]}"
    if play:
        numbers = alphabet.played.tolist()
        for at, tile in enumerate(play.word.replace(THROUGH, "")):
            packed |= numbers.index(tile) << TILE_BITS * at
        first = play.square(len(play.word) - len(play.word.lstrip(THROUGH)))
        packed |= cell_of(first, play.across) << CELL
    return packed


def split_rack(rack: str, used: int) -> tuple[str, str]:
    """Split a rack into the tiles used and the tiles kept."""
    spent = kept = ""
    for at, tile in enumerate(rack):
        if used >> at & 1:
            spent += tile
        else:
            kept += tile
    return spent, kept


def _shape(board: Board, cell: int, tiles: int) -> Play:
    """Return a play of that many tiles from this cell, with {} in place of each."""
    first, across = square_of(cell), cell < FIRST_DOWN
    line, at = board.line_through(first, across), first.column if across else first.row
    before = len(line[:at].rpartition(EMPTY)[2])
    runs = line[at - before :].split(EMPTY)[: tiles + 1]
    word = "{}".join(THROUGH * len(run) for run in runs)
    return Play(Play(first, across, "").square(-before), across, word)
