"""Running a study of a position, on as many threads as are asked for."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Protocol

from tilehall.engine.endgame.solver import Solver, Steps
from tilehall.engine.endgame.tree import Shared
from tilehall.engine.lexicon import Lexicon
from tilehall.engine.thinking import Estimate, GoOn


class Study(Protocol):
    """What is known of a position, and how to learn more."""

    def first_look(self, solver: Solver) -> Steps[None]:
        """Find out just enough to give an answer."""

    def work(self, solver: Solver) -> Steps[None]:
        """Find out the rest. Several threads may do this at once, each with its own solver."""

    def estimates(self) -> list[Estimate]: ...


class Crew:
    """A thinker whose workers each keep their place from one call to the next.

    The study knows nothing of its crew. With no such cycle, tables are freed as soon as it is.
    """

    def __init__(self, study: Study, lexicon: Lexicon, megabytes: int) -> None:
        self.done, self.study, self._lexicon = False, study, lexicon
        self._shared = Shared.new(lexicon.graph, megabytes)
        solver = Solver(lexicon, self._shared)
        for _ in study.first_look(solver):
            pass
        self._workers = [study.work(solver)]

    def think(self, go_on: GoOn, workers: int) -> None:
        while len(self._workers) < workers:
            self._workers.append(self.study.work(Solver(self._lexicon, self._shared)))
        stop = Event()

        def work(worker: Steps[None], go_on: GoOn) -> None:
            try:
                while not (self.done or stop.is_set()) and go_on():
                    if next(worker, "ended"):
                        self.done = True
            finally:
                stop.set()

        with ThreadPoolExecutor(workers) as pool:
            helpers = [pool.submit(work, each, lambda: True) for each in self._workers[1:workers]]
            work(self._workers[0], go_on)
        for helper in helpers:
            helper.result()

    def estimates(self) -> list[Estimate]:
        return self.study.estimates()
