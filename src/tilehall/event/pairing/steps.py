"""The steps of a plan by round: each says how some rounds are paired, until the next begins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tilehall.event.pairing.methods import METHODS

LAST_ROUND = -1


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


PlanSteps = tuple[Step, ...]  # in order, from round 1. With none, the plan is automatic.

_FIRST_LATER_LAST = (Step(1, "seeded"), Step(2, "swiss"), Step(LAST_ROUND, "koth"))


def by_round(steps: Sequence[Step], rounds: int, open_ended: bool = False) -> list[Step]:
    """List the step for each round. Counting from the end needs an end, and spares round 1."""
    found = [steps[0]] * rounds
    for step in steps[1:]:
        if step.first > 0 or not open_ended:
            before = step.first - 1 if step.first > 0 else max(1, rounds + step.first)
            found[before:] = [step] * (rounds - before)
    return found


def merged(steps: Iterable[Step]) -> PlanSteps:
    """Leave out each step that only carries on the one before."""
    return tuple(next(alike) for _, alike in groupby(steps, lambda step: step.way))


def with_methods(
    steps: PlanSteps, first: str | None, later: str | None, last: str | None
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
