"""Trying each likely move against the replies that the unseen tiles could give.

Every move meets the same deals, so that luck cancels out, and one that is clearly behind is
dropped. A deal runs for two turns after the move, or to the end if that is near.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from tilehall.engine.best_play import Choice, Search
from tilehall.engine.inference import KeptTiles
from tilehall.engine.kernel import Array, kernel, signed
from tilehall.engine.leaves import SCALE
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.options import Found
from tilehall.engine.search import Engine
from tilehall.engine.table import BAG, Table, make_move, set_up, standing, take_turn
from tilehall.engine.thinking import Estimate, GoOn, Question
from tilehall.engine.win_table import GAIN, win_chance
from tilehall.rules.tiles import RACK_SIZE

_SHORTLIST, _LATE_SHORTLIST = 16, 40  # equity is a worse guide late in the game
_LATE = 2 * RACK_SIZE  # tiles in the bag
_TURNS = 2
_AT_ONCE = 320  # moves times deals, which take about 15 ms
_LEAST_DEALS, _MOST_DEALS = 500, 10_000
_LEAST_TO_DROP = 40
_SURE = 2.5  # standard errors behind, at which a move is dropped
_HEAD_START = 20  # the deals that a move's equity counts for
_USUAL_LEAVE = 8  # points
# Of a chance of winning and a spread. A point counts a little, so a settled game is played well.
_WORTH = np.array([1, 0.0003])


class _Dropped(NamedTuple):
    move: int
    leader: int
    behind: Array


class Simulation:
    def __init__(self, engine: Engine, question: Question, seed: int = 0) -> None:
        self._engine, self._question = engine, question
        self._chance = np.random.default_rng(seed)
        self._kept = KeptTiles(engine, question, self._chance)
        self._unseen = np.sort(np.append(question.known, question.unseen))
        self._bag = max(0, len(self._unseen) - RACK_SIZE)

        leaves, asked = engine.leaves(question.rack), question.asked
        most = _LATE_SHORTLIST if self._bag <= _LATE else _SHORTLIST
        best = engine.shortlist(question.grid, question.rack, leaves, most, self._bag >= RACK_SIZE)
        passing = Found(*np.zeros((2, 1 if self._bag < RACK_SIZE else 0), np.int64))
        listed = Found(*np.hstack([best, passing, asked]))
        found = listed.at(np.sort(np.unique(listed.plays, return_index=True)[1]))
        equities = SCALE * found.scores + leaves[found.used]
        self._moves = np.stack([equities, found.scores, found.plays], axis=1)
        self._asked = np.isin(found.plays, asked.plays)

        drawn = np.unpackbits(found.used.astype(np.uint8)[:, None], axis=1).sum(axis=1, dtype=int)
        bags = np.maximum(1, self._bag - np.where(found.are_plays, drawn, 0))
        self._sums = _HEAD_START * self._outcomes(equities - SCALE * _USUAL_LEAVE, bags)
        self._guesses = self._sums @ _WORTH
        self._products = np.zeros((len(equities),) * 2)
        self._running, self._dropped = np.arange(len(equities)), list[_Dropped]()
        self.deals = self.iterations = 0
        self.done = False

    def think(self, go_on: GoOn, workers: int) -> None:
        with ThreadPoolExecutor(workers) as pool:
            while not self.done and go_on():
                deals = max(workers, _AT_ONCE // len(self._running))
                seeds, kept = self._chance.integers(1 << 62, size=deals), self._kept.guess(deals)
                shares = np.array_split(seeds, workers), np.array_split(kept, workers)
                results = (pool.map if workers > 1 else map)(self._play, *shares)
                self._add(self._outcomes(*np.concatenate(list(results), axis=2)))

    def estimates(self) -> list[Estimate]:
        means = self._sums / (_HEAD_START + self.deals)
        for move, leader, behind in reversed(self._dropped):
            means[move] = means[leader] - behind
        return [
            Estimate(((play, score),), min(1, max(0, win)), spread, False)
            for at in np.argsort(-means @ _WORTH, kind="stable")
            for (_, score, play), (win, spread) in [(self._moves[at].tolist(), means[at].tolist())]
        ]

    def _play(self, seeds: Array, kept: Array) -> Array:
        lexicon, question = self._engine.lexicon, self._question
        results = np.zeros((2, len(self._running), len(seeds)), np.int64)
        play = partial(_play_deals, lexicon, Table.new(lexicon), Search.new(), self._engine.weights)
        tiles, moves = (question.rack, kept, self._unseen), self._moves[self._running]
        play(question.grid, tiles, moves, seeds, self._bag <= _LATE, results)
        return results

    def _outcomes(self, gains: Array, bags: Array) -> Array:
        """Turn scaled gains, with the opponent to move, into a chance of winning and a spread."""
        table, points = self._engine.win_table, gains / SCALE
        wins = 1 - win_chance(table, -points - self._question.lead, bags)
        return np.stack([wins, points - table[np.minimum(bags, len(table) - 1), GAIN]], axis=-1)

    def _add(self, outcomes: Array) -> None:
        running, worths = self._running, outcomes @ _WORTH
        self._sums[running] += outcomes.sum(axis=1)
        self._products[np.ix_(running, running)] += worths @ worths.T
        self.deals += worths.shape[1]
        self.iterations += worths.size
        if self.deals >= _LEAST_TO_DROP:
            self._drop_the_beaten()

    def _drop_the_beaten(self) -> None:
        running, deals, products = self._running, self.deals, self._products
        totals = self._sums @ _WORTH
        leader = running[totals[running].argmax()]
        seen = (totals - self._guesses) / deals
        squares = products[leader, leader] - 2 * products[leader] + products.diagonal()
        errors = np.sqrt(np.maximum(0, squares / deals - (seen - seen[leader]) ** 2) / deals)
        beaten = (totals[leader] - totals) / (_HEAD_START + deals) >= _SURE * errors
        beaten[leader] = False
        kept = ~beaten | self._asked
        for move in running[~kept[running]]:
            behind = (self._sums[leader] - self._sums[move]) / (_HEAD_START + deals)
            self._dropped.append(_Dropped(move, leader, behind))
        settled = (~beaten[running]).sum() == 1 and deals >= _LEAST_DEALS
        self._running, self.done = running[kept[running]], bool(settled or deals >= _MOST_DEALS)


@kernel
def _play_deals(
    lexicon: Lexicon,
    table: Table,
    search: Search,
    weights: Array,
    grid: Array,
    tiles: tuple[Array, Array, Array],
    moves: Array,
    seeds: Array,
    to_the_end: bool,
    results: Array,
) -> None:
    """Fill `results` with what each move gains in each deal, and with the size of the bag then."""
    rack, kept, unseen = tiles
    for deal in range(len(seeds)):
        for at in range(len(moves)):
            set_up(table, grid, rack, kept[deal], unseen, seeds[deal])
            move = Choice(moves[at, 0], moves[at, 1], moves[at, 2])
            turn, going_on = 0, make_move(lexicon.graph, table, signed(0), move)
            while going_on and (turn < _TURNS or to_the_end or not table.sizes[BAG]):
                turn += 1
                going_on = take_turn(lexicon, table, turn % 2, weights, search)
            results[0, at, deal], results[1, at, deal] = standing(table, 0), table.sizes[BAG]
