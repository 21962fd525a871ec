"""The chance of winning, by the lead and the number of tiles in the bag, learned by self-play.

For each size of the bag, the table has what the side to move goes on to gain, and the mean distance
of games from that. A logistic curve with that distance turns a lead into a chance.
"""

import numpy as np

from tilehall.engine.best_play import Search
from tilehall.engine.kernel import Array, kernel
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.selfplay import in_batches
from tilehall.engine.table import BAG, Table, deal, standing, take_turn

GAIN, SWING = range(2)  # the table's columns, in points

# A game that was played out in a simulation could still have gone a little either way.
_ONCE_OVER = 0, 6
_MOST_TURNS = 64  # that are noted in one game
# A row also counts the turns with a bag within a twelfth of its size, and further if that leaves
# it with fewer turns than a twentieth of the games.
_SMOOTHING, _NEIGHBOURS = 12, 20


def win_chance(table: Array, lead: Array, bag: Array | int) -> Array:
    """Return the chance for the side to move. Its `lead` counts the worth of both leaves."""
    row = table[np.minimum(bag, len(table) - 1)]
    chance: Array = (1 + np.tanh(np.log(2) * (lead + row[..., GAIN]) / row[..., SWING])) / 2
    return chance


def learn_table(lexicon: Lexicon, weights: Array, games: int, seed: int, workers: int) -> Array:
    def play(seeds: Array) -> Array:
        turns = np.zeros((len(seeds), _MOST_TURNS, 2), np.int64)
        _note_turns(lexicon, Table.new(lexicon), Search.new(), weights, seeds, turns)
        return turns[turns[..., 0] > 0]

    bags, gains = np.concatenate(list(in_batches(play, games, seed, workers))).T
    rows = [_ONCE_OVER]
    for bag in range(1, bags.max(initial=0) + 1):
        distances = abs(bags - bag)
        enough = min(games // _NEIGHBOURS, len(bags) - 1)
        reach = max(bag // _SMOOTHING, np.partition(distances, enough)[enough])
        near = gains[distances <= reach] / SCALE
        rows.append((near.mean(), max(_ONCE_OVER[SWING], abs(near - near.mean()).mean())))
    return np.round(rows, 1)


@kernel
def _note_turns(
    lexicon: Lexicon, table: Table, search: Search, weights: Array, seeds: Array, turns: Array
) -> None:
    """Note the size of the bag at each turn, and what the side to move went on to gain."""
    for game in range(len(seeds)):
        deal(lexicon, table, seeds[game])
        turn, going_on = 0, True
        while going_on:
            if turn < _MOST_TURNS:
                turns[game, turn, 0] = table.sizes[BAG]
                turns[game, turn, 1] = -standing(table, turn % 2)
            going_on = take_turn(lexicon, table, turn % 2, weights, search)
            turn += 1
        for earlier in range(min(turn, _MOST_TURNS)):
            turns[game, earlier, 1] += standing(table, earlier % 2)
