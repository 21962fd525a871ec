"""The two ways to rank an event: by total points, or by record (wins, then spread).

Whatever differs between them is here, so that no other module needs to ask which one it has.
"""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Literal

from tilehall.event.standings.card import Line, Tally, average, record
from tilehall.event.standings.table_sizes import working
from tilehall.prose import count, signed

if TYPE_CHECKING:
    from tilehall.event.settings.plan import Plan

RankingName = Literal["points", "wins", "night"]

_RESIGNATION = 50  # the margin, on top of any lead that the opponent had
_BYE_NOTE = "A bye is worth the average of that player's played games, rounded half up."
_LETTERS = {1: "W", 0.5: "T", 0: "L"}


class Ranking(ABC):
    """How games are counted, how players are ordered, and the words for both."""

    bye_is_a_win: bool  # if it is not, then stand-ins and make-up games replace byes
    has_divisions: bool
    has_ratings: bool  # and with them classes, schools and the other details of a player
    pairs_by_standing: bool  # then the director chooses the method, and may allow a rematch

    headings: tuple[str, ...]  # of the standings, after the rank and the name
    shows_rounds: bool  # whether the standings have a column for each round
    worth_heading: str  # of what one game counts for
    penalty_comes_off: str
    forfeit_is: str
    missed_round_gets: str

    @property
    def estimates_ratings(self) -> bool:
        return "New rating" in self.headings

    @abstractmethod
    def order(self, tally: Tally) -> tuple[float, ...]:
        """Return a key that sorts the best player first. Equal keys are a tie."""

    @abstractmethod
    def opening_tally(self, penalty: int) -> Tally:
        """Return a player's tally before round 1, with their penalties taken off."""

    @abstractmethod
    def value_byes(self, card: list[Line]) -> list[Line]:
        """Give each bye on a player's card its worth."""

    @abstractmethod
    def resigned_spread(self, spread: int, won: bool) -> int:
        """Return what a game counts for when one side resigned with this spread."""

    @abstractmethod
    def total(self, tally: Tally) -> str:
        """Write a tally to stand on its own, as beside a prize."""

    @abstractmethod
    def so_far(self, tally: Tally) -> str:
        """Write a tally for a column of a scorecard."""

    @abstractmethod
    def worth(self, line: Line, plan: "Plan") -> str:
        """Write what one round counts for."""

    @abstractmethod
    def brief(self, line: Line, worth: str, opponent: int | None) -> str:
        """Write one round for a narrow column. An opponent's number comes with a real game."""

    @abstractmethod
    def scores(self, line: Line) -> str:
        """Write the scores of a game, less whatever its worth shows already."""

    @abstractmethod
    def summary(self, plan: "Plan") -> str:
        """Say who wins."""

    @abstractmethod
    def footnote(self, plan: "Plan", has_byes: bool) -> str:
        """Say what a reader of the standings needs to know."""

    @abstractmethod
    def rules(self, plan: "Plan") -> list[str]:
        """Give the sentences about scoring for the rule sheet."""


class ByPoints(Ranking):
    """The highest total of scores wins, as in a library's event."""

    bye_is_a_win = has_ratings = pairs_by_standing = False
    has_divisions = True

    headings = ("Group", "Penalty", "Total")
    shows_rounds = True
    worth_heading = "Points"
    penalty_comes_off = "total"
    forfeit_is = "scores 0"
    missed_round_gets = "no points"

    def order(self, tally: Tally) -> tuple[float, ...]:
        return (-tally.points,)

    def opening_tally(self, penalty: int) -> Tally:
        return Tally(0.0, 0.0, spread=0, points=-penalty)

    def value_byes(self, card: list[Line]) -> list[Line]:
        return [self._valued(line, card) for line in card]

    def _valued(self, line: Line, card: list[Line]) -> Line:
        """A bye is worth the average, and so is a game cut short, if that is more than it had."""
        if line.kind not in ("bye", "unfinished"):
            return line
        worth = average(
            [each.points for each in card if each is not line and each.score is not None]
        )
        return line._replace(points=worth if line.score is None else max(worth, line.points))

    def resigned_spread(self, spread: int, won: bool) -> int:
        return spread

    def total(self, tally: Tally) -> str:
        return count(tally.points, "point")

    def so_far(self, tally: Tally) -> str:
        return str(tally.points)

    def worth(self, line: Line, plan: "Plan") -> str:
        return str(line.points)

    def brief(self, line: Line, worth: str, opponent: int | None) -> str:
        if line.kind == "played" and line.game and not line.game.two_player:
            return f"({working(line)}) {worth}"
        return worth if line.kind == "played" else f"({line.kind}) {worth}".strip()

    def scores(self, line: Line) -> str:
        return str(line.against)

    def summary(self, plan: "Plan") -> str:
        return "The highest total wins."

    def footnote(self, plan: "Plan", has_byes: bool) -> str:
        return _BYE_NOTE if has_byes else ""

    def rules(self, plan: "Plan") -> list[str]:
        return [
            "Your scores are added up, and the highest total wins.",
            f"A {plan.entrant} with no opponent gets a stand-in, a make-up game or a bye. "
            f"{_BYE_NOTE}",
            "A missed round is worth nothing. If you leave during a round, you get no bye for it.",
        ]


