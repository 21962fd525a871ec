"""Trying each likely play against the replies that the unseen tiles could give."""

from collections.abc import Callable
from random import Random

import numpy as np

from tilehall.engine.best_play import HOPELESS, Search
from tilehall.engine.kernel import Array, kernel
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.options import Found
from tilehall.engine.table import Table, choose, make_move, rack_value, set_up

_DEALS = 25  # at a time
_MOST_DEALS = 4_000
_SURE = 2.5  # standard errors behind, at which a play is dropped
_HEAD_START = 20  # the deals that the first guess counts for


def simulate(
    lexicon: Lexicon,
    weights: Array,
    grid: Array,
    tiles: tuple[Array, Array],
    shortlist: Found,
    guesses: Array,
    chance: Random,
    go_on: Callable[[], bool],
) -> int:
    """Return the index of the best play in the shortlist. `tiles` are the rack and the unseen.

    Every play meets the same deals, so that luck cancels out.
    """
    table, search = Table.new(lexicon), Search.new()
    running, outcomes = np.arange(len(guesses)), np.zeros((len(guesses), 0))
    means = guesses
    while len(running) > 1 and outcomes.shape[1] < _MOST_DEALS and go_on():
        seeds = np.array([chance.getrandbits(63) for _ in range(_DEALS)])
        replies = np.zeros((len(running), _DEALS), np.int64)
        _play_on(
            lexicon, table, search, weights, grid, *tiles, shortlist.plays[running], seeds, replies
        )
        outcomes = np.hstack([outcomes, replies + SCALE * shortlist.scores[running, None]])
        deals = outcomes.shape[1]
        means = (outcomes.sum(axis=1) + _HEAD_START * guesses[running]) / (deals + _HEAD_START)
        errors = (outcomes - outcomes[means.argmax()]).std(axis=1) / np.sqrt(deals)
        keep = means + _SURE * errors >= means.max()
        running, outcomes, means = running[keep], outcomes[keep], means[keep]
    return int(running[means.argmax()])


@kernel
def _play_on(
    lexicon: Lexicon,
    table: Table,
    search: Search,
    weights: Array,
    grid: Array,
    rack: Array,
    unseen: Array,
    plays: Array,
    seeds: Array,
    outcomes: Array,
) -> None:
    """Fill `outcomes` by playing the opponent's best reply and then ours, each with its leave."""
    for at in range(len(plays)):
        for deal in range(len(seeds)):
            set_up(table, grid, rack, unseen, seeds[deal])
            play, side = plays[at], 0
            for _ in range(2):
                make_move(lexicon.graph, table, side, play)
                if not table.sizes[side]:
                    break
                side = 1 - side
                choice = choose(lexicon, table, side, weights, search)
                play = choice.play
                stuck = -2 * SCALE * rack_value(table, side)
                equity = stuck if choice.equity == HOPELESS else choice.equity
                outcomes[at, deal] += equity if side == 0 else -equity
