"""Facts about a night: who sat down together, what was called off, and whose club it is."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair, Seats
from tilehall.event.rounds.checks import game_between

if TYPE_CHECKING:
    from tilehall.event.event import Event

MOST_GAMES = 5_000


@dataclass(frozen=True, slots=True)
class Seating(BaseFact):
    """Games that began together. They make up a round, whose number is never used again."""

    round: int
    games: tuple[Pair, ...]
    tables: tuple[int, ...]
    starters: tuple[int, ...] = ()
    left_waiting: tuple[int, ...] = ()
    over: bool = False  # played without being seated, and known only by its result
    by_phone: int = 0  # the player whose phone started it

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(player for game in self.games for player in game)

    def check(self, event: "Event") -> None:
        event.plan.pace.need_a_night()
        if len(event.night.games) + len(self.games) > MOST_GAMES:
            raise Refusal(f"A night can have at most {MOST_GAMES:,} games: start another.")
        seen = set()
        for player in map(event.players.get, self.players):
            name = event.names.label(player.id)
            if player.id in seen:
                raise Refusal(f"{name} is named twice: give different players.")
            if player.ejected and not self.over:
                raise Refusal(f"{name} was ejected, and cannot play again tonight.")
            seen.add(player.id)

    def apply(self, event: "Event") -> None:
        event.night.add(event.rounds.add_seating(self), self.left_waiting)
        if self.by_phone:
            event.night.from_phones[self.round] = self.by_phone

    def pass_over(self, event: "Event") -> None:
        event.rounds.reach(self.round)


@dataclass(frozen=True, slots=True)
class CalledOff(BaseFact):
    """A seated game will not be finished, and counts for nothing."""

    round: int
    players: Seats
    by_phone: int = 0

    def check(self, event: "Event") -> None:
        event.plan.pace.need_a_night()
        if (game := game_between(event, event.rounds.get(self.round), self.players)).outcomes:
            raise Refusal(f"Table {game.table} has its result: correct that, or undo it.")

    def apply(self, event: "Event") -> None:
        event.night.remove(event.rounds.game(self.round, self.players))
        event.rounds.remove_table(self.round, self.players)


@dataclass(frozen=True, slots=True)
class InClub(BaseFact):
    """The event was started in a club, with its members entered."""

    path: str  # of the club's file, from the event's folder

    def apply(self, event: "Event") -> None:
        event.night.club = self.path


NightFact = Seating | CalledOff | InClub
