"""The steps of a plan by round: each says how some rounds are paired, until the next begins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from tilehall.errors import Refusal
from tilehall.event.pairing.methods import METHODS, read_method

LAST_ROUND = -1
MOST_LAG = 9
ANY_REPEATS = 99  # nobody meets more often than that


@dataclass(frozen=True, slots=True)
class Step:
    first: int  # round; below 0 it counts from the end, so that -2 begins the last two
    method: str  # a key of `METHODS`
    lag: int = 0  # how many of the latest rounds the draw need not wait for, and leaves out
    repeats: int | None = None  # earlier meetings allowed; with none, as the method has it
    factor: int = 0  # rank i meets rank i + factor
    runs_on: bool = False  # whether a round robin or groups take what they need of later steps

    @property
    def way(self) -> tuple[str, int, int | None, int]:
        """How it pairs, apart from when."""
        return self.method, self.lag, self.repeats, self.factor

    @property
    def order(self) -> tuple[bool, int]:
        """Its place among the steps: those that count from the end come last."""
        return self.first < 0, self.first

    def check(self) -> None:
        method = METHODS[read_method(self.method)]
        if not 0 <= self.lag <= MOST_LAG:
            raise Refusal(f"A lag is from 0 to {MOST_LAG} rounds.")
        if not 0 <= (self.repeats or 0) <= ANY_REPEATS:
            raise Refusal(f"Allow from 0 to {ANY_REPEATS} repeats.")
        if self.repeats is not None and method.scheduled:
            raise Refusal(f"The schedule decides who meets in {method.label}: leave repeats out.")
        if self.factor < 0 or (self.factor and self.method != "koth"):
            raise Refusal("A factor goes with king of the hill only: choose that, or leave it out.")


PlanSteps = tuple[Step, ...]  # in order, from round 1. With none, the plan is automatic.

_FIRST_LATER_LAST = (Step(1, "seeded"), Step(2, "swiss"), Step(LAST_ROUND, "koth"))


def check_steps(steps: PlanSteps) -> None:
    """Raise a `Refusal` unless the steps are in order from round 1, and each is sound."""
    if steps and steps[0].first != 1:
        raise Refusal("A plan needs a step from round 1.")
    for step, following in pairwise(steps):
        if step.order >= following.order:
            raise Refusal("Two steps begin in the same round: move one of them, or remove it.")
    for step in steps:
        step.check()


def by_round(steps: Sequence[Step], rounds: int, open_ended: bool = False) -> list[Step]:
    """List the step for each round. Counting from the end needs an end, and spares round 1."""
    found = [steps[0]] * rounds
    for step in steps[1:]:
        if step.first > 0 or not open_ended:
            before = step.first - 1 if step.first > 0 else max(1, rounds + step.first)
            found[before:] = [step] * (rounds - before)
    return found


def lagged(played: int, lag: int, breaks: Iterable[int]) -> int:
    """Return the round whose standings a draw goes by. No lag reaches back past a break."""
    return max(played - lag, 0, *(each for each in breaks if each <= played))


def merged(steps: Iterable[Step]) -> PlanSteps:
    """Leave out each step that only carries on the one before."""
    return tuple(next(alike) for _, alike in groupby(steps, lambda step: step.way))


def with_methods(
    steps: PlanSteps, first: str | None = None, later: str | None = None, last: str | None = None
) -> PlanSteps:
    """Change the method of round 1, of the last round, or of those between.

    An automatic plan becomes seeded, Swiss and king of the hill, for whichever is not given.
    """

    def step(round: int, method: str) -> Step:
        return Step(round, method, runs_on=METHODS[method].scheduled)

    opening, *rest = steps = steps or _FIRST_LATER_LAST
    between = [each for each in rest if each.first != LAST_ROUND]
    if later:
        between, first = [step(2, later)], first or opening.method
    elif not between or between[0].first != 2:
        between.insert(0, replace(opening, first=2))
    closing = step(LAST_ROUND, last) if last else replace(steps[-1], first=LAST_ROUND)
    return merged([step(1, first) if first else opening, *between, closing])
