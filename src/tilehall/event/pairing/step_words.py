"""The steps of a plan, in words."""

from collections.abc import Sequence
from itertools import zip_longest

from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.steps import LAST_ROUND, Step
from tilehall.prose import count


def rounds_in_words(first: int, last: int) -> str:
    return f"round {first}" if first == last else f"rounds {first} to {last}"


def details(step: Step) -> list[str]:
    """Say what a step adds to its method."""
    said = [f"factor {step.factor}"] if step.factor else []
    if step.lag:
        said.append(f"a lag of {count(step.lag, 'round')}")
    if step.repeats is not None:
        said.append(f"up to {count(step.repeats, 'repeat')}" if step.repeats else "no repeats")
    return said


def way_in_words(step: Step) -> str:
    more = ", ".join(details(step))
    return METHODS[step.method].label + (f" ({more})" if more else "")


def steps_in_words(steps: Sequence[Step]) -> str:
    """Write a plan as "seeded in round 1, then Swiss, then king of the hill in the last round"."""
    said = []
    for step, following in zip_longest(steps, steps[1:]):
        when = ""
        if step.first == LAST_ROUND:
            when = " in the last round"
        elif step.first < 0:
            when = f" in the last {-step.first} rounds"
        elif following and following.first > 0 and not step.runs_on:
            when = f" in {rounds_in_words(step.first, following.first - 1)}"
        said.append(way_in_words(step) + when)
    return ", then ".join(said) or "automatic"
