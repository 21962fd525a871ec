"""What in a plan that the director has set cannot be met."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tilehall.event.cache import cached_for_names
from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.step_words import rounds_in_words
from tilehall.event.pairing.steps import Step
from tilehall.event.pairing.timeline import draws_of, imported_into, rounds_needed, timeline
from tilehall.prose import count


class Unmet(NamedTuple):
    division: str
    sentence: str  # with the cause and the remedy


@cached_for_names
def unmet(event: Event) -> list[Unmet]:
    """List what cannot be met in the rounds to come. Sizes count once two players are there."""
    found = []
    for division in event.players.divisions:
        if event.plan.steps_for(division):
            where = f"In division {division}, " if event.players.divisions[1:] else ""
            for said in _unmet(event, division):
                found.append(Unmet(division, where + said if where else said[0].upper() + said[1:]))
    return found


def _unmet(event: Event, division: str) -> Iterator[str]:
    plan, players = event.plan, len(event.players.field(division))
    drawn = len(event.rounds.of_division(division))
    to_come = list(enumerate(timeline(event, division), 1))[drawn:]
    rounds = plan.rounds_for(division) if division in dict(plan.division_steps) else plan.rounds
    for step in plan.steps_for(division):
        if step.first > max(rounds, 2) and not plan.open_ended:
            yield (
                f"the plan has a step from round {step.first}, but round {rounds} is the last: "
                "change the plan, or add rounds."
            )
            break
    for _, alike in groupby(to_come, lambda each: each[1].way):
        numbers, steps = zip(*alike, strict=True)
        yield from _check_options(steps[0], numbers[0], numbers[-1], players, plan.entrant)
    for method, alike in groupby(to_come, lambda each: each[1].method):
        numbers, steps = zip(*alike, strict=True)
        has_an_end = not plan.open_ended or numbers[-1] < to_come[-1][0]
        if METHODS[method].scheduled and players > 1 and has_an_end:
            yield from _check_fit(event, division, steps[0], numbers[0], numbers[-1])


def _check_options(step: Step, first: int, last: int, players: int, noun: str) -> Iterator[str]:
    if step.lag >= first and not METHODS[step.method].scheduled:
        yield (
            f"round {first} has no earlier round for a lag of {step.lag} to go by: "
            f"begin that lag in round {step.lag + 1} or later."
        )
    if players < 2:
        return
    if 2 * step.factor > players:
        yield (
            f"factor {step.factor} needs {2 * step.factor} {noun}s, and there are {players:,}: "
            f"make it {players // 2} at most."
        )
    if step.repeats is not None and last > (step.repeats + 1) * round_robin.rounds_for(players):
        yield (
            f"{players} {noun}s cannot play {last} rounds with "
            f"{count(step.repeats, 'repeat') if step.repeats else 'no repeats'}: allow more."
        )


def _check_fit(event: Event, division: str, step: Step, first: int, last: int) -> Iterator[str]:
    """Check that these rounds finish any round robin or groups under way, and hold whole ones."""
    players, draws = len(event.players.field(division)), draws_of(event, division)
    needed, start = rounds_needed(step, players), first
    end = first + needed - 1
    if draws and first == len(draws) + 1:
        begun = round_robin.span(draws[-1])
        if draws[-1].method == step.method and first in begun:
            start, end = begun.start, max(begun[-1], begun.start + needed - 1)
        elif draws[-1].method is None:
            if (first, division) in event.rounds.promised:
                return  # another program has made the schedule
            start -= imported_into(event, division, step.method) % needed
            end = start + needed - 1
    if end > last or ((last - end) % needed and not step.runs_on):
        what = "opening groups take"
        if step.method != "groups":
            what = f"a round robin of {count(players, event.plan.entrant)} takes"
        yield (
            f"{what} {count(needed, 'round')}, and the plan has {rounds_in_words(start, last)} "
            "for that: change the rounds, or the method."
        )
