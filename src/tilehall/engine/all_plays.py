"""Every legal play.

From each anchor, all the part-words grow together, a square at a time: leftwards, and at each
length rightwards. What depends on the square is then worked out once for all of them, and their
steps through the graph do not wait on each other.
"""

from typing import NamedTuple

import numpy as np

from tilehall.engine.alphabet import AS_BLANK, BLANK, LETTERS, VALUES
from tilehall.engine.graph import ENDS, TURN, child
from tilehall.engine.grid import (
    ALLOWED,
    ANCHOR,
    CELL,
    EMPTY,
    END,
    FIRST,
    FIRST_DOWN,
    LETTER,
    LETTER_TIMES,
    NO_CROSS,
    POINTS,
    TILE_BITS,
    USED,
    WORD_TIMES,
    leftwards,
    run_end,
)
from tilehall.engine.kernel import Array, index, kernel, lowest_bit, step
from tilehall.rules.tiles import BINGO_BONUS, RACK_SIZE

NO_ROOM = -1

# A part-word is its node, its tiles as in a play, and its points: across the line, then along it.
_NODE, _TILES, _POINTS = range(3)
_ACROSS = 16
_MOST_PARTS = 1_800_000  # seven tiles in every order, two of them any letter
_ALL_TILES = (1 << USED) - 1


class Workspace(NamedTuple):
    """Memory is only taken as it is used."""

    parts: Array  # two sets that take turns going left, and two going right
    places: Array  # for each letter, where it is on the rack
    letters: Array  # for each set of places used, the real letters that are left
    plays: Array
    scores: Array

    @classmethod
    def new(cls, room: int = 400_000) -> "Workspace":
        sizes = ((4, _MOST_PARTS, 3), BLANK + 1, 1 << RACK_SIZE, room, room)
        return cls(*(np.empty(size, np.int64) for size in sizes))


class _Span(NamedTuple):
    """What the part-words of one length share."""

    first: int  # the cell of their first new tile
    tiles: int
    times: int
    points: int  # of the tiles that were there


@kernel
def all_plays(graph: Array, grid: Array, rack: Array, work: Workspace) -> int:
    """Fills the workspace's plays and scores, and returns how many there are, or NO_ROOM."""
    for letter in range(BLANK + 1):
        work.places[letter] = 0
    for at in range(len(rack)):
        work.places[rack[at]] |= 1 << at
    everything = (1 << len(rack)) - 1
    work.letters[everything] = 0
    for used in range(everything - 1, -1, -1):
        at = lowest_bit(~used)
        work.letters[used] = work.letters[used | 1 << at] | 1 << rack[at]

    found = 0
    for anchor in range(FIRST, END):
        if grid[ANCHOR, anchor] and grid[ALLOWED, anchor] & _playable(work.letters[0]):
            found = _from_anchor(graph, grid, work, anchor, found)
            if found == NO_ROOM:
                break
    return found


@step
def _playable(letters: int) -> int:
    return letters & LETTERS | LETTERS * (letters >> BLANK)


@step
def _from_anchor(graph: Array, grid: Array, work: Workspace, anchor: int, found: int) -> int:
    """Going left stops short of another anchor, so no play is found twice."""
    last = run_end(grid, anchor)
    node, points = leftwards(graph, grid, last)
    parts, spare = work.parts[0], work.parts[1]
    parts[0, _NODE], parts[0, _TILES], parts[0, _POINTS] = node, 0, 0
    size, cell, span = 1, anchor, _Span(anchor, 0, 1, points)
    while size and found != NO_ROOM:
        size = _grow(graph, grid, work, parts, size, spare, cell, -1, 0)
        parts, spare = spare, parts
        span = _Span(cell, span.tiles + 1, span.times * WORD_TIMES[cell], span.points)
        size, cell, span = _through(graph, grid, parts, size, cell, -1, span)
        found = _rightwards(graph, grid, work, parts, size, last + 1, span, found)
        if grid[LETTER, cell] != EMPTY or grid[ANCHOR, cell]:
            break
    return found


