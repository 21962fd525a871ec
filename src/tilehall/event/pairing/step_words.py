"""The steps of a plan, in words."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.steps import ANY_REPEATS, LAST_ROUND, Step
from tilehall.prose import count, listing


def rounds_in_words(first: int, last: int) -> str:
    return f"round {first}" if first == last else f"rounds {first} to {last}"


def details(step: Step) -> list[str]:
    """Say what a step adds to its method."""
    said = [f"factor {step.factor}"] if step.factor else []
    if step.lag:
        said.append(f"lag {step.lag}")
    if step.repeats == ANY_REPEATS:
        said.append("any repeats")
    elif step.repeats is not None:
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


def breaks_in_words(breaks: Sequence[int]) -> str:
    if not breaks:
        return "There are no breaks."
    rounds = listing(breaks, most=len(breaks))
    return f"There is a break after round{'s' if breaks[1:] else ''} {rounds}."


def bands_in_words(ends: Sequence[int]) -> str:
    """Write prize bands as they are typed: "1, 2-4, 5-8"."""
    return ", ".join(str(b) if b == a + 1 else f"{a + 1}-{b}" for a, b in pairwise((0, *ends)))
