"""A member's rating over time, laid out in percentages so that a chart can have any size."""

from datetime import date
from math import ceil, floor
from typing import NamedTuple

from tilehall.club.glicko import Rating
from tilehall.prose import day

_STEPS = (50, 100, 200, 500, 1000)  # between the lines of the grid
_MOST_STEPS = 6
_MOST_DATES = 3  # which fit on a phone


class Chart(NamedTuple):
    line: str  # the points of an SVG polyline
    band: str  # those of a polygon, one deviation to each side of the line
    last: float  # the height at which the line ends
    levels: list[tuple[float, int]]
    dates: list[tuple[float, str]]
    description: str


def rating_chart(history: list[tuple[date, Rating]]) -> Chart | None:
    """Lay out the ratings after each night. There is no chart until there are two dates."""
    ratings = dict(history)
    if len(ratings) < 2:
        return None
    first, last = min(ratings), max(ratings)
    low = min(each.value - each.deviation for each in ratings.values())
    high = max(each.value + each.deviation for each in ratings.values())
    step = next((each for each in _STEPS if high - low <= each * _MOST_STEPS), _STEPS[-1])
    bottom, top = floor(low / step) * step, ceil(high / step) * step

    def x(when: date) -> float:
        return round(100 * (when - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(100 * (top - value) / (top - bottom), 1)

    def points(deviations: int) -> list[str]:
        return [f"{x(at)},{y(r.value + deviations * r.deviation)}" for at, r in ratings.items()]

    best = max(ratings, key=lambda when: ratings[when].value)
    start, end, peak = (f"{ratings[at].value:.0f} on {day(at)}" for at in (first, last, best))
    return Chart(
        " ".join(points(0)),
        " ".join([*points(1), *reversed(points(-1))]),
        y(ratings[last].value),
        [(y(level), level) for level in range(bottom, top + 1, step)],
        [(x(when), label) for when, label in _dates(first, last)],
        f"From {start} to {end}. The highest was {peak}.",
    )


def _dates(first: date, last: date) -> list[tuple[date, str]]:
    """Choose the dates to mark: the starts of years, or else of months, or else both ends."""
    months = range(first.year * 12 + first.month, last.year * 12 + last.month)
    starts = [date(month // 12, month % 12 + 1, 1) for month in months]
    years = [(each, str(each.year)) for each in starts if each.month == 1]
    marks = years if len(years) > 1 else [(each, f"{each:%b %Y}") for each in starts]
    if len(marks) < 2:
        return [(first, day(first)), (last, day(last))]
    return marks[:: ceil(len(marks) / _MOST_DATES)]