@step
def _rightwards(
    graph: Array,
    grid: Array,
    work: Workspace,
    left: Array,
    size: int,
    cell: int,
    span: _Span,
    found: int,
) -> int:
    parts, spare = work.parts[2], work.parts[3]
    size = _follow(graph, left, size, parts, TURN)
    # A lone tile that makes two words has been counted going across.
    if span.tiles > 1 or span.first < FIRST_DOWN or grid[POINTS, span.first] == NO_CROSS:
        found = _record(work, parts, size, span, found)
    while size and found != NO_ROOM and span.tiles < RACK_SIZE and grid[LETTER, cell] == EMPTY:
        size = _grow(graph, grid, work, parts, size, spare, cell, 1, span.tiles)
        parts, spare = spare, parts
        span = _Span(span.first, span.tiles + 1, span.times * WORD_TIMES[cell], span.points)
        size, cell, span = _through(graph, grid, parts, size, cell, 1, span)
        found = _record(work, parts, size, span, found)
    return found


@step
def _grow(
    graph: Array,
    grid: Array,
    work: Workspace,
    parts: Array,
    size: int,
    grown: Array,
    cell: int,
    way: int,
    place: int,
) -> int:
    """Put each tile that fits on each part-word, and keep those that have somewhere to go."""
    beyond = grid[LETTER, cell + way]
    must = 1 << beyond if beyond >= 0 else ENDS if way > 0 else 1 << TURN
    may = (
        grid[ALLOWED, cell + way]
        if beyond == EMPTY and (way > 0 or not grid[ANCHOR, cell - 1])
        else 0
    )
    crossed = WORD_TIMES[cell] << _ACROSS if grid[POINTS, cell] != NO_CROSS else 0
    fixed, worth = crossed * grid[POINTS, cell], LETTER_TIMES[cell] * (crossed + 1)
    allowed, shift, places, letters = (
        grid[ALLOWED, cell],
        TILE_BITS * place,
        work.places,
        work.letters,
    )
    kept = 0
    for at in range(size):
        node, tiles, points = (
            parts[index(at), _NODE],
            parts[index(at), _TILES],
            parts[index(at), _POINTS] + fixed,
        )
        used = tiles >> USED
        tiles = tiles & _ALL_TILES if way > 0 else (tiles & _ALL_TILES) << TILE_BITS
        ways = node & allowed & letters[index(used)]
        while ways:
            letter = lowest_bit(ways)
            ways &= ways - 1
            free = places[index(letter)] & ~used
            now, on = used | free & -free, child(graph, node, letter)
            _write(
                grown,
                kept,
                on,
                tiles | letter << shift | now << USED,
                points + worth * VALUES[index(letter)],
            )
            kept += on & (must | may & _playable(letters[index(now)])) != 0
        free = places[BLANK] & ~used
        if free:
            now, ways = used | free & -free, node & allowed
            onward = must | may & _playable(letters[index(now)])
            while ways:
                letter = lowest_bit(ways)
                ways &= ways - 1
                on = child(graph, node, letter)
                _write(grown, kept, on, tiles | (letter | AS_BLANK) << shift | now << USED, points)
                kept += on & onward != 0
    return kept


@step
def _write(parts: Array, at: int, node: int, tiles: int, points: int) -> None:
    """Writing and then not counting is quicker than a branch that cannot be foreseen."""
    parts[index(at), _NODE], parts[index(at), _TILES], parts[index(at), _POINTS] = (
        node,
        tiles,
        points,
    )


@step
def _through(
    graph: Array, grid: Array, parts: Array, size: int, cell: int, way: int, span: _Span
) -> tuple[int, int, _Span]:
    """Past the tiles next to this cell, to the cell beyond them."""
    cell, points = cell + way, span.points
    while grid[LETTER, cell] >= 0:
        size = _follow(graph, parts, size, parts, grid[LETTER, cell])
        cell, points = cell + way, points + grid[POINTS, cell]
    return size, cell, _Span(span.first, span.tiles, span.times, points)


@step
def _follow(graph: Array, parts: Array, size: int, onward: Array, way: int) -> int:
    kept = 0
    for at in range(size):
        node = parts[index(at), _NODE]
        open = node >> way & 1
        on = child(graph, node * open, way)
        _write(onward, kept, on, parts[index(at), _TILES], parts[index(at), _POINTS])
        kept += open
    return kept


@step
def _record(work: Workspace, parts: Array, size: int, span: _Span, found: int) -> int:
    if found + size > len(work.plays):
        return NO_ROOM
    fixed = span.points * span.times + BINGO_BONUS * (span.tiles == RACK_SIZE)
    for at in range(size):
        points = parts[index(at), _POINTS]
        work.plays[index(found)] = parts[index(at), _TILES] | span.first << CELL
        work.scores[index(found)] = fixed + (points & 0xFFFF) * span.times + (points >> _ACROSS)
        found += parts[index(at), _NODE] & ENDS != 0
    return found
