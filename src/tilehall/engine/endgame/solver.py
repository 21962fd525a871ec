"""The value of an ending, found by asking the search about one goal after another."""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from tilehall.engine.all_plays import Workspace
from tilehall.engine.endgame.records import INFINITE
from tilehall.engine.endgame.transpositions import UNLIMITED
from tilehall.engine.endgame.tree import (
    PAUSED,
    ROOT,
    TOO_MANY_MOVES,
    Shared,
    Tree,
    plant,
    search,
)
from tilehall.engine.grid import USED, VALUES, lay
from tilehall.engine.kernel import Array
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.options import PLACES, Found
from tilehall.errors import Refusal

T = TypeVar("T")
Steps = Generator[None, None, T]  # work that pauses every few milliseconds
Move = tuple[int, int]  # a packed play and its score

PASS: Move = (0, 0)
DEPTHS = (1, 2, 3, 5, 8, UNLIMITED)
_WORK_AT_A_TIME = 40_000


class Ending(NamedTuple):
    """A position with both racks known, as the side to move sees it."""

    grid: Array
    mine: Array
    theirs: Array
    passes: int = 0  # in a row. Two end the game, since four more would follow.

    @property
    def result(self) -> int | None:
        """What the mover gains from the tiles that are left, if the game is over."""
        if len(self.theirs) and self.passes < 2:
            return None
        mine, theirs = (int(self.grid[VALUES, rack].sum()) for rack in (self.mine, self.theirs))
        return theirs - mine if len(self.theirs) else -2 * mine

    def after(self, graph: Array, play: int) -> "Ending":
        if not play:
            return Ending(self.grid, self.theirs, self.mine, self.passes + 1)
        grid = self.grid.copy()
        lay(graph, grid, play)
        return Ending(
            grid, self.theirs, self.mine[~play >> USED + np.arange(len(self.mine)) & 1 > 0]
        )


class Verdict(NamedTuple):
    """What the mover gains, and by which move."""

    spread: int
    move: Move
    proved: bool


def moves_of(found: Found) -> list[Move]:
    return list(dict.fromkeys(zip(found.plays.tolist(), found.scores.tolist(), strict=True)))


def tiles_played(play: int) -> int:
    return (play >> USED & PLACES).bit_count()


def chance_of_winning(final_spread: float) -> float:
    return (final_spread > 0) + (final_spread == 0) / 2


def one_less(depth: int) -> int:
    return depth if depth in (1, UNLIMITED) else depth - 1


class Solver:
    """One thread's search. It answers one question at a time."""

    def __init__(self, lexicon: Lexicon, shared: Shared) -> None:
        self._shared, self._tree = shared, Tree.new(lexicon.empty_grid)
        self._space = Workspace.new()

    def solve(
        self,
        ending: Ending,
        depth: int,
        guess: int = 0,
        barred: Sequence[int] = (),
        on_floor: Callable[[Verdict], Iterable[None]] = lambda _: (),
    ) -> Steps[Verdict]:
        """Find an ending's value, looking this many moves ahead, by closing in on it from a guess.

        `on_floor` is told of each move that reaches a goal, and may use the solver meanwhile.
        """
        if (result := ending.result) is not None:
            return Verdict(result, PASS, True)
        if depth == 1:  # no move is searched, so the ceiling is the value
            return (yield from self._ask(ending, INFINITE, 1, barred))._replace(proved=False)
        floor, ceiling = Verdict(-INFINITE, PASS, False), Verdict(INFINITE, PASS, False)
        goal, stride = guess, 1.0
        while floor.spread < ceiling.spread:
            answer = yield from self._ask(ending, goal, depth, barred)
            if answer.spread >= goal:
                yield from on_floor(floor := answer)
                goal = min(floor.spread + int(stride), (floor.spread + ceiling.spread + 1) // 2)
            else:
                ceiling = answer
                goal = max(
                    ceiling.spread + 1 - int(stride), (floor.spread + ceiling.spread + 1) // 2
                )
            stride *= 1.5
        return floor._replace(proved=floor.proved and ceiling.proved)

    def line(self, ending: Ending, verdict: Verdict, depth: int) -> Steps[tuple[Move, ...]]:
        """Follow a verdict's move with the best moves of both sides, to the end of the game."""
        line, spread = [verdict.move], verdict.spread
        while (ending := ending.after(self._shared.graph, line[-1][0])).result is None:
            spread, depth = line[-1][1] - spread, UNLIMITED if verdict.proved else one_less(depth)
            answer = yield from self._ask(ending, spread if depth > 1 else INFINITE, depth, ())
            if answer.spread < spread and depth > 1:
                answer = yield from self.solve(ending, depth, answer.spread)
            line.append(answer.move)
        return tuple(line)

    def _ask(self, ending: Ending, goal: int, depth: int, barred: Sequence[int]) -> Steps[Verdict]:
        """Return a floor that is at least the goal, or else a ceiling that is below it."""
        tree, plays = self._tree, np.array(barred, np.int64)
        tree.grids[ROOT] = ending.grid
        plant(tree, ending.mine, ending.theirs, ending.passes, goal, depth)
        while (state := search(self._shared, tree, self._space, plays, _WORK_AT_A_TIME)) == PAUSED:
            yield
        if state == TOO_MANY_MOVES:
            raise Refusal("This ending has too many plays for the computer to search.")
        root = tree.nodes[ROOT]
        move = tree.moves[root["best_move"]].item()[:2]
        yield
        return Verdict(int(root["best"]), move, bool(root["proved"]))
