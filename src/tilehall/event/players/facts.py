"""Facts about entrants: who entered, their details, and who left."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact

if TYPE_CHECKING:
    from tilehall.event.event import Event

ONLY_DIVISION = "A"


@dataclass(frozen=True, slots=True)
class Entered(BaseFact):
    entrant: int
    number: int
    name: str
    stand_in: bool = False
    code: str = ""  # of their private link
    division: str = ONLY_DIVISION

    personal = ("name", "code")

    def check(self, event: "Event") -> None:
        event.players.check_entry(self)

    def apply(self, event: "Event") -> None:
        event.players.enter(self)
        event.names.forget()
        event.hall.link(self.entrant, self.code)

    def pass_over(self, event: "Event") -> None:
        event.players.remember_undone(self)
        event.names.forget()


@dataclass(frozen=True, slots=True)
class Profile(BaseFact):
    """All that is known of an entrant beyond the name, in place of any earlier profile."""

    entrant: int = 0
    team: bool = False  # whether the name is a team's own, and so names no child
    may_show: bool = False  # the director has said that the team's name holds no child's surname
    doubtful: bool = False  # its name seems to hold the surname of a child who was not entered
    adult: bool = False  # and so named in full, even where children's names are kept back
    members: tuple[str, ...] = ()
    school: str = ""
    rating: int = 0
    games: int | None = None  # rated ones, before this event
    membership: str = ""
    prize_class: str = ""
    table: int = 0  # for someone who cannot move
    filed_as: str = ""  # "Able, Ann", where that is how the name came
    tags: str = ""  # from tsh, to be written back
    age: str = ""  # or a year of school or a group's name, as it was given; for the desk alone

    personal = ("members", "school", "membership", "filed_as", "tags", "age")

    def changed(self, **changes: Any) -> "Profile":
        return replace(self, **changes)

    def check(self, event: "Event") -> None:
        event.players.check_profile(self, max(2, event.rules.team_size))

    def apply(self, event: "Event") -> None:
        event.players.change_profile(self)
        event.names.forget()

    def pass_over(self, event: "Event") -> None:
        event.players.remember_undone(self)
        event.names.forget()


@dataclass(frozen=True, slots=True)
class Regrouped(BaseFact):
    """Entrants were moved to other divisions, with new entry numbers."""

    places: tuple[tuple[int, str, int], ...]  # an entrant, their division, and their number in it

    def check(self, event: "Event") -> None:
        places = {id: (each.division, each.number) for id, each in event.players.entrants.items()}
        for id, division, number in self.places:
            if event.rounds.has_taken_part(event.players.get(id).id):
                raise Refusal(
                    f"{event.names.label(id)} has been paired, so stays in that division.",
                    "division",
                )
            event.players.check_division(division)
            places[id] = division, number
        if len(set(places.values())) < len(places):
            raise Refusal("That entry number is taken.")

    def apply(self, event: "Event") -> None:
        event.players.regroup(self)
        event.names.forget()


@dataclass(frozen=True, slots=True)
class Renamed(BaseFact):
    entrant: int
    name: str

    personal = ("name",)

    def check(self, event: "Event") -> None:
        event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        event.players.rename(self.entrant, self.name)
        event.names.forget()


@dataclass(frozen=True, slots=True)
class CheckedIn(BaseFact):
    entrant: int
    here: bool
    by_phone: bool = False

    def check(self, event: "Event") -> None:
        event.players.get(self.entrant)

    def apply(self, event: "Event") -> None:
        event.players.get(self.entrant).here = self.here


@dataclass(frozen=True, slots=True)
class Removed(BaseFact):
    entrant: int

    def check(self, event: "Event") -> None:
        if event.rounds.has_taken_part(event.players.get(self.entrant).id):
            name = event.names.label(self.entrant)
            raise Refusal(f"{name} has been paired, so cannot be removed: withdraw them instead.")

    def apply(self, event: "Event") -> None:
        event.players.remove(self.entrant)
        event.names.forget()
        event.hall.unlink(self.entrant)


@dataclass(frozen=True, slots=True)
class Withdrew(BaseFact):
    entrant: int
    spread: int = 0  # for each later round, which is then a loss or a win
    losses: bool = False  # whether later rounds are losses, even by no spread

    def check(self, event: "Event") -> None:
        if event.players.get(self.entrant).withdrawn:
            raise Refusal(f"{event.names.label(self.entrant)} has already withdrawn.")

    def apply(self, event: "Event") -> None:
        entrant = event.players.get(self.entrant)
        entrant.withdrawn, entrant.absence_spread = True, self.spread
        if self.spread > 0:
            entrant.absence_win = 1.0
        elif self.spread < 0 or self.losses:
            entrant.absence_win = 0.0
        else:
            entrant.absence_win = None


@dataclass(frozen=True, slots=True)
class Returned(BaseFact):
    entrant: int

    def check(self, event: "Event") -> None:
        if not event.players.get(self.entrant).withdrawn:
            raise Refusal(f"{event.names.label(self.entrant)} has not withdrawn.")

    def apply(self, event: "Event") -> None:
        entrant = event.players.get(self.entrant)
        entrant.withdrawn, entrant.absence_spread, entrant.absence_win = False, 0, None


PlayerFact = Entered | Profile | Renamed | Regrouped | CheckedIn | Removed | Withdrew | Returned
