"""Searching the rest of a game once the bag is empty, when both racks are known."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np

from tilehall.engine.grid import CELL, USED, lay
from tilehall.engine.kernel import Array
from tilehall.engine.options import Found
from tilehall.engine.search import Engine

Rack = tuple[int, ...]


class Line(NamedTuple):
    """A first move, and what it gains over the opponent by the end."""

    spread: float
    play: int  # 0 to pass
    score: int
    exact: bool  # or the search was cut short


class _OutOfTime(Exception):
    pass


def solve(
    engine: Engine, grid: Array, rack: Array, other: Array, go_on: Callable[[], bool]
) -> Line:
    """Find the best move, searching deeper until every line is seen out or `go_on` says no."""
    search, depth = _Search(engine), 1
    racks = tuple(rack.tolist()), tuple(other.tolist())
    best = search.best(grid, racks, False, depth, -inf, inf)
    search.go_on = go_on
    try:
        while not best.exact:
            depth += 1
            best = search.best(grid, racks, False, depth, -inf, inf)
    except _OutOfTime:
        pass
    return best


class _Search:
    """Negamax with alpha-beta. Two passes in a row end it, since four more would follow."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._promising: dict[tuple[Rack, Rack], int] = {}  # tried first wherever it is legal
        self._kept: dict[Rack, Array] = {}
        self.go_on: Callable[[], bool] = lambda: True

    def best(
        self,
        grid: Array,
        racks: tuple[Rack, Rack],
        passed: bool,
        depth: int,
        alpha: float,
        beta: float,
    ) -> Line:
        if not self.go_on():
            raise _OutOfTime
        mine, theirs = racks
        plays, scores = (np.append(each, 0) for each in self._engine.find(grid, np.array(mine)))
        used, against = Found(plays, scores).used, int(self._values(theirs)[0])
        out = used == (1 << len(mine)) - 1
        # What each gains if the game stops there, which it does if it goes out.
        guesses = scores + np.where(out, 2 * against, against - self._values(mine)[used])
        final = out | (passed & (plays == 0))
        if depth == 1:
            at = int(guesses.argmax())
            return Line(int(guesses[at]), int(plays[at]), int(scores[at]), bool(final.all()))

        best, exact = Line(-inf, 0, 0, True), True
        head_start = np.where(plays == self._promising.get(racks, -1), 10_000, 0)
        for at in np.argsort(-guesses - head_start).tolist():
            play, score, spread = int(plays[at]), int(scores[at]), float(guesses[at])
            if not final[at]:
                left = tuple(
                    tile for place, tile in enumerate(mine) if not play >> USED + place & 1
                )
                window = score - beta, score - max(alpha, best.spread)
                reply = self.best(
                    self._after(grid, play), (theirs, left), not play, depth - 1, *window
                )
                spread, exact = score - reply.spread, exact and reply.exact
            if spread > best.spread:
                best = Line(spread, play, score, True)
                if spread >= beta:
                    break
        self._promising[racks] = best.play
        return best._replace(exact=exact)

    def _after(self, grid: Array, play: int) -> Array:
        if play >> CELL:
            grid = grid.copy()
            lay(self._engine.lexicon.graph, grid, play)
        return grid

    def _values(self, rack: Rack) -> Array:
        """Return the value of the tiles that are left, for each set of the rack's places used."""
        if rack not in self._kept:
            kept = ~np.arange(1 << len(rack))[:, None] >> np.arange(len(rack)) & 1
            self._kept[rack] = kept @ self._engine.alphabet.values[list(rack)]
        return self._kept[rack]
