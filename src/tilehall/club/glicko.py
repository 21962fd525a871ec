"""Mark Glickman's Glicko-2 ratings, which carry their own uncertainty."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log, pi, sqrt

_SCALE = 173.7178  # rating points in one unit of the system's own
_BLUR = 3 / (pi * _SCALE) ** 2
_RESTRAINT = 0.5  # on changes of volatility: the system's tau
_CLOSE_ENOUGH = 1e-6
_SETTLED = 110  # the widest deviation of a rating that is not provisional


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is much slower to make
class Rating:
    # A newcomer's deviation is narrower than the system's usual 350, as a club's range is too.
    value: float = 1500
    deviation: float = 200
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > _SETTLED

    def after_rest(self, periods: float) -> "Rating":
        """Return the rating after some periods with no game, which only make it less sure."""
        drift = self.volatility * _SCALE
        deviation = sqrt(self.deviation * self.deviation + periods * drift * drift)
        return Rating(self.value, min(deviation, NEWCOMER.deviation), self.volatility)

    def after_games(self, games: Iterable[tuple["Rating", float]]) -> "Rating":
        """Return the rating after one period's games: each an opponent, and 1, a half or 0."""
        value, deviation, volatility = self.value, self.deviation, self.volatility
        information = surprise = 0.0
        for opponent, win in games:
            weight = _weight(opponent.deviation)
            expected = 1.0 / (1.0 + exp(weight * (opponent.value - value) / _SCALE))
            information += weight * weight * expected * (1.0 - expected)
            surprise += weight * (win - expected)
        variance = deviation * deviation / (_SCALE * _SCALE)
        volatility = _volatility(volatility, variance + 1.0 / information, surprise / information)
        variance = 1.0 / (1.0 / (variance + volatility * volatility) + information)
        return Rating(value + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)

    def chance_against(self, other: "Rating") -> float:
        weight = _weight(sqrt(self.deviation**2 + other.deviation**2))
        return 1 / (1 + exp(weight * (other.value - self.value) / _SCALE))


NEWCOMER = Rating()


def _weight(deviation: float) -> float:
    """Say how much a game tells, against an opponent whose rating is this unsure."""
    return 1.0 / sqrt(1.0 + _BLUR * deviation * deviation)


def _volatility(before: float, variance: float, improvement: float) -> float:
    """Find the volatility that best explains an improvement."""
    excess, squared = improvement * improvement - variance, before * before
    total = variance + squared
    step = _RESTRAINT * _RESTRAINT * squared * (excess - squared) / (2.0 * total * total)
    if step * step < _CLOSE_ENOUGH:  # as on most nights: one step then errs by about its square
        return before * exp(step / 2.0)
    return _illinois(2 * log(before), variance, excess)


def _illinois(start: float, variance: float, excess: float) -> float:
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
