"""Facts about prizes: names drawn on a tie, winners picked by hand, and past winners."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tilehall.event.base_fact import BaseFact
from tilehall.event.prizes.prize import Prize

if TYPE_CHECKING:
    from tilehall.event.event import Event


@dataclass(frozen=True, slots=True)
class Drawn(BaseFact):
    """Names tied for a prize, in the order that they came out of the hat."""

    order: tuple[int, ...]

    def apply(self, event: "Event") -> None:
        event.prizes.draws[frozenset(self.order)] = self.order


@dataclass(frozen=True, slots=True)
class Awarded(BaseFact):
    """The organiser's choice for a named prize; with no entrant, it is taken back."""

    prize: Prize
    entrant: int | None

    def check(self, event: "Event") -> None:
        if self.entrant is not None:
            event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        event.prizes.awarded.append(self)


@dataclass(frozen=True, slots=True)
class PastWinner:
    event: str  # its title
    year: int
    prize: Prize
    name: str  # as the public saw it then
    people: tuple[str, ...] = ()  # in full, so that each can be found and erased


@dataclass(frozen=True, slots=True)
class Remembered(BaseFact):
    """The winners of the earlier events that this one follows, the latest first."""

    winners: tuple[PastWinner, ...] = ()

    personal = ("winners",)

    def apply(self, event: "Event") -> None:
        event.prizes.past = self.winners
        event.players.remember_surnames(name for each in self.winners for name in each.people)
        event.names.forget()


PrizeFact = Drawn | Awarded | Remembered
