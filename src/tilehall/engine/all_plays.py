"""Finding every legal play.

From each anchor, all the part-words grow together, a square at a time: leftwards, and at each
length rightwards. What depends on the square is then worked out once for all of them, and their
steps through the graph do not wait on each other.
"""

from typing import NamedTuple

from tilehall.engine.alphabet import BLANK, LETTERS
from tilehall.engine.graph import ENDS, TURN, child
from tilehall.engine.grid import (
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
    VALUES,
    WORD_TIMES,
    allowed,
    bingo_bonus,
    leftwards,
    run_end,
)
from tilehall.engine.kernel import Array, index, kernel, lowest_bit, room_for, step
from tilehall.rules.tiles import RACK_SIZE

WORKSPACE_FULL = -1

# A part-word is its node, its tiles as in a play, and its points: across the line, then along it.
_NODE, _TILES, _POINTS = range(3)
_ACROSS = 16
_MOST_PARTS = 2_700_000  # seven tiles in every order, two of them any letter
_ALL_TILES = (1 << USED) - 1


class Workspace(NamedTuple):
    """The arrays that a search works in. Memory is only taken as it is used."""

    parts: Array  # two sets that take turns going left, and two going right
    places: Array  # for each letter, where it is on the rack
    letters: Array  # for each set of places used, the real letters that are left
    plays: Array
    scores: Array

    @classmethod
    def new(cls, most_plays: int = 400_000) -> "Workspace":
        parts = room_for(4 * _MOST_PARTS * 3).reshape(4, -1, 3)
        return cls(parts, *map(room_for, (BLANK + 1, 1 << RACK_SIZE, most_plays, most_plays)))


class _Span(NamedTuple):
    """What the part-words of one length share."""

    first: int  # the cell of their first new tile
    tiles: int
    times: int
    points: int  # of the tiles that were there


@kernel
def all_plays(graph: Array, grid: Array, rack: Array, work: Workspace) -> int:
    """Fill the workspace's plays and scores, and return how many there are, or WORKSPACE_FULL."""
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
        if grid[ANCHOR, anchor] and allowed(grid, anchor) & _playable(work.letters[0]):
            found = _from_anchor(graph, grid, work, anchor, found)
            if found == WORKSPACE_FULL:
                break
    return found


@step
def _playable(letters: int) -> int:
    """Return the set of letters that these tiles can be, which with a blank is all of them."""
    return LETTERS if letters >> BLANK else letters


@step
def _from_anchor(graph: Array, grid: Array, work: Workspace, anchor: int, found: int) -> int:
    """Record the plays from one anchor. Going left stops at another, so none is found twice."""
    last = run_end(grid, anchor)
    node, points = leftwards(graph, grid, last)
    parts, spare = work.parts[0], work.parts[1]
    parts[0, _NODE], parts[0, _TILES], parts[0, _POINTS] = node, 0, 0
    size, cell, span = 1, anchor, _Span(anchor, 0, 1, points)
    while size and found != WORKSPACE_FULL:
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
    """Grow the left parts to the right, and record each word that they make."""
    parts, spare = work.parts[2], work.parts[3]
    size = _follow(graph, left, size, parts, TURN)
    # A lone tile that makes two words has been counted going across.
    if span.tiles > 1 or span.first < FIRST_DOWN or grid[POINTS, span.first] == NO_CROSS:
        found = _record(work, parts, size, span, found)
    while (
        size and found != WORKSPACE_FULL and span.tiles < RACK_SIZE and grid[LETTER, cell] == EMPTY
    ):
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
    if beyond >= 0:
        must = 1 << beyond
    elif way > 0:
        must = ENDS
    else:
        must = 1 << TURN
    may = (
        allowed(grid, cell + way)
        if beyond == EMPTY and (way > 0 or not grid[ANCHOR, cell - 1])
        else 0
    )
    crossed = WORD_TIMES[cell] << _ACROSS if grid[POINTS, cell] != NO_CROSS else 0
    fixed, worth = crossed * grid[POINTS, cell], LETTER_TIMES[cell] * (crossed + 1)
    fits, shift = allowed(grid, cell), TILE_BITS * place
    places, letters, values = work.places, work.letters, grid[VALUES]
    kept = 0
    for at in range(size):
        node, tiles = parts[index(at), _NODE], parts[index(at), _TILES]
        points = parts[index(at), _POINTS] + fixed
        used = tiles >> USED
        tiles = tiles & _ALL_TILES if way > 0 else (tiles & _ALL_TILES) << TILE_BITS
        ways = node & fits & letters[index(used)]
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
                points + worth * values[index(letter)],
            )
            if on & (must | may & _playable(letters[index(now)])):
                kept += 1
        free = places[BLANK] & ~used
        if free:
            now, ways = used | free & -free, node & fits
            onward = must | may & _playable(letters[index(now)])
            while ways:
                letter = lowest_bit(ways)
                ways &= ways - 1
                on = child(graph, node, letter)
                _write(grown, kept, on, tiles | (letter | BLANK) << shift | now << USED, points)
                if on & onward:
                    kept += 1
    return kept


@step
def _write(parts: Array, at: int, node: int, tiles: int, points: int) -> None:
    """Write a part-word.

    Callers write each one and count only those that they keep, which is quicker than a branch that
    cannot be predicted.
    """
    parts[index(at), _NODE] = node
    parts[index(at), _TILES] = tiles
    parts[index(at), _POINTS] = points


@step
def _through(
    graph: Array, grid: Array, parts: Array, size: int, cell: int, way: int, span: _Span
) -> tuple[int, int, _Span]:
    """Take the part-words through the tiles next to this cell.

    Return how many are left, the cell beyond those tiles, and the span with their points.
    """
    cell, points = cell + way, span.points
    while grid[LETTER, cell] >= 0:
        size = _follow(graph, parts, size, parts, grid[LETTER, cell])
        cell, points = cell + way, points + grid[POINTS, cell]
    return size, cell, _Span(span.first, span.tiles, span.times, points)


@step
def _follow(graph: Array, parts: Array, size: int, onward: Array, way: int) -> int:
    """Take each part-word one step through the graph, and return how many could take it."""
    kept = 0
    for at in range(size):
        node = parts[index(at), _NODE]
        is_open = node >> way & 1
        on = child(graph, node if is_open else 0, way)
        _write(onward, kept, on, parts[index(at), _TILES], parts[index(at), _POINTS])
        if is_open:
            kept += 1
    return kept


@step
def _record(work: Workspace, parts: Array, size: int, span: _Span, found: int) -> int:
    """Add the part-words that are whole words to the plays, and return the new count."""
    if found + size > len(work.plays):
        return WORKSPACE_FULL
    fixed = span.points * span.times + bingo_bonus(span.tiles)
    for at in range(size):
        points = parts[index(at), _POINTS]
        work.plays[index(found)] = parts[index(at), _TILES] | span.first << CELL
        work.scores[index(found)] = fixed + (points & 0xFFFF) * span.times + (points >> _ACROSS)
        if parts[index(at), _NODE] & ENDS:
            found += 1
    return found
