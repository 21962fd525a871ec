"""The log of an event or a club: its entries, and every kind of fact that an event's may hold."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from tilehall.event.absences.facts import AbsenceFact
from tilehall.event.base_fact import BaseFact
from tilehall.event.hall.facts import Dismissed, FromAPhone, HallFact, Relinked
from tilehall.event.night.facts import CalledOff, NightFact, Seating
from tilehall.event.pairing.facts import Paired, PairingFact, Promised, Swapped
from tilehall.event.players.facts import CheckedIn, PlayerFact, Regrouped
from tilehall.event.playoffs.facts import PlayoffPlanned
from tilehall.event.prizes.facts import Drawn, PrizeFact
from tilehall.event.results.facts import ResultFact
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rulings.facts import Ruling
from tilehall.event.settings.facts import Language, Replanned
from tilehall.event.settings.plan import Plan
from tilehall.rules.options import Rules
from tilehall.words.dictionary import Dictionary


@dataclass(frozen=True, slots=True)
class Noted(BaseFact):
    """Something doubtful in an imported file."""

    text: str

    personal = ("text",)


@dataclass(frozen=True, slots=True)
class Erased(BaseFact):
    """Somebody's details were taken out of the earlier facts."""


@dataclass(frozen=True, slots=True)
class Undone(BaseFact):
    """An earlier entry is taken back. The event is then folded again without it."""

    entry: int


Fact = (
    Plan
    | Rules
    | Dictionary
    | Replanned
    | Language
    | PlayerFact
    | PairingFact
    | NightFact
    | PlayoffPlanned
    | AbsenceFact
    | TimerSet
    | ResultFact
    | Ruling
    | PrizeFact
    | HallFact
    | Noted
    | Erased
    | Undone
)

OnlyInRounds = Paired | Promised | Swapped | PlayoffPlanned | AbsenceFact | TimerSet | Regrouped
_PERMANENT = Plan, Drawn, Erased, Relinked, Dismissed


class Entry(NamedTuple):
    """One line of the history: the facts of one action, stored and undone together."""

    number: int  # from 1
    at: float
    facts: tuple[Any, ...]  # an event's or a club's

    @property
    def permanent(self) -> bool:
        """Whether it is never undone.

        A drawing of names could be repeated until the right one came out, a revoked link would
        work again, and a corrected timer would jump.
        """
        first = self.facts[0]
        corrected = isinstance(first, TimerSet) and first.corrected
        return corrected or isinstance(first, _PERMANENT) or getattr(first, "permanent", False)

    @property
    def from_a_phone(self) -> bool:
        first = self.facts[0]
        return isinstance(first, FromAPhone) or (
            isinstance(first, CheckedIn | Seating | CalledOff) and bool(first.by_phone)
        )


class Logged(ABC):
    """An event or a club as it stands: built from its log, or from the first entries of it."""

    def __init__(self, log: Sequence[Entry], upto: int | None = None) -> None:
        self.log = list(log)
        self.undone = undone_entries(log)

    @property
    def next_entry(self) -> int:
        return len(self.log) + 1

    def standing_facts(self) -> Iterator[Any]:
        """Yield the facts of every entry that has not been undone, in order."""
        for entry in self.log:
            if entry.number not in self.undone:
                yield from entry.facts

    @abstractmethod
    def check(self, fact: Any) -> None:
        """Raise a `Refusal` if a fact may not be added."""

    @abstractmethod
    def apply(self, fact: Any) -> None:
        """Change the state by a fact, which is taken on trust."""

    @abstractmethod
    def pass_over(self, undone: Any) -> None:
        """Record whatever must still be known of a fact that has been undone."""

    @abstractmethod
    def reuse(self, before: Self, changed: Entry) -> None:
        """Keep what was worked out `before` an entry was undone or put back, where it holds."""


def undone_entries(log: Sequence[Entry]) -> dict[int, int]:
    """Map each undone entry to the entry that undid it. An undo can itself be undone."""
    undone: dict[int, int] = {}
    for entry in reversed(log):
        if isinstance(fact := entry.facts[0], Undone) and entry.number not in undone:
            undone[fact.entry] = entry.number
    return undone
