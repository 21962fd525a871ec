"""Learning what leaves are worth, from nothing.

The computer plays itself. Along the way it is handed leaves, draws to each, and finds its best
play. The weights are those that best predict how those plays differ, their own leaves included.
"""

from collections.abc import Callable

import numpy as np

from tilehall.engine.best_play import HOPELESS, Search
from tilehall.engine.kernel import Array, kernel, step
from tilehall.engine.leaves import BALANCE, FEATURES, features_of
from tilehall.engine.lexicon import Lexicon, Progress
from tilehall.engine.selfplay import in_batches
from tilehall.engine.table import BAG, Table, choose, deal, random_below, set_up, take_turn
from tilehall.rules.tiles import RACK_SIZE

_RIDGE = 40
_TRIALS = 2  # at each turn


def train(
    lexicon: Lexicon,
    rounds: int,
    games: int,
    seed: int,
    workers: int,
    progress: Progress,
) -> Array:
    weights = np.zeros(FEATURES, np.int64)
    for round in range(rounds):
        # Whole numbers, so that the order in which they are added cannot matter.
        total = np.zeros((FEATURES, FEATURES + 1), np.int64)
        for played, sums in in_batches(_observer(lexicon, weights), games, seed + round, workers):
            total += sums
            progress(played / games / rounds)
        weights = _fit(total)
    return weights


def _observer(lexicon: Lexicon, weights: Array) -> Callable[[Array], tuple[int, Array]]:
    def observe(seeds: Array) -> tuple[int, Array]:
        sums, found = np.zeros((FEATURES, FEATURES + 1), np.int64), np.zeros(128, np.int64)
        _observe(
            lexicon,
            (Table.new(lexicon), Table.new(lexicon)),
            Search.new(),
            weights,
            seeds,
            found,
            sums,
        )
        return len(seeds), sums

    return observe


def _fit(sums: Array) -> Array:
    """Fit the weights by ridge regression, shifted so that keeping nothing is worth nothing."""
    products, targets = sums[:, :-1].astype(float), sums[:, -1].astype(float)
    balance = np.arange(FEATURES) >= BALANCE
    fitted = np.linalg.solve(products + np.diag(np.where(balance, 0.01, _RIDGE)), targets)
    fitted -= np.where(balance, fitted[balance][0], 0)
    weights: Array = np.rint(np.where(products.diagonal() > 0, fitted, 0)).astype(np.int64)
    return weights


@kernel
def _observe(
    lexicon: Lexicon,
    tables: tuple[Table, Table],
    search: Search,
    weights: Array,
    seeds: Array,
    found: Array,
    sums: Array,
) -> None:
    table = tables[0]
    for game in range(len(seeds)):
        deal(lexicon, table, seeds[game])
        side = 0
        while table.sizes[BAG] > 2 * RACK_SIZE:
            for _ in range(_TRIALS):
                _compare(lexicon, tables, side, search, weights, found, sums)
            take_turn(lexicon, table, side, weights, search)
            side = 1 - side


@step
def _compare(
    lexicon: Lexicon,
    tables: tuple[Table, Table],
    side: int,
    search: Search,
    weights: Array,
    found: Array,
    sums: Array,
) -> None:
    """Add the difference between two leaves from one rack to the sums.

    They meet the same board and the same draw, so that luck cancels out.
    """
    table, trial = tables
    seed, features, bag = random_below(table, 1 << 31), found[RACK_SIZE:], table.tiles[BAG]
    first = size = gain = 0
    for _ in range(2):
        leave = found[: _some_leave(table, side, found)]
        set_up(trial, table.grid, leave, leave[:0], bag[: table.sizes[BAG]], seed)
        equity = choose(lexicon, trial, 0, weights, search).equity
        gain = (0 if equity == HOPELESS else equity) - gain  # with no move, it would pass
        first, size = size, size + features_of(lexicon.vowels, leave, features[size:])
    for i in range(size):
        sign = -1 if i < first else 1
        sums[features[i], FEATURES] += sign * gain
        for j in range(size):
            sums[features[i], features[j]] += -sign if j < first else sign


@step
def _some_leave(table: Table, side: int, leave: Array) -> int:
    """Fill `leave` with a random part of the rack, never all of it, and return its size."""
    size, kept = random_below(table, RACK_SIZE), 0
    for at in range(RACK_SIZE):
        if random_below(table, RACK_SIZE - at) < size - kept:
            leave[kept] = table.tiles[side, at]
            kept += 1
    return kept
