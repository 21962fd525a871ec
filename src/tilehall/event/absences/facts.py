"""Facts about missed games: what they are worth, and extra tables that make up for them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair, Seats
from tilehall.event.rounds.checks import (
    check_missed,
    check_one_division,
    check_playing,
    game_between,
)

if TYPE_CHECKING:
    from tilehall.event.event import Event

Worth = Literal["bye", "half", "loss", "nothing"]  # of a round with no game


@dataclass(frozen=True, slots=True)
class Seated(BaseFact):
    """An extra table. For each player it counts for a round in which they have had no game."""

    round: int
    table: int
    players: Pair
    counts_for: Pair
    starter: int | None = None

    def check(self, event: "Event") -> None:
        if self.players[0] == self.players[1]:
            raise Refusal("A game needs two different players.")
        if event.rounds.get(self.round).at(self.table):
            raise Refusal(f"Table {self.table} is taken.")
        for player, number in zip(self.players, self.counts_for, strict=True):
            if self.round == len(event.rounds.of_division(event.players.get(player).division)):
                check_playing(event, player)
            round, division = event.rounds.get(number), event.players.entrants[player].division
            if not round.is_open(player) or not round.counts_for(player, division):
                raise Refusal(f"{event.names.label(player)} is not short of a game.")
        check_one_division(event, self.players)
        if event.rounds.get(self.round).meeting(self.players):
            raise Refusal(f"They have a table in round {self.round}: enter its result instead.")

    def apply(self, event: "Event") -> None:
        event.rounds.add_table(self)


@dataclass(frozen=True, slots=True)
class Joined(BaseFact):
    """A player takes a third or fourth seat at a table, or the seat that they had forfeited."""

    round: int
    players: Seats  # all who are then at the table
    entrant: int

    @property
    def others(self) -> Seats:
        return tuple(player for player in self.players if player != self.entrant)

    def check(self, event: "Event") -> None:
        round = event.rounds.get(self.round)
        game, name = game_between(event, round, self.others), event.names.label(self.entrant)
        check_playing(event, self.entrant)
        check_one_division(event, self.players)
        if self.entrant not in game.forfeited:
            if not event.plan.boards:
                raise Refusal("Tables here are for two: in a library, set the boards to seat more.")
            division = event.players.get(self.entrant).division
            if not round.is_open(self.entrant) or not round.counts_for(self.entrant, division):
                raise Refusal(f"{name} is not short of a game in round {self.round}.")
        if game.outcomes or game.slips:
            raise Refusal(f"Table {game.table} has finished: choose one that has not begun.")
        if not round.has_a_spare_seat(game):
            raise Refusal(f"Table {game.table} has no seat to spare: choose another.")

    def apply(self, event: "Event") -> None:
        event.rounds.get(self.round).join(self)


@dataclass(frozen=True, slots=True)
class Cancelled(BaseFact):
    """A make-up game is called off, and each player has again what it was to replace."""

    round: int
    players: Seats

    def check(self, event: "Event") -> None:
        game = game_between(event, event.rounds.get(self.round), self.players)
        if game.outcomes or not game.make_up:
            raise Refusal(f"Table {game.table} is not a make-up game that is waiting.")

    def apply(self, event: "Event") -> None:
        event.rounds.remove_table(self.round, self.players)


@dataclass(frozen=True, slots=True)
class Excused(BaseFact):
    """Whether a missed round counts as a bye."""

    round: int
    entrant: int
    bye: bool

    def check(self, event: "Event") -> None:
        was_absent = self.entrant in event.rounds.get(self.round).absent
        check_missed(event, self.round, self.entrant, game_allowed=was_absent)

    def apply(self, event: "Event") -> None:
        event.rounds.get(self.round).excuse(self)


@dataclass(frozen=True, slots=True)
class Credited(BaseFact):
    """What a round with no game is worth, where that is neither a bye nor nothing."""

    round: int
    entrant: int
    win: float | None
    spread: int

    def check(self, event: "Event") -> None:
        check_missed(event, self.round, self.entrant)

    def apply(self, event: "Event") -> None:
        event.rounds.get(self.round).excuse(self)


@dataclass(frozen=True, slots=True)
class Absent(BaseFact):
    """A player left while this round was being played, and so has no bye in it; or is back."""

    round: int
    entrant: int
    absent: bool = True

    def check(self, event: "Event") -> None:
        event.rounds.get(self.round)
        event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        event.rounds.get(self.round).mark_absent(self)


@dataclass(frozen=True, slots=True)
class ByesRevalued(BaseFact):
    """Every win or loss with no game, past or to come, is now by this spread."""

    spread: int

    def apply(self, event: "Event") -> None:
        event.rounds.revalue_byes(self.spread)


@dataclass(frozen=True, slots=True)
class ByesRequested(BaseFact):
    """A player is to be left out of rounds that are still to come."""

    entrant: int
    rounds: tuple[int, ...]
    worth: Worth | None  # of each; none cancels the request

    def check(self, event: "Event") -> None:
        division = event.players.get(self.entrant).division
        if (first := min(self.rounds)) <= len(event.rounds.of_division(division)):
            remedy = "say what the missed round is worth, or forfeit the game"
            if not self.worth:
                remedy = "give them a game, or change what the round is worth"
            raise Refusal(f"Round {first} is already released: {remedy}.", "rounds")
        last = event.plan.rounds_for(division)
        if self.worth and max(self.rounds) > last and not event.plan.open_ended:
            raise Refusal(f"There is no round {max(self.rounds)}: the last is {last}.", "rounds")

    def apply(self, event: "Event") -> None:
        for number in self.rounds:
            requests = event.rounds.requested_byes.setdefault(number, {})
            if self.worth:
                requests[self.entrant] = self.worth
            else:
                requests.pop(self.entrant, None)


def valued(round: int, entrant: int, worth: Worth, bye_spread: int) -> Excused | Credited:
    """Return the fact that gives a round with no game its worth."""
    if worth == "half":
        return Credited(round, entrant, 0.5, 0)
    if worth == "loss":
        return Credited(round, entrant, 0.0, -bye_spread)
    return Excused(round, entrant, worth == "bye")


AbsenceFact = (
    Seated | Joined | Cancelled | Excused | Credited | Absent | ByesRevalued | ByesRequested
)