class ByRecord(Ranking):
    """Most wins come first, and spread breaks a tie, as in school and club events."""

    bye_is_a_win = has_divisions = has_ratings = pairs_by_standing = True

    headings: tuple[str, ...]
    headings = ("School", "Group", "Won", "Lost", "Penalty", "Spread", "Rating", "New rating")
    shows_rounds = False
    worth_heading = "Spread"
    penalty_comes_off = "spread"
    forfeit_is = "is a loss"
    missed_round_gets = "nothing"

    def order(self, tally: Tally) -> tuple[float, ...]:
        return -tally.wins, -tally.spread

    def opening_tally(self, penalty: int) -> Tally:
        return Tally(0.0, 0.0, spread=-penalty, points=0)

    def value_byes(self, card: list[Line]) -> list[Line]:
        return [line._replace(win=1.0) if line.kind == "bye" else line for line in card]

    def resigned_spread(self, spread: int, won: bool) -> int:
        return _RESIGNATION + max(0, spread) if won else min(0, spread) - _RESIGNATION

    def total(self, tally: Tally) -> str:
        return record(tally)

    def so_far(self, tally: Tally) -> str:
        return record(tally)

    def worth(self, line: Line, plan: "Plan") -> str:
        return signed(plan.capped(line.spread, line.round))

    def brief(self, line: Line, worth: str, opponent: int | None) -> str:
        against = line.kind if opponent is None else f"v{opponent}"
        return against if line.win is None else f"{_LETTERS[line.win]} {worth} {against}"

    def scores(self, line: Line) -> str:
        return f"{line.score}\u2013{line.against}"

    def summary(self, plan: "Plan") -> str:
        said = "Ranked by wins, then spread."
        if not plan.caps:
            return said
        by_round = " by round" if len(plan.caps) > 1 else ""
        return f"{said} A game counts for at most {', then '.join(map(str, plan.caps))}{by_round}."

    def footnote(self, plan: "Plan", has_byes: bool) -> str:
        return self.summary(plan)

    def rules(self, plan: "Plan") -> list[str]:
        lines = [
            f"{self.summary(plan)} A tied game is half a win.",
            f"A bye is a win by {plan.bye_spread}, and a forfeit is a loss by as much. "
            "A missed round is worth nothing.",
            f"A player who resigns loses by {_RESIGNATION}, plus any lead that the opponent had.",
        ]
        if plan.teams:
            lines.append("A team of one or two shares a rack, and may confer quietly.")
        return lines


class ByNight(ByRecord):
    """A night's table is by record too. It has no byes, and ratings are left to the club."""

    has_divisions = False

    headings = ("Won", "Lost", "Penalty", "Spread", "Total", "Rating")

    def rules(self, plan: "Plan") -> list[str]:
        ranked, _, *others = super().rules(plan)
        return [ranked, f"A forfeit is a loss by {plan.bye_spread}.", *others]


RANKINGS: dict[RankingName, Ranking] = {
    "points": ByPoints(),
    "wins": ByRecord(),
    "night": ByNight(),
}
