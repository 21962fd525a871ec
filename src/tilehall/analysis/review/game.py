"""Reviewing a whole game, all at once or a little at a time."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from tilehall.analysis.review.findings import USUAL_EFFORT, Reviewed
from tilehall.analysis.review.situations import Situation
from tilehall.analysis.review.turn import TurnReview
from tilehall.analysis.review.word_choice import ReviewList
from tilehall.engine.search import Engine
from tilehall.engine.thinking import GoOn
from tilehall.engine.win_table import win_chance

# While somebody watches: the effort for the turn on screen, and then for the others, in stages.
_STAGES = (USUAL_EFFORT, 0), (5 * USUAL_EFFORT, USUAL_EFFORT), (40 * USUAL_EFFORT, 5 * USUAL_EFFORT)
_TRIED_KEPT = 8


class GameReview:
    """It has a quick answer for every turn as soon as it is made."""

    def __init__(self, situations: Sequence[Situation], by: ReviewList) -> None:
        self._words, self._stands_in = by.judge.word_list, by.stands_in
        self._engine = Engine(self._words)
        self._turns = {each.step: self._review(each) for each in situations}
        self._tried: dict[Situation, TurnReview] = {}
        self._at_work: TurnReview | None = None

    @property
    def turns(self) -> list[Reviewed]:
        return [each.found for each in self._turns.values()]

    @property
    def chances(self) -> dict[int, float]:
        """The first player's chance of winning after each turn, by step. -1 is the start."""
        turns = [each for each in self.turns if each.situation.sides == 2]
        chances = {}
        for first, *_ in turns[:1]:
            chances[-1] = _for_the_first(first, self._by_table(first.sight.lead, first.bag))
        for turn in turns:
            situation, win = turn.situation, turn.made and turn.made.win
            if win is None or situation.misscored:
                win = 1 - self._by_table(-situation.lead_after, situation.bag - situation.drawn)
            chances[situation.step] = _for_the_first(situation, win)
        return chances

    def think(self, effort: int, workers: int = 1) -> None:
        """Give every turn this much effort. The result is the same with any number of workers."""
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(lambda turn: turn.think(effort), self._turns.values()))

    def think_on(self, effort: int, go_on: GoOn) -> bool:
        """Work towards what `think` gives, and say whether that has been reached."""
        return self._work([(turn, effort) for turn in self._turns.values()], go_on)

    def deepen(self, step: int, tried: Situation | None, go_on: GoOn) -> bool:
        """Think for someone who is looking at this step, and say whether all is done."""
        watched = [self.trying(tried)] if tried else []
        watched += [self._turns[step]] if step in self._turns else []
        jobs = []
        for on_screen, others in _STAGES:
            jobs += [(turn, on_screen) for turn in watched]
            jobs += [(turn, others) for turn in self._turns.values()]
        return self._work(jobs, go_on)

    def trying(self, situation: Situation) -> TurnReview:
        """Return the review of a move that somebody wants to try. The latest few are kept."""
        turn = self._tried.pop(situation, None) or self._review(situation)
        self._tried = dict([*self._tried.items(), (situation, turn)][-_TRIED_KEPT:])
        return turn

    def _work(self, jobs: list[tuple[TurnReview, int]], go_on: GoOn) -> bool:
        """Do the jobs in order, with only one search in memory."""
        for turn, effort in jobs:
            if not turn.has_had(effort) and go_on():
                if self._at_work and self._at_work is not turn:
                    self._at_work.rest()
                self._at_work = turn
                turn.think(effort, go_on)
        return all(turn.has_had(effort) for turn, effort in jobs)

    def _review(self, situation: Situation) -> TurnReview:
        words = () if self._stands_in else situation.words
        return TurnReview(self._engine, situation, [w for w in words if w not in self._words])

    def _by_table(self, lead: int, bag: int) -> float:
        """Return the chance for the side to move, from the score alone."""
        return float(win_chance(self._engine.win_table, np.array(lead), max(1, bag)))


def _for_the_first(situation: Situation, win: float) -> float:
    return round(1 - win if situation.side else win, 4)
