"""Keeping each side's moves up to date as tiles are laid.

A play's *zone* is its own squares, and the nearest empty square in each direction from each. A move
that fills no square of the zone is just as legal after the play, and scores the same. So only the
moves that do fill one have to be found again.
"""

from tilehall.engine.alphabet import BLANK
from tilehall.engine.endgame.records import LINES, Record
from tilehall.engine.endgame.transpositions import scramble
from tilehall.engine.grid import (
    ANCHOR,
    CELL,
    EMPTY,
    FIRST,
    FIRST_DOWN,
    LETTER,
    LINE,
    POINTS,
    TILE_BITS,
    TURNED,
    USED,
    VALUES,
)
from tilehall.engine.kernel import Array, count_bits, index, lowest_bit, signed, step


@step
def mark_zone(grid: Array, move: Record, zone: Array) -> None:
    """Fill `zone` with a set of squares for each line. The move has not been laid yet."""
    for line in range(LINES):
        zone[line] = 0
    cover = move.cover
    while cover:
        cell = move.line * LINE + lowest_bit(cover)
        cover &= cover - 1
        for along in (cell, TURNED[index(cell)]):
            before, after = along - 1, along + 1
            while grid[LETTER, index(before)] >= 0:
                before -= 1
            while grid[LETTER, index(after)] >= 0:
                after += 1
            for near in (before, after, TURNED[index(before)], TURNED[index(after)], along):
                zone[index(near) // index(LINE)] |= 1 << (near & LINE - 1)


@step
def disturbs(zone: Array, move: Record) -> bool:
    return bool(zone[index(move.line)] & move.cover)


@step
def copy_without_anchors(grid: Array, copy: Array) -> None:
    """Copy a grid. Once a play is laid on the copy, its only anchors are that play's zone."""
    cells = grid.shape[1]  # a constant would be unrolled, which takes 20 MB more to compile
    for row in range(ANCHOR):
        for cell in range(cells):
            copy[row, cell] = grid[row, cell]
    for cell in range(cells):
        copy[ANCHOR, cell] = 0


@step
def inherit(moves: Array, start: int, stop: int, end: int, zone: Array, tiles: int) -> int:
    """Copy to the end the moves that these tiles can still make, and return the new end."""
    for at in range(start, stop):
        move = moves[index(at)]
        moves[index(end)] = move
        end += (zone[index(move.line)] & move.cover | move.used & ~tiles) == 0
    return end


@step
def describe(move: Record, grid: Array, play: int, score: int, tiles: int) -> None:
    """Fill in a move, from a play that was found for a rack of just these tiles."""
    cell, places, cover, used = play >> CELL, play >> USED & 127, 0, 0
    move.play, move.score, move.line = play, score, cell // LINE
    while places:
        if places & 1:
            while grid[LETTER, index(cell)] != EMPTY:
                cell += 1
            cover, used, cell = cover | 1 << (cell & LINE - 1), used | tiles & -tiles, cell + 1
        places, tiles = places >> 1, tiles & tiles - 1
    move.cover, move.used = cover, used


@step
def board_key(grid: Array) -> int:
    key = 0
    for cell in range(FIRST, FIRST_DOWN):
        if grid[LETTER, cell] >= 0:
            key += _tile_key(cell, signed(grid[LETTER, cell]), grid[POINTS, cell])
    return key


@step
def move_key(grid: Array, move: Record) -> int:
    """Return what a move adds to the board's key."""
    key, cover = 0, move.cover
    for at in range(count_bits(cover)):
        cell, tile = move.line * LINE + lowest_bit(cover), move.play >> TILE_BITS * at & 63
        cover &= cover - 1
        key += _tile_key(min(cell, TURNED[index(cell)]), tile & BLANK - 1, grid[VALUES, tile])
    return key


@step
def _tile_key(cell: int, letter: int, points: int) -> int:
    return scramble(cell << 32 | points << 8 | letter)
