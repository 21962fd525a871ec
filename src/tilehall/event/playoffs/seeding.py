"""Who qualifies for a playoff, and in what order."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.standings.table import Standing, ranked


class Seeding(NamedTuple):
    seeds: tuple[int, ...]
    by_lot: tuple[int, ...]  # who were level with another, in the playoff or on its line
    passed_over: tuple[int, ...]  # who would have qualified, but are not there to play


def seeding(event: Event, division: str) -> Seeding:
    """Seed a playoff from the qualifying rounds so far. Ties go by points scored, then by lot."""
    top = event.playoffs.planned[division].top
    played = len(event.rounds.of_division(division))
    table = ranked(event, division, min(played, event.playoffs.last_qualifying_round(division)))
    seeds: list[int] = []
    by_lot: list[int] = []
    passed_over: list[int] = []
    for _, group in groupby(sorted(table, key=_merit), key=_merit):
        if len(seeds) >= top:
            break
        level = [each.entrant for each in group]
        hat = sorted(each.id for each in level if each.playing)
        Random(f"{event.plan.seed} seeds {hat}").shuffle(hat)  # the same names, the same order
        seeds += hat
        by_lot += hat if len(hat) > 1 else []
        passed_over += [each.id for each in level if not (each.playing or each.ejected)]
    return Seeding(tuple(seeds[:top]), tuple(by_lot), tuple(passed_over))


def _merit(standing: Standing) -> tuple[float, ...]:
    return *standing.order, -standing.tally.points
