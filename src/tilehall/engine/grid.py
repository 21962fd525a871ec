"""The board as the kernels see it: every row, then every column, each as a line with a wall after.

A cell is a square as part of one line, so plays down are found just as plays across are.
"""

import numpy as np

from tilehall.engine.alphabet import BLANK, LETTERS, NO_TILE
from tilehall.engine.graph import ENDS, TURN, child, follow
from tilehall.engine.kernel import Array, count_bits, index, kernel, lowest_bit, step
from tilehall.rules.squares import CENTRE, SIZE, STANDARD_LAYOUT, Square
from tilehall.rules.tiles import BINGO_BONUS, RACK_SIZE

LINE = SIZE + 1
FIRST, FIRST_DOWN, END = LINE, LINE * LINE, LINE * (2 * SIZE + 1)

# What a grid holds for each cell.
LETTER = 0  # or one of the two below
POINTS = 1  # of its tile; if it is empty, of the tiles across it, or NO_CROSS
_ALLOWED = 2  # see `allowed`
ANCHOR = 3  # whether a play may join the board here
VALUES = 4  # by tile, and not by cell: what each is worth in this game
EMPTY, WALL = -1, -2
NO_CROSS = -1

# A play is one integer: six bits for each tile, first to last; which of the rack; its first cell.
TILE_BITS, USED, CELL = 6, 42, 49


def cell_of(square: Square, across: bool) -> int:
    line, at = square.line_and_offset(across)
    return (FIRST if across else FIRST_DOWN) + line * LINE + at


def square_of(cell: int) -> Square:
    line, at = divmod(cell - (FIRST if cell < FIRST_DOWN else FIRST_DOWN), LINE)
    return Square(line, at) if cell < FIRST_DOWN else Square(at, line)


def _tables() -> tuple[Array, Array, Array, Array]:
    turned, letter, word = (np.zeros(END + 1, np.int64) for _ in range(3))
    empty = np.zeros((5, END + 1), np.int32)
    empty[LETTER], empty[POINTS] = WALL, NO_CROSS
    for square in (Square(row, column) for row in range(SIZE) for column in range(SIZE)):
        premium = STANDARD_LAYOUT.premium(square)
        for across in (True, False):
            cell = cell_of(square, across)
            turned[cell] = cell_of(square, not across)
            letter[cell], word[cell] = premium.letter, premium.word
            empty[LETTER, cell], empty[_ALLOWED, cell] = EMPTY, ~0
    empty[ANCHOR, cell_of(CENTRE, across=True)] = 1  # an opening down is the same play, mirrored
    return turned, letter, word, empty


TURNED, LETTER_TIMES, WORD_TIMES, _EMPTY_GRID = _tables()
_SQUARE_CELLS = np.array([cell_of(Square(*divmod(at, SIZE)), True) for at in range(SIZE * SIZE)])


def empty_grid(values: Array) -> Array:
    grid = _EMPTY_GRID.copy()
    grid[VALUES, : len(values)] = values
    return grid


@kernel
def fill(graph: Array, grid: Array, squares: Array) -> None:
    """Put a whole board's tiles on an empty grid."""
    for at in range(len(squares)):
        if squares[at] != NO_TILE:
            _put(grid, _SQUARE_CELLS[at], squares[at])
    for cell in range(FIRST, END):
        if grid[LETTER, cell] >= 0 and grid[LETTER, cell - 1] < 0:
            _mend_ends(graph, grid, cell)


@kernel
def lay(graph: Array, grid: Array, play: int) -> None:
    """Put a play's tiles on the grid, and update the squares around them."""
    first = cell = play >> CELL
    for at in range(count_bits(play >> USED & 127)):
        while grid[LETTER, cell] != EMPTY:
            cell += 1
        _put(grid, cell, play >> TILE_BITS * at & 63)
        _mend_ends(graph, grid, TURNED[cell])
    _mend_ends(graph, grid, first)


@step
def allowed(grid: Array, cell: int | index) -> int:
    """Return the letters that make a word across a cell, and can come before the tiles after it."""
    return int(grid[_ALLOWED, cell] & LETTERS)  # the last letter is stored as the sign


@step
def bingo_bonus(tiles: int) -> int:
    return BINGO_BONUS if tiles == RACK_SIZE else 0


@step
def _put(grid: Array, cell: int, tile: int) -> None:
    for each in (cell, TURNED[cell]):
        grid[LETTER, each], grid[POINTS, each] = tile % BLANK, grid[VALUES, tile]
        grid[ANCHOR, each] = 0


@kernel
def _mend_ends(graph: Array, grid: Array, cell: int) -> None:
    """Update the empty squares at each end of the run of tiles through this cell."""
    before = after = cell
    while grid[LETTER, before] >= 0:
        before -= 1
    while grid[LETTER, after] >= 0:
        after += 1
    for end in (before, after):
        if grid[LETTER, end] == EMPTY:
            crossing = TURNED[end]
            fits, points = _between(graph, grid, end)
            grid[_ALLOWED, crossing] = fits & _before(graph, grid, crossing)
            grid[POINTS, crossing] = points
            grid[ANCHOR, end] = grid[ANCHOR, crossing] = 1
    if grid[LETTER, before] == EMPTY:
        grid[_ALLOWED, before] &= _before(graph, grid, before)


@step
def leftwards(graph: Array, grid: Array, cell: int) -> tuple[int, int]:
    """Return the node after the run of tiles that ends at this cell, and their points."""
    node, points = graph[0], 0
    while grid[LETTER, cell] >= 0:
        node, points = follow(graph, node, grid[LETTER, cell]), points + grid[POINTS, cell]
        cell -= 1
    return node, points


@step
def run_end(grid: Array, cell: int) -> int:
    """Return the last of the tiles straight after this cell, or else the cell itself."""
    while grid[LETTER, cell + 1] >= 0:
        cell += 1
    return cell


@step
def _before(graph: Array, grid: Array, cell: int) -> int:
    """Return the letters that can come before the tiles that follow this cell."""
    return leftwards(graph, grid, run_end(grid, cell))[0] & LETTERS


@step
def _between(graph: Array, grid: Array, cell: int) -> tuple[int, int]:
    """Return the letters that make a word of the tiles on either side, and those tiles' points."""
    last = run_end(grid, cell)
    node, points = leftwards(graph, grid, last)
    if last == cell:
        node, points = leftwards(graph, grid, cell - 1)
        node = follow(graph, node, TURN)
    first = cell
    while last > cell and grid[LETTER, first - 1] >= 0:
        first -= 1
        points += grid[POINTS, first]
    fits, ways = 0, node & LETTERS
    while ways:
        letter = lowest_bit(ways)
        ways &= ways - 1
        on = child(graph, node, letter)
        for at in range(cell - 1, first - 1, -1):
            on = follow(graph, on, grid[LETTER, at])
        if (on if last == cell else follow(graph, on, TURN)) & ENDS:
            fits |= 1 << letter
    return fits, points
