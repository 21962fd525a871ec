"""Facts about pairings: a draft, changes to it, and its release."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair, Seats
from tilehall.event.players.facts import ONLY_DIVISION
from tilehall.event.playoffs.facts import PlayoffRound
from tilehall.event.rounds.checks import (
    check_a_round_is_left,
    check_swap,
    game_between,
    round_as_seen,
)

if TYPE_CHECKING:
    from tilehall.event.event import Event

Reason = Literal[
    "nobody else",
    "opponent left",
    "opponent away",
    "came late",
    "gibson",
    "gibson, against a contender",
    "unequal wins",
    "rematch by rank",
    "rematch allowed",
    "same school",
    "same start",
    "bye for a contender",
    "second bye",
    "gibson bye",
    "lower can win",
    "lower is needed",
    "bye in turn",
    "bye, having clinched",
    "must meet",
    "neighbours",
    "same race",
    "chased",
    "not chased",
    "no rival free",
    "clinched",
    "both clinched",
    "clinched, against a contender",
]


class RaceFor(NamedTuple):
    """The prize that a game bears on."""

    place: int  # or any better one
    prize_class: str
    playoff: bool  # whether those places qualify for one
    chances: tuple[float, ...]  # of each player, when the game was drawn


class Note(NamedTuple):
    """Why a game or a bye is unusual."""

    first: int
    second: int  # 0 for a bye
    reason: Reason
    wins: tuple[float, ...] = ()  # of each, where the reason is that they differ
    race: RaceFor | None = None


@dataclass(frozen=True, slots=True)
class Paired(BaseFact):
    """A division's next round, as a draft in place of any earlier one."""

    round: int
    tables: tuple[Seats, ...]
    byes: tuple[int, ...]
    division: str = ONLY_DIVISION
    method: str | None = "lot"  # a key of `METHODS`, or none if imported or all playoff
    joins: bool = False  # whether it is added to the draft, and so does not replace it
    numbers: tuple[int, ...] = ()  # of the tables; by default, from 1
    starters: tuple[int, ...] = ()  # at any other table, they draw tiles
    after: int = 0  # the round whose standings it went by
    fixed: tuple[Seats, ...] = ()
    circles: tuple[tuple[int, ...], ...] = ()  # the rotation of each round robin
    step: int = 0  # how many times the rotations have turned
    notes: tuple[Note, ...] = ()
    replanned: bool = False  # whether a round robin has left its schedule
    basis: int = 0  # a checksum of what the draw went by, to tell when that has changed
    planned: bool = False  # whether the method is the plan's, and not one chosen for this round
    lag: int = 0  # as in the plan's step, like the next two
    repeats: int | None = None
    factor: int = 0
    playoff: PlayoffRound | None = None  # whose games are among the tables
    boards: int = 0  # as in the plan

    @property
    def imported(self) -> bool:
        return self.method is None and not self.playoff

    @property
    def playoff_only(self) -> bool:
        return self.playoff is not None and self.playoff.alone

    def check(self, event: "Event") -> None:
        if self.round != len(event.rounds.of_division(self.division)) + 1:
            raise Refusal(f"Round {self.round} is not the next round to pair.")
        if not self.playoff_only:
            check_a_round_is_left(event, self.division)
        event.playoffs.check_round(self.division, self.round, self.playoff)
        for players in (*self.tables, self.byes):
            for player in players:
                if event.players.get(player).division != self.division:
                    raise Refusal(
                        f"{event.names.label(player)} is not in division {self.division}."
                    )

    def apply(self, event: "Event") -> None:
        event.rounds.pair(self)


@dataclass(frozen=True, slots=True)
class Promised(BaseFact):
    """Games that another program had paired ahead, to be fixed when their round is drawn."""

    round: int
    division: str
    tables: tuple[Pair, ...]

    def apply(self, event: "Event") -> None:
        event.rounds.promised[self.round, self.division] = self.tables


@dataclass(frozen=True, slots=True)
class Swapped(BaseFact):
    round: int
    revision: int
    players: Pair
    starters: tuple[int, ...] = ()  # at the tables that change
    moves: tuple[Pair, ...] = ()  # a player, and the table that their new game goes to

    def check(self, event: "Event") -> None:
        round = round_as_seen(event, self.round, self.revision, self.players[0])
        check_swap(event, round, *self.players)

    def apply(self, event: "Event") -> None:
        event.rounds.draft_or_released(self.round, self.players[0]).swap(self)


@dataclass(frozen=True, slots=True)
class Started(BaseFact):
    round: int
    players: Seats  # the first one starts

    def check(self, event: "Event") -> None:
        game_between(event, event.rounds.get(self.round), self.players)

    def apply(self, event: "Event") -> None:
        event.rounds.game(self.round, self.players).starter = self.players[0]


@dataclass(frozen=True, slots=True)
class Released(BaseFact):
    round: int
    revision: int

    def check(self, event: "Event") -> None:
        round = round_as_seen(event, self.round, self.revision)
        if round.released:
            raise Refusal(f"Round {round.number} is already released.")
        if event.rounds.changed_since_draw():
            raise Refusal("The players have changed since this draw: draw again.")
        for division, draw in round.draws.items():
            event.playoffs.check_round(division, self.round, draw.playoff)

    def apply(self, event: "Event") -> None:
        event.rounds.release()


PairingFact = Paired | Promised | Swapped | Started | Released
