"""Facts about playoffs: what is planned, and what each round's draw settles."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair
from tilehall.event.settings.plan import MOST_ROUNDS
from tilehall.prose import listing

if TYPE_CHECKING:
    from tilehall.event.event import Event

SIZES = (2, 4, 8)
MOST_GAMES = 15  # of one series


@dataclass(frozen=True, slots=True)
class Playoff:
    top: int  # how many qualify
    best_of: int = 1
    after: int = 0  # the last round that counts for qualifying; 0 for the division's last
    final_best_of: int = 0  # 0 for as many as the other series
    third_place: bool = False  # whether the losers of the semi-finals play for it

    @property
    def stages(self) -> list[int]:
        """The most games that each stage can take, from the first to the final."""
        earlier = self.top.bit_length() - 2
        return [self.best_of] * earlier + [self.final_best_of or self.best_of]

    def check(self) -> None:
        if self.top not in SIZES:
            raise Refusal(f"A playoff is for the top {listing(SIZES, 'or')}.", "top")
        if not 1 <= self.best_of <= MOST_GAMES:
            raise Refusal(f"A series is the best of 1 to {MOST_GAMES} games.", "best_of")
        if not 0 <= self.final_best_of <= MOST_GAMES:
            raise Refusal(f"A final is the best of 1 to {MOST_GAMES} games.", "final_best_of")
        if self.third_place and self.top == 2:
            raise Refusal("Playing for third place needs the top 4 or 8.", "third_place")

    def check_fits(self, rounds: int, field: str | None = None) -> None:
        """Refuse unless it can follow a division of this many rounds."""
        if self.after > rounds:
            raise Refusal(f"The playoff begins after round {self.after}: change that first.", field)
        if (self.after or rounds) + sum(self.stages) > MOST_ROUNDS:
            raise Refusal(
                f"With its playoff the event could pass {MOST_ROUNDS} rounds: shorten either.",
                field,
            )


@dataclass(frozen=True, slots=True)
class PlayoffRound:
    """The playoff's part in a division's draw. Once that is released, it stands."""

    seeds: tuple[int, ...]  # best first; they are in no ordinary game from now on
    games: tuple[Pair, ...]  # each with its starter first
    settled: tuple[Pair, ...] = ()  # the winner and loser of each series of an earlier stage
    alone: bool = True  # or the rest of the division plays on
    by_lot: tuple[int, ...] = ()  # whose order in qualifying was drawn
    passed_over: tuple[int, ...] = ()  # who would have qualified, had they been there


@dataclass(frozen=True, slots=True)
class PlayoffPlanned(BaseFact):
    """A division's playoff is added, changed, or with None, removed."""

    division: str
    playoff: Playoff | None

    def check(self, event: "Event") -> None:
        if begun := event.playoffs.rounds(self.division):
            raise Refusal(
                f"The playoff began in round {begun[0].number}, so it cannot be changed: "
                "undo that round's pairing first."
            )
        if not self.playoff:
            return
        self.playoff.check()
        last, played = event.plan.rounds_for(self.division), event.rounds.of_division(self.division)
        earliest = max(1, len(played))
        if self.playoff.after and not earliest <= self.playoff.after <= last:
            rounds = f"one of rounds {earliest} to {last}" if earliest < last else f"round {last}"
            raise Refusal(f"The playoff can start after {rounds}.", "after")
        self.playoff.check_fits(last)

    def apply(self, event: "Event") -> None:
        event.playoffs.plan(self.division, self.playoff)
