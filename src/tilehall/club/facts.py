"""Every kind of fact in a club's log. Members and nights appear by id.

Each has the methods of an event's `BaseFact`, and its class name and fields are the file format.
"""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair
from tilehall.event.results.highlights import Highlights

if TYPE_CHECKING:
    from tilehall.club.club import Club

RankBy = Literal["share", "wins", "mean", "rating"]
GameKey = tuple[int, ...]  # says which game of its night it is, and sorts them in order of play


class Game(NamedTuple):
    key: GameKey
    members: Pair
    scores: Pair
    resigned: int | None = None  # 0 or 1, for the first member or the second
    highlights: tuple[Highlights, Highlights] | None = None


class Season(NamedTuple):
    """A season lasts until the next begins, and for a year at most."""

    starts: date
    name: str


class _Fact:
    __slots__ = ()

    personal: ClassVar[tuple[str, ...]] = ()
    permanent: ClassVar[bool] = False

    def check(self, club: "Club") -> None:
        pass

    def apply(self, club: "Club") -> None:
        raise NotImplementedError

    def pass_over(self, club: "Club") -> None:
        pass


@dataclass(frozen=True, slots=True)
class ClubSettings(_Fact):
    name: str
    rank_by: RankBy = "share"
    least_games: int = 10  # in a season, to be ranked

    def apply(self, club: "Club") -> None:
        club.settings = self


@dataclass(frozen=True, slots=True)
class Founded(_Fact):
    name: str

    permanent = True

    def apply(self, club: "Club") -> None:
        club.settings = ClubSettings(self.name)


@dataclass(frozen=True, slots=True)
class SeasonsSet(_Fact):
    seasons: tuple[Season, ...]  # in order

    def apply(self, club: "Club") -> None:
        club.seasons = self.seasons


@dataclass(frozen=True, slots=True)
class Joined(_Fact):
    member: int
    name: str = ""
    code: str = ""  # for their phone
    guest: bool = False
    child: bool = False

    personal = ("name", "code")

    def apply(self, club: "Club") -> None:
        club.members.join(self)

    def pass_over(self, club: "Club") -> None:
        club.members.remember(self)


@dataclass(frozen=True, slots=True)
class _AboutAMember(_Fact):
    member: int

    def check(self, club: "Club") -> None:
        club.members.get(self.member)


@dataclass(frozen=True, slots=True)
class Spelled(_AboutAMember):
    """A member has another spelling. If it is now their `usual` one, the old one is kept too."""

    name: str = ""
    usual: bool = False

    personal = ("name",)

    def apply(self, club: "Club") -> None:
        club.members.spell(self.member, self.name, self.usual)


@dataclass(frozen=True, slots=True)
class Unspelled(_AboutAMember):
    name: str = ""

    personal = ("name",)

    def apply(self, club: "Club") -> None:
        club.members.unspell(self.member, self.name)


@dataclass(frozen=True, slots=True)
class Numbered(_AboutAMember):
    """A member has this membership number, from a body that rates players."""

    membership: str = ""

    personal = ("membership",)

    def apply(self, club: "Club") -> None:
        if self.membership:
            club.members.get(self.member).memberships.add(self.membership)


@dataclass(frozen=True, slots=True)
class StatusSet(_AboutAMember):
    guest: bool
    child: bool
    left: bool  # and so is not listed for new nights

    def apply(self, club: "Club") -> None:
        member = club.members.get(self.member)
        member.guest, member.child, member.left = self.guest, self.child, self.left


@dataclass(frozen=True, slots=True)
class CodeReplaced(_AboutAMember):
    code: str = ""

    personal = ("code",)
    permanent = True

    def apply(self, club: "Club") -> None:
        club.members.replace_code(self.member, self.code)


@dataclass(frozen=True, slots=True)
class Merged(_AboutAMember):
    """Two members are one person, who goes by the second."""

    into: int

    def check(self, club: "Club") -> None:
        a, b = club.members.get(self.member), club.members.get(self.into)
        if a is b:
            raise Refusal("Choose two different members to merge.")
        for night in club.nights.values():
            if any({line.member, line.opponent} == {a.id, b.id} for line in night.lines):
                raise Refusal(
                    f"{a.name} and {b.name} played each other on {night.date}, "
                    "so they are two people."
                )

    def apply(self, club: "Club") -> None:
        for night in club.nights.values():
            night.forget_member(club.members.get(self.member).id)
        club.members.merge(self.member, self.into)


@dataclass(frozen=True, slots=True)
class NightSet(_Fact):
    """A night, or any other event whose games count for the club, is added or described anew."""

    night: int
    date: date
    title: str = ""
    source: str = ""  # tells where its games came from, so that they never come in twice
    path: str = ""  # of its event file, if it has one, from the club's folder

    personal = ("title", "path")

    def apply(self, club: "Club") -> None:
        club.set_night(self)

    def pass_over(self, club: "Club") -> None:
        club.ever_held.setdefault(self.night, self)


@dataclass(frozen=True, slots=True)
class _AboutANight(_Fact):
    night: int

    def check(self, club: "Club") -> None:
        club.night(self.night)


@dataclass(frozen=True, slots=True)
class NightRemoved(_AboutANight):
    def apply(self, club: "Club") -> None:
        del club.nights[self.night]


@dataclass(frozen=True, slots=True)
class Matched(_AboutANight):
    """Who the entrants of a night's event are."""

    members: tuple[Pair, ...]  # each entrant's id, and the member's

    def check(self, club: "Club") -> None:
        club.night(self.night)
        for _, member in self.members:
            club.members.get(member)

    def apply(self, club: "Club") -> None:
        club.nights[self.night].entrants.update(self.members)


@dataclass(frozen=True, slots=True)
class GamesSet(_AboutANight):
    """Games are added, replaced or taken away: by their source, or as a `correction` to it."""

    games: tuple[Game, ...]
    removed: tuple[GameKey, ...] = ()
    correction: bool = False

    def check(self, club: "Club") -> None:
        club.night(self.night)
        for game in self.games:
            a, b = map(club.members.get, game.members)
            if a is b:
                raise Refusal(f"{a.name} cannot be both players of one game.")

    def apply(self, club: "Club") -> None:
        club.nights[self.night].set_games(self)


@dataclass(frozen=True, slots=True)
class Followed(_AboutANight):
    """A night's event has been read as far as this entry of its history."""

    entry: int
    at: float  # when that was made, which tells it from another that a restore put in its place
    date: date  # the event's own, which the night need not have
    began: float = 0  # when its first result was entered
    english: bool = True  # whether all its tiles are

    def apply(self, club: "Club") -> None:
        club.nights[self.night].followed = self
        club.nights[self.night].dates.add(self.date)

    def pass_over(self, club: "Club") -> None:
        if self.night in club.nights:  # so that what was undone is not brought in again
            club.nights[self.night].followed = self


ClubFact = (
    Founded
    | ClubSettings
    | SeasonsSet
    | Joined
    | Spelled
    | Unspelled
    | Numbered
    | StatusSet
    | CodeReplaced
    | Merged
    | NightSet
    | NightRemoved
    | Matched
    | GamesSet
    | Followed
)
