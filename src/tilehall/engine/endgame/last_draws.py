"""Thinking about a position with one or two tiles in the bag, by going through every draw.

After a play that empties the bag both racks are known, so each draw is an ending. After any
other move the opponent chooses a reply from what they can see, and only then is the draw revealed.
That reply is a good one, but not proved the best, so such a move's figures are never exact.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import tanh
from sys import maxsize
from threading import Lock
from typing import NamedTuple

import numpy as np

from tilehall.engine.endgame.crew import Crew
from tilehall.engine.endgame.solver import (
    DEPTHS,
    PASS,
    Ending,
    Move,
    Solver,
    Steps,
    Verdict,
    chance_of_winning,
    moves_of,
    tiles_played,
)
from tilehall.engine.kernel import Array
from tilehall.engine.search import Engine
from tilehall.engine.thinking import Estimate, Question
from tilehall.rules.tiles import RACK_SIZE

Tiles = tuple[int, ...]

_SHOWN = 5
_FIRST_LOOK = 16  # moves, before any is searched deeper
_DOUBT = 24  # points, by which a value that looks one move ahead is often out
_MOST_REPLIES, _DRAWS_IMAGINED = 12, 8  # when the opponent chooses a reply
_NO_ESTIMATE = Estimate((), 0, 0, False)


class _View(NamedTuple):
    """What one side can see."""

    grid: Array
    rack: Array
    known: Tiles
    unseen: Tiles
    lead: int

    @property
    def bag(self) -> int:
        return len(self.known) + len(self.unseen) - RACK_SIZE

    def bags(self) -> Counter[Tiles]:
        """Return what the bag could hold, each with its number of ways."""
        return Counter(combinations(sorted(self.unseen), self.bag))

    def other_rack(self, bag: Tiles) -> Array:
        rest = Counter(self.known + self.unseen) - Counter(bag)
        return np.array(sorted(rest.elements()), np.int64)


@dataclass(eq=False)
class _Candidate:
    move: Move
    is_asked: bool = False
    level: int = 0  # how many of DEPTHS it has been searched to
    workers: int = 0
    estimate: Estimate = _NO_ESTIMATE
    verdicts: dict[object, Verdict] = field(default_factory=dict)  # by draw


class PreEndgame(Crew):
    """Finds each move's chance of winning, looking at ever more moves, and deeper at the best.

    The moves asked about may be plays or the pass. The first estimate is exact only if it wins
    after every draw, since nothing less proves that no other move has a better chance.
    """

    def __init__(self, engine: Engine, question: Question, megabytes: int = 16) -> None:
        super().__init__(_Study(engine, question), engine.lexicon, megabytes)


class _Study:
    """Each thread takes one move at a time, and goes through all its draws."""

    def __init__(self, engine: Engine, question: Question) -> None:
        known, unseen = tuple(question.known.tolist()), tuple(question.unseen.tolist())
        self._view = _View(question.grid, question.rack, known, unseen, question.lead)
        self._engine, self._pass_ends, self._lock = engine, question.pass_ends, Lock()
        asked, moves = moves_of(question.asked), self._by_equity(self._view)
        moves.insert(_FIRST_LOOK, PASS)
        self._seen = [_Candidate(move, move in asked) for move in dict.fromkeys([moves[0], *asked])]
        self._to_see = [move for move in moves[:0:-1] if move not in asked]

    def first_look(self, solver: Solver) -> Steps[None]:
        for candidate in self._seen:
            yield from self._deepen(solver, candidate)

    def work(self, solver: Solver) -> Steps[None]:
        while candidate := self._take():
            yield from self._deepen(solver, candidate)
            with self._lock:
                candidate.workers -= 1

    def estimates(self) -> list[Estimate]:
        ranked = enumerate(self._ranked())
        best, *rest = (each.estimate for rank, each in ranked if rank < _SHOWN or each.is_asked)
        return [best._replace(exact=best.exact and best.win == 1), *rest]

    def _ranked(self) -> list[_Candidate]:
        # Rounded, so that spread decides between moves that are all but sure to win, or to lose.
        return sorted(
            (each for each in self._seen if each.level),
            key=lambda each: (-round(each.estimate.win, 2), -each.estimate.spread),
        )

    def _take(self) -> _Candidate | None:
        """Choose a move to work on. The best go a level deeper whenever the moves seen double."""
        with self._lock:
            ranks = {each: 0 if each.is_asked else rank for rank, each in enumerate(self._ranked())}
            due = {
                each: (each.workers, each.level + 1 + (ranks.get(each, 0) // 3).bit_length())
                for each in [*ranks, *self._seen]
                if each.level < len(DEPTHS) and not each.estimate.exact
            }
            first = min(due, key=due.__getitem__, default=None)
            widening = 0, (len(self._seen) // _FIRST_LOOK).bit_length()
            if self._to_see and (first is None or widening <= due[first]):
                self._seen.append(first := _Candidate(self._to_see.pop()))
            if first:
                first.workers += 1
            return first

    def _deepen(self, solver: Solver, candidate: _Candidate) -> Steps[None]:
        view, move, level = self._view, candidate.move, min(candidate.level, len(DEPTHS) - 1)
        depth, ends = DEPTHS[level], move == PASS and self._pass_ends
        is_ending = ends or tiles_played(move[0]) >= view.bag
        outcomes: list[Verdict] = []
        for bag, ways in view.bags().items():
            if is_ending:
                ending = self._after(view, move[0], bag, ends)
                found = yield from _solve_again(solver, ending, depth, candidate.verdicts, bag)
                outcomes += [found._replace(spread=move[1] - found.spread)] * ways
            else:
                outcomes += (yield from self._after_reply(solver, candidate, bag, depth)) * ways
        exact = is_ending and all(each.proved for each in outcomes)
        with self._lock:
            if candidate.level <= level and not candidate.estimate.exact:
                candidate.estimate = Estimate((move,), *_means(outcomes, view.lead, depth), exact)
                candidate.level = level + 1

    def _after_reply(
        self, solver: Solver, candidate: _Candidate, bag: Tiles, depth: int
    ) -> Steps[list[Verdict]]:
        """Return what a move that leaves tiles in the bag gains, for each order of this bag."""
        (play, score), lead = candidate.move, self._view.lead
        drawn, after = tiles_played(play), self._after(self._view, play, bag)
        theirs = _View(after.grid, after.mine, (), tuple(after.theirs.tolist()), -lead - score)
        reply = yield from self._reply(solver, theirs, not play, depth)
        outcomes = []
        for left in permutations(bag, len(bag) - drawn) if drawn else [bag]:
            ending = self._after(theirs, reply[0], left, ends=not reply[0])
            found = yield from _solve_again(
                solver, ending, depth, candidate.verdicts, (bag, left, reply)
            )
            outcomes.append(found._replace(spread=score - reply[1] + found.spread))
        return outcomes

    def _reply(self, solver: Solver, view: _View, may_end: bool, depth: int) -> Steps[Move]:
        """Choose from this view alone: a play that empties the bag, or a pass to end the game."""
        most = 1 if depth == 1 else min(2 * depth, _MOST_REPLIES)
        replies = [move for move in self._by_equity(view) if tiles_played(move[0]) >= view.bag][
            :most
        ]
        replies += [PASS] * (may_end or not replies)
        if len(replies) == 1:
            return replies[0]
        bags, worth = list(view.bags().elements()), {}
        imagined = 1 if depth == 1 else _DRAWS_IMAGINED
        for play, score in replies:
            outcomes = []
            for at in range(imagined):
                ending = self._after(view, play, bags[at * len(bags) // imagined], ends=not play)
                found = yield from solver.solve(ending, 1)
                outcomes.append(found._replace(spread=score - found.spread))
            worth[play, score] = _means(outcomes, view.lead, 1)
        return max(replies, key=worth.__getitem__)

    def _after(self, view: _View, play: int, bag: Tiles, ends: bool = False) -> Ending:
        """Return the position after a move, once its player has drawn the whole of this bag."""
        after = Ending(view.grid, view.rack, view.other_rack(bag)).after(
            self._engine.lexicon.graph, play
        )
        if ends:
            return after._replace(passes=2)
        return after._replace(theirs=np.sort(np.append(after.theirs, bag)))

    def _by_equity(self, view: _View) -> list[Move]:
        leaves = self._engine.leaves(view.rack)
        return moves_of(self._engine.shortlist(view.grid, view.rack, leaves, maxsize, False))


def _solve_again(
    solver: Solver, ending: Ending, depth: int, verdicts: dict[object, Verdict], draw: object
) -> Steps[Verdict]:
    """Solve a draw's ending, starting from what was found of it before."""
    last = verdicts.get(draw, Verdict(0, PASS, False))
    if not last.proved:
        last = verdicts[draw] = yield from solver.solve(ending, depth, last.spread)
    return last


def _means(outcomes: list[Verdict], lead: int, depth: int) -> tuple[float, float]:
    """Return the chance of winning and the spread, over outcomes that are equally likely."""
    wins = sum(
        chance_of_winning(lead + each.spread)
        if each.proved
        else (1 + tanh((lead + each.spread) * depth / _DOUBT)) / 2
        for each in outcomes
    )
    return wins / len(outcomes), sum(each.spread for each in outcomes) / len(outcomes)
