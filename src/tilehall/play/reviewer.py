"""Running reviews for the pages that show them.

A page asks again and again, and each request buys a moment of thought on one thread. So reviews
never take more than one core, and nothing runs once nobody is watching.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from tilehall.analysis.review.findings import USUAL_EFFORT
from tilehall.analysis.review.report import game_report, turn_report
from tilehall.analysis.review.situations import Situation, situations
from tilehall.analysis.review.tally import tallies
from tilehall.analysis.review.word_choice import ReviewList
from tilehall.errors import Refusal
from tilehall.rules.replay import Replay
from tilehall.rules.turn_lines import Json

if TYPE_CHECKING:
    from tilehall.analysis.review.game import GameReview

T = TypeVar("T")

_MOMENT = 0.3  # seconds
_MOST_WAITING = 4  # from the hall, so that the desk never queues behind a crowd
_REVIEWS_KEPT = 12
_TALLIES_KEPT = 20_000


class Busy(Exception):
    """Too many are waiting. The page should ask again."""


class Loaded(NamedTuple):
    """One of many games, ready to be reviewed."""

    replay: Replay
    seats: Sequence[int]  # each side's place among the names that the game is listed with
    by: ReviewList


class Tallied(NamedTuple):
    """The counts of a game, by seat. With none, the note says why there is no review."""

    counts: list[Counter[str]]
    note: str


class _Key(NamedTuple):
    situations: tuple[Situation, ...]
    by: ReviewList
    watched: bool  # then it has had uneven thought, which a summary must not rest on


class Reviewer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="review")
        self._places = BoundedSemaphore(_MOST_WAITING)
        self._reviews: dict[_Key, GameReview] = {}
        self._tallies: dict[int, Tallied] = {}

    def watch(
        self,
        replay: Replay,
        by: ReviewList,
        step: int | None,
        tried: Situation | None,
        at_the_desk: bool,
    ) -> Json:
        """Return a game's review. With the step on screen given, think for a moment first."""

        def job() -> Json:
            review = self._review(_Key(situations(replay), by, watched=True))
            done = step is not None and review.deepen(step, tried, _for_a_moment())
            own = tried and turn_report(review.trying(tried).found, by)
            report = game_report(replay, by, review.turns, review.chances)
            return report | {"done": done, "tried": own}

        return self._run(job) if at_the_desk else self._run_for_the_hall(job)

    def tally(self, game: int) -> Tallied | None:
        """Return each side's counts, if `work_on` has finished with this game."""
        return self._tallies.get(game)

    def work_on(self, game: int, load: Callable[[], Loaded]) -> None:
        """Think for a moment towards the counts of the game that has this number."""

        def job() -> None:
            replay, seats, by = load()
            review = self._review(key := _Key(situations(replay), by, watched=False))
            if review.think_on(USUAL_EFFORT, _for_a_moment()):
                del self._reviews[key]
                counts = dict(zip(seats, tallies(review.turns, len(seats)), strict=True))
                self._keep(game, Tallied([counts[seat] for seat in sorted(seats)], by.note))

        try:
            self._run(job)
        except Refusal as refusal:
            self._keep(game, Tallied([], str(refusal)))

    def _keep(self, game: int, tallied: Tallied) -> None:
        self._tallies[game] = tallied
        for old in list(self._tallies)[:-_TALLIES_KEPT]:
            self._tallies.pop(old, None)

    def _run(self, job: Callable[[], T]) -> T:
        return self._thread.submit(job).result()

    def _run_for_the_hall(self, job: Callable[[], T]) -> T:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            return self._run(job)
        finally:
            self._places.release()

    def _review(self, key: _Key) -> "GameReview":
        from tilehall.analysis.review.game import GameReview  # Numba loads only now

        review = self._reviews.pop(key, None) or GameReview(key.situations, key.by)
        self._reviews[key] = review
        for old in list(self._reviews)[:-_REVIEWS_KEPT]:
            del self._reviews[old]
        return review


def _for_a_moment() -> Callable[[], bool]:
    from tilehall.analysis.position import for_seconds

    return for_seconds(_MOMENT)
