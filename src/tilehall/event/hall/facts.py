"""Facts that pass between the desk and the hall.

A sign-up, a guest or a call has the number of the entry that made it. A `token` comes from the
phone, so that what is sent twice counts once.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair, Seats
from tilehall.event.results.highlights import Highlights
from tilehall.event.rounds.checks import game_between

if TYPE_CHECKING:
    from tilehall.event.event import Event

Job = Literal["helper", "station"]


@dataclass(frozen=True, slots=True)
class SignedUp(BaseFact):
    number: int
    name: str
    contact: str = ""
    code: str = ""

    personal = ("name", "contact", "code")

    def apply(self, event: "Event") -> None:
        event.hall.sign_up(self)


@dataclass(frozen=True, slots=True)
class Decided(BaseFact):
    """The decision on a sign-up: it is this entrant, or with no entrant, it is turned down."""

    sign_up: int
    entrant: int | None

    def check(self, event: "Event") -> None:
        event.hall.applicant(self.sign_up)
        if self.entrant is not None:
            event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        applicant = event.hall.applicants.pop(self.sign_up)
        if self.entrant is not None:
            event.hall.link(self.entrant, applicant.code)
            event.hall.contacts[self.entrant] = applicant.contact


@dataclass(frozen=True, slots=True)
class Relinked(BaseFact):
    """A player's new code, in place of all that they had."""

    entrant: int
    code: str = ""

    personal = ("code",)

    def check(self, event: "Event") -> None:
        event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        event.hall.relink(self.entrant, self.code)


@dataclass(frozen=True, slots=True)
class Invited(BaseFact):
    """A link that was made for a helper or a word judge station."""

    number: int
    job: Job
    name: str
    code: str

    personal = ("name", "code")

    def apply(self, event: "Event") -> None:
        event.hall.invite(self)


@dataclass(frozen=True, slots=True)
class Dismissed(BaseFact):
    """The revoking of a helper's or a station's link."""

    guest: int

    def check(self, event: "Event") -> None:
        if self.guest not in event.hall.guests:
            raise Refusal("That link has been revoked already.")

    def apply(self, event: "Event") -> None:
        event.hall.dismiss(self.guest)


@dataclass(frozen=True, slots=True)
class AtATable(BaseFact):
    """What one side's phone sends about its game."""

    round: int
    players: Seats
    sender: int
    token: str

    def check(self, event: "Event") -> None:
        game_between(event, event.rounds.get(self.round), self.players)

    def pass_over(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)


@dataclass(frozen=True, slots=True)
class Reported(AtATable):
    """One side's slip, in the table's own order. To confirm a slip is to report the same."""

    scores: Seats  # final
    leftovers: Seats = (0, 0)
    overtime: Seats = (0, 0)
    resigned: int | None = None
    record: str = ""
    # As typed, to total the slip again if the clock's overtime comes later. Format 1 has neither.
    racks: tuple[str, ...] = ("", "")
    times: tuple[str, ...] | None = None  # an empty one is taken from the clock
    highlights: tuple[Highlights, ...] = ()  # which two slips need not agree on

    personal = ("record", "highlights")

    @property
    def before(self) -> Seats:
        """The scores before leftover tiles and overtime."""
        sides = zip(self.scores, self.leftovers, self.overtime, strict=True)
        return tuple(score - leftovers - overtime for score, leftovers, overtime in sides)

    def agrees_with(self, other: "Reported") -> bool:
        return (self.scores, self.resigned) == (other.scores, other.resigned)

    def apply(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)
        event.rounds.game(self.round, self.players).hear(self, len(event.hall.tokens))


@dataclass(frozen=True, slots=True)
class Disputed(AtATable):
    """One side's word that the other's slip is wrong."""

    def apply(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)
        event.rounds.game(self.round, self.players).hear(self, len(event.hall.tokens))


@dataclass(frozen=True, slots=True)
class Clocked(AtATable):
    """The overtime on the clock that one side's phone keeps, in the table's own order."""

    seconds_over: Pair

    def apply(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)
        event.rounds.game(self.round, self.players).clocked.append(self)


@dataclass(frozen=True, slots=True)
class Called(BaseFact):
    """A call for the director or, with words, a challenge, which a list may settle at once."""

    number: int
    players: tuple[int, ...]  # the caller, and then any opponents
    round: int | None
    table: int | None
    token: str
    words: tuple[str, ...] = ()
    good: bool | None = None

    def apply(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)
        event.hall.call(self)

    def pass_over(self, event: "Event") -> None:
        event.hall.tokens.add(self.token)


@dataclass(frozen=True, slots=True)
class Answered(BaseFact):
    """An official's answer to a call, with the verdict if it was a challenge."""

    call: int
    good: bool | None = None
    corrects: bool = False  # a verdict that was given already

    def check(self, event: "Event") -> None:
        if self.corrects:
            call = event.hall.calls.get(self.call)
            if not call or call.good in (None, self.good):
                raise Refusal("That verdict has just changed: look at it again.")
        elif self.call not in event.hall.calling:
            raise Refusal("That call has been answered already.")

    def apply(self, event: "Event") -> None:
        event.hall.answer(self.call, self.good)


@dataclass(frozen=True, slots=True)
class Announced(BaseFact):
    text: str = ""  # empty takes the last one down

    personal = ("text",)

    def apply(self, event: "Event") -> None:
        event.hall.announcement = self.text


@dataclass(frozen=True, slots=True)
class Presented(BaseFact):
    """How many prizes the wall has shown, from the lowest up; or None, for no prize-giving."""

    prizes: int | None

    def apply(self, event: "Event") -> None:
        event.hall.presented = self.prizes


FromATable = Reported | Disputed | Clocked | Called
FromAPhone = SignedUp | FromATable
AboutNobody = SignedUp | Invited | Dismissed | Announced | Presented  # no entrant's page changes
ToTheHall = Decided | Relinked | Invited | Dismissed | Answered | Announced | Presented
HallFact = FromAPhone | ToTheHall
