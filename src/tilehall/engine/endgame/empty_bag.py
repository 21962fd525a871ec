"""Thinking about a position with the bag empty, when both racks are known."""

from threading import Lock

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
    one_less,
)
from tilehall.engine.search import Engine
from tilehall.engine.thinking import Estimate, Question

_SHOWN = 5
_BRIEFLY = 3  # the depth for what must not hold up a proof


class Endgame(Crew):
    """Finds the best move, and the value of each that was asked about, by searching ever deeper.

    The first estimate is exact only once it is proved to be the best.
    """

    def __init__(self, engine: Engine, question: Question, megabytes: int = 16) -> None:
        super().__init__(_Study(engine, question), engine.lexicon, megabytes)


class _Study:
    """Every thread does the same searches. They share a table, and put off what another is on."""

    def __init__(self, engine: Engine, question: Question) -> None:
        self._graph, self._lead = engine.lexicon.graph, question.lead
        self._ending = Ending(question.grid, question.rack, question.known, int(question.pass_ends))
        self._asked = moves_of(question.asked)
        self._moves = len(engine.find(question.grid, question.rack).plays) + 1
        # By the move that was asked about, or None for the best: a depth, and what was seen at it.
        self._found: dict[Move | None, tuple[int, Estimate]] = {
            move: (0, Estimate((PASS,), 0, 0, False)) for move in (None, *self._asked)
        }
        self._runners_up: list[Estimate] = []
        self._lock = Lock()

    def first_look(self, solver: Solver) -> Steps[None]:
        return self._deepen(solver, DEPTHS[0])

    def work(self, solver: Solver) -> Steps[None]:
        for depth in DEPTHS[1:]:
            yield from self._deepen(solver, depth)
        found = [self._best]
        while len(found) < min(_SHOWN, self._moves):
            barred = [each.line[0][0] for each in found]
            verdict = yield from solver.solve(self._ending, _BRIEFLY, int(found[-1].spread), barred)
            found.append((yield from self._estimate(solver, verdict, _BRIEFLY)))
        self._runners_up = found[1:]

    def estimates(self) -> list[Estimate]:
        best, asked = self._best, [self._found[move][1] for move in self._asked]
        others = {each.line[0]: each for each in (*self._runners_up, *asked)}
        others.pop(best.line[0], None)
        for move, each in others.items():
            if best.exact and each.spread > best.spread:  # a guess that is now known to be too high
                others[move] = best._replace(line=each.line, exact=False)
        first, *rest = sorted([best, *others.values()], key=lambda each: -each.spread)
        return [first._replace(exact=best.exact), *rest]

    @property
    def _best(self) -> Estimate:
        return self._found[None][1]

    def _deepen(self, solver: Solver, depth: int) -> Steps[None]:
        """Look this far ahead at the best move, and at each that was asked about."""
        for move in self._found:
            (seen, last), best = self._found[move], self._best
            if move == best.line[0]:
                self._note(move, depth, best)
            elif seen < depth and not last.exact:
                verdict = yield from self._judge(solver, move, depth, int(last.spread))
                self._note(move, depth, (yield from self._estimate(solver, verdict, depth)))

    def _judge(self, solver: Solver, move: Move | None, depth: int, guess: int) -> Steps[Verdict]:
        def on_floor(floor: Verdict) -> Steps[None]:
            """Take up a move that beats the last best, without waiting for this depth to end."""
            if floor.move != self._best.line[0]:
                estimate = yield from self._estimate(solver, floor._replace(proved=False), 1)
                self._note(None, depth - 1, estimate)

        if move is None:
            return (yield from solver.solve(self._ending, depth, guess, on_floor=on_floor))
        play, score = move
        after = self._ending.after(self._graph, play)
        reply = yield from solver.solve(after, one_less(depth), score - guess)
        return Verdict(score - reply.spread, move, reply.proved)

    def _estimate(self, solver: Solver, verdict: Verdict, depth: int) -> Steps[Estimate]:
        line = yield from solver.line(self._ending, verdict, depth)
        win = chance_of_winning(self._lead + verdict.spread)
        return Estimate(line, win, verdict.spread, verdict.proved)

    def _note(self, move: Move | None, depth: int, estimate: Estimate) -> None:
        """Keep an estimate, unless another thread has found a better one."""
        with self._lock:
            seen, last = self._found[move]
            if not last.exact and (estimate.exact or depth >= seen):
                self._found[move] = depth, estimate
