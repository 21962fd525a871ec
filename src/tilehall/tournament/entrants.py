"""Who is entered: a player, or a team."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import ERASED, LONGEST_NAME

MOST_RATING = 3_000
MOST_TABLE = 99_999
LONGEST_DIVISION = 40

_AND = re.compile(r" ?[&+/] ?| and ", flags=re.IGNORECASE)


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
    ejected: bool = False

    @property
    def playing(self) -> bool:
        return self.here and not self.withdrawn and not self.ejected

    @property
    def discreet_name(self) -> str:
        """A team's own name, or else each child's first name and initial."""
        if self.profile.team:
            return self.name
        return " & ".join(map(first_and_initial, children_in(self.name)))


class Newcomer(NamedTuple):
    """Somebody about to be entered."""

    name: str
    division: str = ""
    profile: Profile = Profile()


def team(name: str, children: list[str], division: str, profile: Profile) -> Newcomer:
    """A team with no name of its own goes by its children's."""
    members = tuple(child for each in children for child in children_in(each))
    about = {"members": members, "team": bool(name)}
    return Newcomer(name or " & ".join(members), division, profile.changed(**about))


def children_in(text: str) -> list[str]:
    return [name.strip() for name in _AND.split(text) if name.strip()]


def first_and_initial(name: str) -> str:
    family, _, given = name.partition(",")
    first, *rest = f"{given} {family}".split() or [name]
    return f"{first} {rest[-1][0].upper()}." if rest and name != ERASED else name


def check_profile(profile: Profile, team_size: int) -> None:
    if not 0 <= profile.rating <= MOST_RATING:
        raise Refusal(f"A rating is from 0, for unrated, to {MOST_RATING:,}.", "rating")
    if not 0 <= profile.table <= MOST_TABLE:
        raise Refusal(f"A table's number is from 1 to {MOST_TABLE:,}.", "table")
    if profile.games is not None and not 0 <= profile.games < 1_000_000:
        raise Refusal("Give the number of rated games played before this event.", "games")
    if len(profile.members) > team_size:
        raise Refusal(f"A team has at most {team_size} players.", "members")
    for name in ("school", "membership", "prize_class"):
        if len(getattr(profile, name)) > LONGEST_NAME:
            raise Refusal(f"This can have at most {LONGEST_NAME} characters.", name)
