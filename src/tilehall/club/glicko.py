"""Mark Glickman's Glicko-2 ratings, which carry their own uncertainty."""

from collections.abc import Iterable
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 173.7178  # rating points in one unit of the system's own
_RESTRAINT = 0.5  # on changes of volatility: the system's tau
_CLOSE_ENOUGH = 1e-6
_SETTLED = 110  # the widest deviation of a rating that is not provisional


class Rating(NamedTuple):
    # A newcomer's deviation is narrower than the system's usual 350, as a club's range is too.
    value: float = 1500
    deviation: float = 200
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > _SETTLED

    def after_rest(self, periods: float) -> "Rating":
        """Return the rating after some periods with no game, which only make it less sure."""
        deviation = sqrt(self.deviation**2 + periods * (self.volatility * _SCALE) ** 2)
        return Rating(self.value, min(deviation, NEWCOMER.deviation), self.volatility)

    def after_games(self, games: Iterable[tuple["Rating", float]]) -> "Rating":
        """Return the rating after one period's games: each an opponent, and 1, a half or 0."""
        information = surprise = 0.0
        for opponent, win in games:
            weight = _weight(opponent.deviation)
            expected = 1 / (1 + exp(weight * (opponent.value - self.value) / _SCALE))
            information += weight * weight * expected * (1 - expected)
            surprise += weight * (win - expected)
        variance = (self.deviation / _SCALE) ** 2
        volatility = _volatility(
            self.volatility, variance + 1 / information, surprise / information
        )
        variance = 1 / (1 / (variance + volatility**2) + information)
        return Rating(
            self.value + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility
        )

    def chance_against(self, other: "Rating") -> float:
        weight = _weight(sqrt(self.deviation**2 + other.deviation**2))
        return 1 / (1 + exp(weight * (other.value - self.value) / _SCALE))


NEWCOMER = Rating()


def _weight(deviation: float) -> float:
    """Say how much a game tells, against an opponent whose rating is this unsure."""
    return 1 / sqrt(1 + 3 * (deviation / _SCALE / pi) ** 2)


def _volatility(before: float, variance: float, improvement: float) -> float:
    """Find the volatility that best explains an improvement, by the Illinois method."""
    start, excess = 2 * log(before), improvement**2 - variance

    def slope(x: float) -> float:
        squared = exp(x)
        total = variance + squared
        return squared * (excess - squared) / (2 * total * total) - (x - start) / _RESTRAINT**2

    a, b = start, log(excess) if excess > 0 else start - _RESTRAINT
    at_a, at_b = slope(a), slope(b)
    while excess <= 0 and at_b < 0:
        at_b = slope(b := b - _RESTRAINT)
    while abs(b - a) > _CLOSE_ENOUGH:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = slope(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)
