"""Thinking about a position with the bag empty, when both racks are known."""

from collections.abc import Iterator
from threading import Lock

from tilehall.engine.endgame.crew import Crew
from tilehall.engine.endgame.solver import (
    DEPTHS,
    Ending,
    Move,
    Solver,
    Steps,
    Verdict,
    chance_of_winning,
    finish,
    moves_of,
    share,
)
from tilehall.engine.search import Engine
from tilehall.engine.thinking import Estimate, GoOn, Question

_RUNNERS_UP = 4
_RUNNERS_UP_DEPTHS = (1, 2, 3)


class Endgame:
    """Finds the best move, and the value of each that was asked about, by searching ever deeper.

    Every thread does the same searches. They share a table, and put off what another is doing.
    """

    def __init__(self, engine: Engine, question: Question, megabytes: int = 16) -> None:
        self.done = False
        self._lexicon, self._lead = engine.lexicon, question.lead
        self._ending = Ending(question.grid, question.rack, question.known)
        self._asked = moves_of(question.asked)
        self._moves = len(engine.find(question.grid, question.rack).plays) + 1
        self._shared, self._crew, self._lock = (
            share(engine.lexicon, megabytes),
            Crew(self._work),
            Lock(),
        )
        # By the play that was asked about, or None for the best: a depth, and what was seen at it.
        self._found: dict[int | None, tuple[int, Estimate]] = {}
        self._runners_up: list[Estimate] = []
        self._idle = [Solver(self._lexicon, self._shared)]
        finish(self._deepen(self._idle[0], 1))

    def think(self, go_on: GoOn, workers: int) -> None:
        if not self.done:
            self._crew.run(go_on, workers)

    def estimates(self) -> list[Estimate]:
        best = self._found[None][1]
        asked = [self._found[play][1] for play, _ in self._asked]
        others = {each.line[0]: each for each in (*self._runners_up, *asked)}
        others.pop(best.line[0], None)
        if best.exact:  # no guess can be above it
            others = {
                move: each if each.spread <= best.spread else self._estimate(each.line, best.spread)
                for move, each in others.items()
            }
        return sorted([best, *others.values()], key=lambda each: -each.spread)

    def _work(self) -> Iterator[None]:
        with self._lock:
            solver = self._idle.pop() if self._idle else Solver(self._lexicon, self._shared)
        for depth in DEPTHS[1:]:
            yield from self._deepen(solver, depth)
        yield from self._find_runners_up(solver)
        self.done = True

    def _deepen(self, solver: Solver, depth: int) -> Steps[None]:
        """Look this far ahead at the best move and at each that was asked about."""
        for move in (None, *self._asked):
            key = move[0] if move else None
            seen, last = self._found.get(key, (0, self._estimate((), 0)))
            best = self._found[None][1] if move else last
            if move and best.line[0] == move:
                self._note(key, depth, best)
            elif seen < depth and not last.exact:
                verdict = yield from self._judge(solver, move, depth, int(last.spread))
                line = yield from solver.line(self._ending, verdict, depth)
                self._note(key, depth, self._estimate(line, verdict.spread, verdict.proved))

    def _judge(self, solver: Solver, move: Move | None, depth: int, guess: int) -> Steps[Verdict]:
        if move is None:

            def on_floor(floor: Verdict) -> None:
                """A move that beats the last best is worth having before this depth is done."""
                if floor.move != self._found[None][1].line[0]:
                    self._note(None, depth - 1, self._estimate((floor.move,), floor.spread))

            return (yield from solver.solve(self._ending, depth, guess, on_floor=on_floor))
        play, score = move
        after = self._ending.after(self._lexicon.graph, play)
        reply = yield from solver.solve(
            after, max(depth - 1, 1) if depth < DEPTHS[-1] else depth, score - guess
        )
        return Verdict(score - reply.spread, move, reply.proved)

    def _find_runners_up(self, solver: Solver) -> Steps[None]:
        best = self._found[None][1]
        found = [best]
        while len(found) < min(1 + _RUNNERS_UP, self._moves):
            barred = [each.line[0][0] for each in found]
            verdict = Verdict(int(best.spread), best.line[0], False)
            for depth in _RUNNERS_UP_DEPTHS:
                if not verdict.proved:
                    verdict = yield from solver.solve(self._ending, depth, verdict.spread, barred)
            line = yield from solver.line(self._ending, verdict, depth)
            found.append(self._estimate(line, verdict.spread, verdict.proved))
        self._runners_up = found[1:]

    def _note(self, key: int | None, depth: int, estimate: Estimate) -> None:
        """Keep an estimate, unless another thread has a better one."""
        with self._lock:
            seen, last = self._found.get(key, (0, estimate._replace(exact=False)))
            if not last.exact and (estimate.exact or depth >= seen):
                self._found[key] = depth, estimate

    def _estimate(self, line: tuple[Move, ...], spread: float, exact: bool = False) -> Estimate:
        return Estimate(line, chance_of_winning(self._lead + spread), spread, exact)
