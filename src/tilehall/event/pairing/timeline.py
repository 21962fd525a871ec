"""Which step pairs each round of a division: by its plan, and by what has been drawn so far."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, takewhile
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.steps import Step, by_round, lagged
from tilehall.event.pairing.usual_plan import usual_plan
from tilehall.event.rounds.match import Match

_OF_UNKNOWN_LENGTH = (Step(1, "seeded"), Step(2, "swiss"))


class Stretch(NamedTuple):
    """Rounds in a row that are paired in the same way."""

    first: int
    last: int
    step: Step
    imported: bool  # whether another program paired them

    @property
    def rounds(self) -> range:
        return range(self.first, self.last + 1)


def timeline(event: Event, division: str) -> list[Step]:
    """List a step for each round: as it was drawn, or else as it is going to be.

    A round robin or a set of groups that is under way goes on, unless the plan gave it an end.
    """
    plan, draws = event.plan, draws_of(event, division)
    rounds = plan.rounds_for(division)
    rounds += plan.open_ended and len(draws) == rounds
    players, own = field_size(event, division), plan.steps_for(division)
    if own or plan.open_ended:
        planned, room = by_round(own or _OF_UNKNOWN_LENGTH, rounds, plan.open_ended), rounds
    else:
        qualifying = event.playoffs.last_qualifying_round(division)
        planned, room = _automatic(draws, players, qualifying)
        planned += [Step(qualifying + 1, "race")] * (rounds - qualifying)

    found = [_as_drawn(draw, step) for draw, step in zip(draws, planned, strict=False)]
    if draws and (begun := round_robin.span(draws[-1])):
        opening, step = planned[begun.start - 1], found[-1]
        if not own or opening.runs_on or opening.method != step.method:
            end = _end_of(step, begun[-1], players, room)
            if not (own or plan.open_ended):  # neither a newcomer nor a playoff stretches it
                end = min(end, room if draws[-1].replanned else qualifying)
                was_planned = draws[begun.start - 1].planned and not draws[-1].replanned
                if was_planned and begun[-1] > qualifying:  # it can no longer be finished
                    end = len(draws)
            found += [replace(step, runs_on=True)] * (end - len(found))
    while len(found) < rounds:
        step, end = planned[len(found)], len(found) + 1
        if step.runs_on:
            end = _end_of(step, len(found) + rounds_needed(step, players), players, rounds)
        found += [step] * (end - len(found))
    return found[:rounds]


def stretches(event: Event, division: str) -> list[Stretch]:
    steps = timeline(event, division)
    imported = {
        draw.round for draw in draws_of(event, division) if not (draw.method or draw.playoff)
    }
    rounds = range(1, len(steps) + 1)
    runs = (list(run) for _, run in groupby(rounds, lambda at: at in imported or steps[at - 1].way))
    return [Stretch(run[0], run[-1], steps[run[0] - 1], run[0] in imported) for run in runs]


def imported_into(event: Event, division: str, method: str) -> int:
    """Count the latest rounds that another program paired, and that the plan gives this method."""
    draws, steps = draws_of(event, division), timeline(event, division)
    latest = takewhile(lambda draw: draw.method is None, reversed(draws))
    return sum(1 for _ in takewhile(lambda draw: steps[draw.round - 1].method == method, latest))


def next_step(event: Event, division: str) -> Step:
    """Return the step for the next round of a division that has one to play."""
    return timeline(event, division)[len(event.rounds.of_division(division))]


def lagged_round(event: Event, division: str) -> int:
    """Return the round whose standings the next draw goes by."""
    played = len(event.rounds.of_division(division))
    if played >= event.plan.rounds_for(division) + event.plan.open_ended:  # a playoff has no lag
        return played
    return lagged(played, next_step(event, division).lag, event.plan.breaks)


def awaited(event: Event, division: str) -> list[Match]:
    """List the games whose results a division's next draw has to wait for."""
    after, entrants = lagged_round(event, division), event.players.entrants
    missing = (game for round in event.rounds.released[:after] for game in round.missing)
    return [game for game in missing if entrants[game.players[0]].division == division]


def draws_of(event: Event, division: str) -> list[Paired]:
    return [round.draws[division] for round in event.rounds.of_division(division)]


def field_size(event: Event, division: str) -> int:
    """Count those to be paired, taking an empty division as the smallest that could play."""
    return max(2, len(event.players.field(division)))


def rounds_needed(step: Step, players: int) -> int:
    """Count the rounds of one whole round robin, or of one set of groups."""
    return round_robin.GROUP_ROUNDS if step.method == "groups" else round_robin.rounds_for(players)


def _automatic(draws: list[Paired], players: int, rounds: int) -> tuple[list[Step], int]:
    """Return the usual step for each round, and how many rounds there are for round robins.

    It goes by the field of round 1, so that nobody changes the plan by leaving or coming late.
    """
    if not draws:
        return by_round(usual_plan(players, rounds), rounds), rounds
    first = draws[0]  # whose schedule, if it has one, also has those who asked to miss the round
    players = max(2, 2 * len(first.tables) + len(first.byes), sum(map(len, first.circles)))
    usual = by_round(usual_plan(players, rounds), rounds)
    otherwise = by_round(usual_plan(players, rounds, begun=True), rounds)
    room = sum(each.method == "round-robin" for each in usual)
    if len(draws) < room and _imported_round_robin(draws, round_robin.rounds_for(players)):
        return usual, room
    steps = [b if METHODS[a.method].scheduled else a for a, b in zip(usual, otherwise, strict=True)]
    return steps, room or rounds


def _imported_round_robin(draws: list[Paired], lap: int) -> bool:
    """Whether another program's rounds are most of a round robin, or go on from whole ones."""
    met = Counter(
        (at // lap, *sorted(game)) for at, draw in enumerate(draws) for game in draw.tables
    )
    return draws[-1].method is None and 2 * len(draws) > lap and set(met.values()) == {1}


def _as_drawn(draw: Paired, planned: Step) -> Step:
    if draw.method is None:
        return planned
    return Step(draw.round, draw.method, draw.lag, draw.repeats, draw.factor)


def _end_of(step: Step, end: int, players: int, room: int) -> int:
    """Put off the `end` of a round robin by as many more as there is room for."""
    if step.method != "round-robin" or end >= room:
        return end
    return room - (room - end) % round_robin.rounds_for(players)
