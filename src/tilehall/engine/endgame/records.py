"""What the search keeps about each move, each side and each position on its path.

A set of tiles is a set of places on the side's first rack. Of tiles that are alike it always holds
the first ones, so that equal sets are equal numbers.
"""

from typing import Any

import numpy as np

from tilehall.rules.tiles import RACK_SIZE

Record = Any  # one element of an array of a type below

SETS = 1 << RACK_SIZE
LINES = 32  # of the grid, where line 0 has no squares and so stands for the pass
INFINITE = 30_000

MOVE = np.dtype(
    [
        ("play", "i8"),
        ("score", "i4"),
        ("cover", "i2"),  # the squares of its line that it fills
        ("line", "i1"),
        ("used", "i1"),
    ]
)

SIDE = np.dtype(
    [
        ("tiles", "i8", RACK_SIZE),
        # The rest are by set of tiles.
        ("key", "i8", SETS),
        ("value", "i4", SETS),
        ("tidy", "i4", SETS),  # the same tiles, in the first places that have them
        ("best", "i4", SETS),  # the top score of a play of just these tiles
        ("line", "i4", SETS),  # of that play
        ("second", "i4", SETS),  # the top score on any other line
        ("out_in_one", "i4", SETS),
        ("out_in_two", "i4", SETS),
        ("after_one", "i4", SETS),  # what one turn scores, less twice the tiles left
        ("after_two", "i4", SETS),
        ("at_leisure", "i4", SETS),  # the same, for any number of turns
    ]
)

NODE = np.dtype(
    [
        (name, "i8")
        for name in (
            "board",  # its key
            "key",  # of the whole position
            "mine",
            "theirs",
            "passed",  # whether the last move was a pass
            "goal",  # the search asks only whether the mover can gain this much
            "depth",
            "next_depth",
            "hint",  # the tag of the move that was best here before
            "first",  # where the mover's moves start
            "middle",  # where the opponent's start, or 0 if they are not listed yet
            "end",
            "waiting",  # the number of moves that are still to try
            "trying",
            "best",  # at least the goal, and a floor; or less, and a ceiling
            "best_move",
            "proved",
            "began",  # the work that had been done before it
        )
    ]
)
