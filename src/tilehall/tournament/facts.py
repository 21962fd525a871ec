"""What can happen in an event. These are stored, so their names and fields are the file format.

Entrants appear by id. A `revision` counts the earlier changes to the same round or game: it ties
a fact to exactly what it was decided on.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilehall.rules.options import Rules
from tilehall.tournament.messages import FromAPhone, Message
from tilehall.tournament.plan import Plan
from tilehall.words.dictionary import Dictionary

Pair = tuple[int, int]
RulingKind = Literal["warning", "penalty", "ejection"]


@dataclass(frozen=True, slots=True)
class Replanned:
    setting: str
    value: int | str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Entered:
    entrant: int
    number: int
    name: str
    stand_in: bool = False
    code: str = ""  # of their private link


@dataclass(frozen=True, slots=True)
class Renamed:
    entrant: int
    name: str


@dataclass(frozen=True, slots=True)
class CheckedIn:
    entrant: int
    here: bool
    by_phone: bool = False


@dataclass(frozen=True, slots=True)
class Removed:
    entrant: int


@dataclass(frozen=True, slots=True)
class Withdrew:
    entrant: int


@dataclass(frozen=True, slots=True)
class Returned:
    entrant: int


@dataclass(frozen=True, slots=True)
class Paired:
    """A draft of the next round, in place of any earlier draft."""

    round: int
    tables: tuple[Pair, ...]
    byes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Swapped:
    round: int
    revision: int
    players: Pair


@dataclass(frozen=True, slots=True)
class Released:
    round: int
    revision: int


@dataclass(frozen=True, slots=True)
class Seated:
    """An extra table. For each player it counts for a round in which they have had no game."""

    round: int
    table: int
    players: Pair
    counts_for: Pair


@dataclass(frozen=True, slots=True)
class Excused:
    """Whether a missed round counts as a bye."""

    round: int
    entrant: int
    bye: bool


@dataclass(frozen=True, slots=True)
class TimerSet:
    round: int
    seconds: float  # left on the timer
    running_since: float | None

    def left(self, now: float) -> float:
        return self.seconds - (0 if self.running_since is None else now - self.running_since)


@dataclass(frozen=True, slots=True)
class Result:
    round: int
    revision: int
    players: Pair
    scores: Pair  # final
    leftovers: Pair = (0, 0)  # the part of each score that came after the last turn
    resigned: int | None = None
    record: str = ""  # GCG

    def same_as(self, other: "Result") -> bool:
        scores = self.scores if self.players == other.players else self.scores[::-1]
        return scores == other.scores and self.resigned == other.resigned


@dataclass(frozen=True, slots=True)
class Forfeit:
    round: int
    revision: int
    players: Pair
    losers: tuple[int, ...]
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Ruling:
    entrant: int
    kind: RulingKind
    points: int = 0
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Drawn:
    """Names tied for a prize, in the order that they came out of the hat."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Erased:
    """Somebody's details were taken out of the earlier facts."""


@dataclass(frozen=True, slots=True)
class Undone:
    entry: int


Fact = (
    Plan
    | Rules
    | Dictionary
    | Replanned
    | Entered
    | Renamed
    | CheckedIn
    | Removed
    | Withdrew
    | Returned
    | Paired
    | Swapped
    | Released
    | Seated
    | Excused
    | TimerSet
    | Result
    | Forfeit
    | Ruling
    | Drawn
    | Erased
    | Undone
    | Message
)


class Entry(NamedTuple):
    """One line of the history: the facts of one action, stored and undone together."""

    number: int  # from 1
    at: float
    facts: tuple[Fact, ...]

    @property
    def permanent(self) -> bool:
        """A draw cannot be undone, or it could be repeated until the right name came out."""
        return isinstance(self.facts[0], Plan | Drawn | Erased)

    @property
    def from_a_phone(self) -> bool:
        first = self.facts[0]
        return isinstance(first, FromAPhone) or (isinstance(first, CheckedIn) and first.by_phone)
