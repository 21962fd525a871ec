"""A game between two computers, all in arrays: for self-play, training and simulation."""

from typing import NamedTuple

import numpy as np

from tilehall.engine.best_play import HOPELESS, Choice, Search, best_play
from tilehall.engine.grid import CELL, TILE_BITS, USED, VALUES, lay
from tilehall.engine.kernel import Array, index, kernel, signed, step
from tilehall.engine.leaves import SCALE, discount_for_endgame, fill_leaves
from tilehall.engine.lexicon import Lexicon
from tilehall.rules.tiles import RACK_SIZE

BAG = 2  # after the two racks
SCORELESS_TURNS = 6


class Table(NamedTuple):
    grid: Array
    tiles: Array  # of each rack, and of the bag, which is drawn from its end
    sizes: Array
    scores: Array
    leaves: Array  # the worth of what each side last kept
    scoreless: Array
    chance: Array  # the state of its random numbers

    @classmethod
    def new(cls, lexicon: Lexicon) -> "Table":
        shapes = ((3, max(RACK_SIZE, len(lexicon.full_bag))), 3, 2, 2, 1, 1)
        return cls(lexicon.empty_grid.copy(), *(np.zeros(shape, np.int64) for shape in shapes))


@step
def random_below(table: Table, bound: int) -> int:
    """Return a random number below the bound, by SplitMix64."""
    table.chance[0] += -0x61C8864680B583EB
    bits = np.uint64(table.chance[0])
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return signed((bits >> np.uint64(32)) * np.uint64(bound) >> np.uint64(32))


@step
def rack_value(table: Table, side: int) -> int:
    value = 0
    for at in range(table.sizes[side]):
        value += table.grid[VALUES, table.tiles[side, at]]
    return value


@kernel
def set_up(table: Table, grid: Array, rack: Array, kept: Array, unseen: Array, seed: int) -> None:
    """Set up a game in which side 0 has this rack, and side 1 those of the unseen that it `kept`.

    The rest are dealt at random, to fill both racks. If any were kept, `unseen` must be sorted.
    """
    table.chance[0], table.scoreless[0] = seed, 0
    for side in range(2):
        table.scores[side] = table.leaves[side] = 0
    for row in range(grid.shape[0]):
        for cell in range(grid.shape[1]):
            table.grid[row, cell] = grid[row, cell]
    table.sizes[0], table.sizes[1], table.sizes[BAG] = len(rack), 0, 0
    for at in range(len(rack)):
        table.tiles[0, at] = rack[at]
    for at in range(len(unseen)):
        held = table.sizes[1]
        if held < len(kept) and kept[held] == unseen[at]:
            table.tiles[1, held] = unseen[at]
            table.sizes[1] += 1
        else:
            put_back(table, unseen[at])
    refill(table, 1)
    refill(table, 0)


@step
def deal(lexicon: Lexicon, table: Table, seed: int) -> None:
    """Set up a new game."""
    none = lexicon.full_bag[:0]
    set_up(table, lexicon.empty_grid, none, none, lexicon.full_bag, seed)


@step
def put_back(table: Table, tile: int) -> None:
    bag, size = table.tiles[BAG], table.sizes[BAG]
    place = index(random_below(table, size + 1))
    bag[index(size)] = bag[place]
    bag[place] = tile
    table.sizes[BAG] += 1


@step
def refill(table: Table, side: int) -> None:
    rack = table.tiles[side]
    while table.sizes[side] < RACK_SIZE and table.sizes[BAG]:
        table.sizes[BAG] -= 1
        tile, at = table.tiles[BAG, index(table.sizes[BAG])], table.sizes[side]
        while at and rack[index(at - 1)] > tile:
            rack[index(at)] = rack[index(at - 1)]
            at -= 1
        rack[index(at)] = tile
        table.sizes[side] += 1


@kernel
def choose(lexicon: Lexicon, table: Table, side: int, weights: Array, search: Search) -> Choice:
    """Choose a side's move by score and leave. With weights of zero, that is the top score."""
    rack = table.tiles[side, : table.sizes[side]]
    fill_leaves(weights, lexicon.vowels, rack, search.leaves)
    if not table.sizes[BAG] and weights.any():
        discount_for_endgame(table.grid[VALUES], rack, rack_value(table, 1 - side), search.leaves)
    return best_play(lexicon.anagrams, table.grid, rack, table.sizes[BAG] >= RACK_SIZE, search)


@step
def take_turn(lexicon: Lexicon, table: Table, side: int, weights: Array, search: Search) -> bool:
    """Choose a side's move and make it. Return whether the game goes on."""
    return make_move(lexicon.graph, table, side, choose(lexicon, table, side, weights, search))


@kernel
def make_move(graph: Array, table: Table, side: int, move: Choice) -> bool:
    """Make a play, an exchange or a pass, and return whether the game goes on."""
    _move_tiles(graph, table, side, move.play)
    table.scores[side] += move.score
    table.leaves[side] = 0 if move.equity == HOPELESS else move.equity - SCALE * move.score
    table.scoreless[0] = 0 if move.play >> CELL else table.scoreless[0] + 1
    if not table.sizes[side]:
        table.scores[side] += 2 * rack_value(table, 1 - side)
    elif table.scoreless[0] == SCORELESS_TURNS:
        for each in range(2):
            table.scores[each] -= rack_value(table, each)
    else:
        return True
    table.leaves[0] = table.leaves[1] = table.sizes[BAG] = 0
    return False


@step
def standing(table: Table, side: int) -> int:
    """Return a side's lead, scaled, with the worth of both leaves counted."""
    points = table.scores[side] - table.scores[1 - side]
    return int(SCALE * points + table.leaves[side] - table.leaves[1 - side])


@step
def _move_tiles(graph: Array, table: Table, side: int, play: int) -> None:
    rack, kept, spent = table.tiles[side], 0, 0
    for at in range(table.sizes[side]):
        if play >> USED + at & 1:
            spent = spent << TILE_BITS | rack[at] + 1
        else:
            rack[kept] = rack[at]
            kept += 1
    table.sizes[side] = kept
    refill(table, side)
    if play >> CELL:
        lay(graph, table.grid, play)
    while spent and not play >> CELL:
        put_back(table, (spent & 63) - 1)
        spent >>= TILE_BITS
