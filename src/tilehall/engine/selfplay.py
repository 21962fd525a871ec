"""The computer against itself."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import TypeVar

import numpy as np

from tilehall.engine.best_play import Search
from tilehall.engine.kernel import Array, kernel
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.table import Table, deal, take_turn

T = TypeVar("T")

_BATCH = 100


def play_games(
    lexicon: Lexicon, weights: tuple[Array, Array], games: int, seed: int, workers: int
) -> Iterator[Array]:
    """Play games, and yield both sides' scores a batch at a time.

    Each bag is played twice, with each side starting.
    """

    def play(seeds: Array) -> Array:
        scores = np.zeros((len(seeds), 2), np.int64)
        _play(lexicon, Table.new(lexicon), Search.new(), np.stack(weights), seeds, scores)
        return scores

    return in_batches(play, games, seed, workers)


def in_batches(work: Callable[[Array], T], games: int, seed: int, workers: int) -> Iterator[T]:
    """Run `work` on batches of seeds, one to a game, so the number of workers changes nothing."""

    def batch(start: int) -> T:
        chance = Random(f"{seed} {start}")
        seeds = [chance.getrandbits(63) for _ in range(_BATCH)]
        return work(np.array(seeds[: games - start]))

    pool = ThreadPoolExecutor(workers)
    try:
        yield from pool.map(batch, range(0, games, _BATCH))
    finally:
        pool.shutdown(cancel_futures=True)


@kernel
def _play(
    lexicon: Lexicon, table: Table, search: Search, weights: Array, seeds: Array, scores: Array
) -> None:
    for game in range(len(seeds)):
        deal(lexicon, table, seeds[game - game % 2])
        side, swapped = 0, game % 2
        while take_turn(lexicon, table, side, weights[side ^ swapped], search):
            side = 1 - side
        for side in range(2):
            scores[game, side ^ swapped] = table.scores[side]
