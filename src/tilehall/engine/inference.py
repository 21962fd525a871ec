"""Guessing the tiles that the opponent kept, from the play that they chose.

Random leaves are tried with the tiles that were played. A leave is unlikely if the rack that it
makes had a much better play.
"""

import numpy as np

from tilehall.engine.best_play import Search
from tilehall.engine.kernel import Array, kernel, signed
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.search import Engine
from tilehall.engine.table import Table, choose, set_up
from tilehall.engine.thinking import Question
from tilehall.rules.tiles import RACK_SIZE

_TRIED_AT_ONCE, _MOST_TRIED = 100, 3_000
_LAPSE = 3 * SCALE  # giving up this much more makes a play less likely by a factor of e
_BLIND = 0.15  # the share of guesses that ignore the play, since people overlook things


class KeptTiles:
    """A source of guesses, which improve as more are asked for."""

    def __init__(self, engine: Engine, question: Question, chance: np.random.Generator) -> None:
        self._engine, self._question, self._chance = engine, question, chance
        last = question.last
        telling = last and len(last.tiles) < RACK_SIZE and not len(question.known)
        self._last = last if telling else None
        size = RACK_SIZE - len(self._last.tiles) if self._last else 0
        self._leaves, self._given_up = np.zeros((0, size), np.int64), np.zeros(0, np.int64)

    def guess(self, times: int) -> Array:
        """Return that many rows of tiles."""
        if not self._last:
            return np.tile(self._question.known, (times, 1))
        if len(self._leaves) < _MOST_TRIED:
            self._try_more(*self._last)
        odds = np.exp((self._given_up.min() - self._given_up) / _LAPSE)
        shares = (1 - _BLIND) * odds / odds.sum() + _BLIND / len(odds)
        return self._chance.choice(self._leaves, times, p=shares)

    def _try_more(self, grid: Array, played: Array, score: int) -> None:
        lexicon, rack = self._engine.lexicon, self._question.rack
        tiles = rack, played, np.sort(np.append(self._question.unseen, played))
        seeds = self._chance.integers(1 << 62, size=_TRIED_AT_ONCE)
        found = np.zeros((_TRIED_AT_ONCE, 1 + self._leaves.shape[1]), np.int64)
        table, search = Table.new(lexicon), Search.new()
        _try_leaves(lexicon, table, search, self._engine.weights, grid, tiles, seeds, found)
        self._leaves = np.vstack([self._leaves, found[:, 1:]])
        self._given_up = np.append(self._given_up, np.maximum(0, found[:, 0] - SCALE * score))


@kernel
def _try_leaves(
    lexicon: Lexicon,
    table: Table,
    search: Search,
    weights: Array,
    grid: Array,
    tiles: tuple[Array, Array, Array],
    seeds: Array,
    found: Array,
) -> None:
    """Fill each row with the score that the play would need in order to be best, then the leave."""
    rack, played, unseen = tiles
    for row in range(len(seeds)):
        set_up(table, grid, rack, played, unseen, seeds[row])
        best = choose(lexicon, table, signed(1), weights, search)
        used = spent = 0
        for at in range(table.sizes[1]):
            if spent < len(played) and played[spent] == table.tiles[1, at]:
                used, spent = used | 1 << at, spent + 1
            else:
                found[row, 1 + at - spent] = table.tiles[1, at]
        found[row, 0] = best.equity - search.leaves[used]
