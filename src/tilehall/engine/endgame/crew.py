"""Running work that can pause, on as many threads as are asked for."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tilehall.engine.thinking import GoOn


class Crew:
    """Workers that each keep their place from one run to the next."""

    def __init__(self, hire: Callable[[], Iterator[None]]) -> None:
        self._hire = hire
        self._workers: list[Iterator[None]] = []

    def run(self, go_on: GoOn, workers: int) -> None:
        """Work until time is up or any worker ends. Only the caller's thread asks `go_on`."""
        self._workers += [self._hire() for _ in range(workers - len(self._workers))]
        stop = Event()

        def work(worker: Iterator[None], go_on: GoOn) -> None:
            try:
                while not stop.is_set() and go_on() and next(worker, True) is None:
                    pass
            finally:
                stop.set()

        with ThreadPoolExecutor(workers) as pool:
            helpers = [pool.submit(work, each, lambda: True) for each in self._workers[1:workers]]
            work(self._workers[0], go_on)
        for helper in helpers:
            helper.result()
