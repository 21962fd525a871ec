"""The time that a game and each of its sides have taken."""

from math import ceil, floor
from typing import NamedTuple

from tilehall.prose import count
from tilehall.rules.options import Rules

HAIR = 1e-6  # sums of fractional seconds are not exact


class Clock(NamedTuple):
    used: tuple[float, ...]
    now: float = 0  # since the start
    played: float = 0  # the same, less the time spent on challenges

    def run(self, until: float, side: int | None, stopped: bool) -> "Clock":
        passed = 0 if stopped else until - self.now
        return self.charge(side, passed)._replace(now=until, played=self.played + passed)

    def charge(self, side: int | None, seconds: float) -> "Clock":
        return self._replace(used=tuple(u + seconds * (i == side) for i, u in enumerate(self.used)))


def overtime_penalty(used: float, rules: Rules) -> int:
    """Each started minute costs, counted in whole seconds."""
    over = 0 if rules.clock is None else max(0, floor(used - rules.clock + HAIR))
    return rules.overtime_points * ceil(over / 60)


def overtime_in_words(seconds_over: int, rules: Rules) -> str:
    if rules.clock is not None and seconds_over >= rules.overtime_limit:
        return "loses on time"
    points = overtime_penalty((rules.clock or 0) + seconds_over, rules)
    return f"loses {count(points, 'point')}" if points else "no penalty"
