"""What the review finds in a turn, and how a move is graded."""

from typing import Literal, NamedTuple, get_args

from tilehall.analysis.review.situations import Situation
from tilehall.rules.turn_lines import Json

Size = Literal["small", "medium", "large"]
SIZES: tuple[Size, ...] = get_args(Size)

USUAL_EFFORT = 8  # about an eighth of a second for each turn

_CHANCES = 0.03, 0.07  # the most that a small and a medium mistake give up
_POINTS = 7, 15  # the same, where the result is not in doubt or no chance is known
# What a search can be out by at an effort of 1. It falls with the square root of the effort.
_CHANCE_NOISE, _LEAST_CHANCE_NOISE = 0.05, 0.01
_POINTS_NOISE, _LEAST_POINTS_NOISE = 16, 3


class Laid(NamedTuple):
    """One move of a line."""

    text: str
    score: int
    tiles: dict[int, str]  # by square


class Choice(NamedTuple):
    """A move that was open to the player. Ranked by equity alone, it has no chance or spread."""

    line: list[Laid]  # the move, and in an ending the best moves after it
    leave: str
    equity: float
    win: float | None = None
    spread: float | None = None
    exact: bool = False

    @property
    def text(self) -> str:
        return self.line[0].text

    @property
    def score(self) -> int:
        return self.line[0].score

    def as_json(self) -> Json:
        return self.line[0]._asdict() | self._asdict() | {"line": [m._asdict() for m in self.line]}


class Mistake(NamedTuple):
    size: Size
    chance: float = 0  # given up
    points: float = 0  # given up, if it is graded by those


class Reviewed(NamedTuple):
    """One turn, with what the review has found so far."""

    situation: Situation
    false_words: list[str]  # that stood
    best: list[Choice]
    made: Choice | None = None
    given_up: float | None = None  # in equity, or with the bag empty in spread
    mistake: Mistake | None = None
    missed_bingo: Choice | None = None
    method: str = ""


def grade(best: Choice, made: Choice, method: str, effort: int) -> Mistake | None:
    """Say how large a mistake a move was, unless the difference could be noise."""
    if best.win is None or made.win is None or best.spread is None or made.spread is None:
        return _by_points(best.equity - made.equity, _LEAST_POINTS_NOISE)
    chance, points = best.win - made.win, best.spread - made.spread
    chance_noise = max(_LEAST_CHANCE_NOISE, _CHANCE_NOISE / max(effort, 1) ** 0.5)
    points_noise = max(_LEAST_POINTS_NOISE, _POINTS_NOISE / max(effort, 1) ** 0.5)
    if best.exact and made.exact:
        chance_noise = points_noise = 0
    elif method == "endgame" and points <= points_noise:  # its chance is all or nothing
        return None
    if chance > chance_noise:
        return Mistake(_size(round(chance, 3), _CHANCES), chance=chance)
    decided = method != "simulation" and min(best.win, 1 - made.win) <= _LEAST_CHANCE_NOISE
    return _by_points(points, points_noise) if decided or method == "endgame" else None


def _by_points(points: float, noise: float) -> Mistake | None:
    return Mistake(_size(round(points), _POINTS), points=points) if points > noise else None


def _size(given_up: float, limits: tuple[float, float]) -> Size:
    return SIZES[sum(given_up > limit for limit in limits)]
