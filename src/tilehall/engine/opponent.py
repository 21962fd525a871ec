"""The computer as a player. It is given only what a person in its place could know."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from tilehall.engine.endgame import Endgame
from tilehall.engine.kernel import Array
from tilehall.engine.leaves import SCALE
from tilehall.engine.options import Found, Option
from tilehall.engine.search import Engine
from tilehall.engine.simulation import simulate
from tilehall.engine.thinking import Question
from tilehall.rules.board import Board
from tilehall.rules.sitting import Level
from tilehall.rules.tiles import RACK_SIZE
from tilehall.words.word_list import WordList

_SHORTLIST = 12
_BEGINNERS_CHOICE = 0.15  # the share of its plays, from the top, that it picks among


class Sight(NamedTuple):
    """What a player can see: the board, their own rack and the number of tiles in the bag."""

    board: Board
    rack: str
    bag: int


def vocabulary(words: WordList, level: Level) -> WordList:
    """Return the words that the computer knows at this level."""
    known = words.without(WordList.offensive())
    return known.within(WordList.common()) if level in ("beginner", "casual") else known


def choose_move(
    engine: Engine, level: Level, sight: Sight, chance: Random, go_on: Callable[[], bool]
) -> Option:
    """Choose the computer's move. `go_on` says whether there is time to think further."""
    if level == "club":
        return engine.best(*sight)
    grid, tiles = engine.grid(sight.board), engine.alphabet.encode(sight.rack)
    leaves = engine.leaves_on(*sight)
    unseen = engine.alphabet.encode(engine.unseen_by(sight.board, sight.rack))
    if level != "expert":
        found = engine.find(grid, tiles)
        choice = max(1, round(_BEGINNERS_CHOICE * len(found.plays))) if level == "beginner" else 1
        rank = chance.randrange(choice)
        at = np.argsort(-found.scores, kind="stable")[rank : rank + 1]  # empty if there is no play
    elif sight.bag or not 0 < len(unseen) <= RACK_SIZE:
        found = engine.shortlist(grid, tiles, leaves, _SHORTLIST, sight.bag >= RACK_SIZE)
        guesses = SCALE * found.scores + leaves[found.used]
        if not len(guesses):
            return engine.best(*sight)
        best = simulate(
            engine.lexicon, engine.weights, grid, (tiles, unseen), found, guesses, chance, go_on
        )
        at = np.array([best])
    else:
        endgame = Endgame(engine, _ending(grid, tiles, unseen))
        endgame.think(go_on, 1)
        found, at = Found(*np.array(endgame.estimates()[0].line).T), np.array([0])
    chosen = engine.options(sight.board, tiles, found.at(at), leaves)
    return chosen[0] if chosen else engine.best(*sight)


def warm_up(engine: Engine, level: Level) -> None:
    """Compile every kernel that a game will need, by thinking briefly at both ends of one."""
    rack = engine.alphabet.tile_set.full_bag[::-1][:RACK_SIZE]
    board, once = Board(), iter([True])
    for bag in (RACK_SIZE, 0):
        choose_move(engine, level, Sight(board, rack, bag), Random(0), lambda: next(once, False))
    engine.best(board, rack)
    tiles = engine.alphabet.encode(rack)
    Endgame(engine, _ending(engine.grid(board), tiles[:3], tiles[3:5]))


def _ending(grid: Array, mine: Array, theirs: Array) -> Question:
    return Question(grid, mine, theirs, theirs[:0], 0, Found(theirs[:0], theirs[:0]))
