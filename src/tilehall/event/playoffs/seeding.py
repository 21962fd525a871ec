"""Who qualifies for a playoff, and in what order."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from random import Random
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.standings.table import Standing, ranked


class Seeding(NamedTuple):
    seeds: tuple[int, ...]
    by_lot: tuple[int, ...]  # who were level with another, in the playoff or on its line
    passed_over: tuple[int, ...]  # who would have qualified, but are not there to play


def still_entered(event: Event, division: str) -> int:
    """Count those who could qualify, whether or not they have checked in."""
    members = event.players.members(division)
    return sum(not (each.stand_in or each.withdrawn or each.ejected) for each in members)


def seeding(event: Event, division: str) -> Seeding:
    """Seed a playoff from the qualifying rounds so far. Ties go by points scored, then by lot."""
    top = event.playoffs.planned[division].top
    played = len(event.rounds.of_division(division))
    table = ranked(event, division, min(played, event.playoffs.last_qualifying_round(division)))
    merit = partial(_merit, event)
    seeds: list[int] = []
    by_lot: list[int] = []
    passed_over: list[int] = []
    for _, group in groupby(sorted(table, key=merit), key=merit):
        if len(seeds) >= top:
            break
        level = [each.entrant for each in group]
        hat = sorted(each.id for each in level if each.playing)
        Random(f"{event.plan.seed} seeds {hat}").shuffle(hat)  # the same names, the same order
        seeds += hat
        by_lot += hat if len(hat) > 1 else []
        passed_over += [each.id for each in level if not (each.playing or each.ejected)]
    return Seeding(tuple(seeds[:top]), tuple(by_lot), tuple(passed_over))


def seeds_still_fit(event: Event, division: str, seeds: Sequence[int]) -> bool:
    """Whether the qualifying standings, with any later corrections, could give these seeds."""
    table = ranked(event, division, event.playoffs.last_qualifying_round(division))
    merits = {each.entrant.id: _merit(event, each) for each in table}
    others = (each.entrant for each in table if each.entrant.id not in seeds)
    played = (each.id for each in others if each.playing and event.rounds.has_taken_part(each.id))
    line = [merits[id] for id in seeds if id in merits] + sorted(merits[id] for id in played)
    return line == sorted(line)


def _merit(event: Event, standing: Standing) -> tuple[float, ...]:
    return *event.plan.ranked_by.order(standing.tally), -standing.tally.points
