"""Who is entered: a player, or a team."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.players.facts import Profile
from tilehall.names import LONGEST_NAME

MOST_RATING = 3_000
MOST_TABLE = 99_999
LONGEST_DIVISION = 40

_AND = re.compile(r" ?[&+/] ?| and ", flags=re.IGNORECASE)
_DIVISION_WORD = re.compile(r"^(?:div|division|section)\b\W*| division$", flags=re.IGNORECASE)
_NOBODY = re.compile(r"n/?a|none|tb[acd]|solo|[-?]+", flags=re.IGNORECASE)


@dataclass(slots=True, eq=False)
class Entrant:
    id: int  # never used again, even after an undo
    division: str
    number: int  # the one that people see, within the division
    name: str
    stand_in: bool
    profile: Profile = field(default=Profile())
    here: bool = True
    withdrawn: bool = False
    absence_spread: int = 0  # for each round after withdrawing
    absence_win: float | None = None  # 1 or 0, if those rounds count as wins or as losses
    ejected: bool = False

    @property
    def playing(self) -> bool:
        return self.here and not self.withdrawn and not self.ejected


class Newcomer(NamedTuple):
    """Somebody about to be entered."""

    name: str
    division: str = ""
    profile: Profile = Profile()


def team(name: str, children: list[str], division: str, profile: Profile) -> Newcomer:
    """Make a team from its name and its children's names.

    A team with no name of its own goes by its children's, and so does one named like that.
    """
    members = tuple(child for each in children for child in children_in(each))
    halves = children_in(name)
    if not members and len(halves) == 2 and all(" " in half for half in halves):
        name, members = "", tuple(halves)
    profile = profile.changed(members=members, team=bool(name))
    return Newcomer(name or " & ".join(members), division, profile)


def children_in(text: str) -> list[str]:
    """Split "Ann Able & Bo Baker" into its names. A filler such as "n/a" holds none."""
    names = [] if _NOBODY.fullmatch(text.strip()) else _AND.split(text)
    return [name.strip() for name in names if name.strip()]


def check_profile(profile: Profile, team_size: int) -> None:
    if not 0 <= profile.rating <= MOST_RATING:
        raise Refusal(f"A rating is from 0, for unrated, to {MOST_RATING:,}.", "rating")
    if not 0 <= profile.table <= MOST_TABLE:
        raise Refusal(f"A table's number is from 1 to {MOST_TABLE:,}.", "table")
    if profile.games is not None and not 0 <= profile.games < 1_000_000:
        raise Refusal("Give the number of rated games played before this event.", "games")
    if len(profile.members) > team_size:
        raise Refusal(f"A team has at most {team_size} players.", "members")
    for name in ("school", "membership", "prize_class", "age"):
        if len(getattr(profile, name)) > LONGEST_NAME:
            raise Refusal(f"This can have at most {LONGEST_NAME} characters.", name)


def bare_division(typed: str) -> str:
    """Take the name out of "Div. B" or "Open division"."""
    return _DIVISION_WORD.sub("", typed.strip()) or typed.strip()


def full_division(name: str) -> str:
    """Write "B" as "Division B", and leave "Open division" as it is."""
    return name if "division" in name.lower() else f"Division {name}"


def bare_class(typed: str) -> str:
    """Take the name out of "Class B"."""
    return re.sub(r"(?i)^class\W+(?=\w)", "", typed)
