"""Who is entered: a player, or a team."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import ERASED, LONGEST_NAME, fold

MOST_RATING = 3_000
MOST_TABLE = 99_999
LONGEST_DIVISION = 40

_AND = re.compile(r" ?[&+/] ?| and ", flags=re.IGNORECASE)
_NOBODY = re.compile(r"n/?a|none|tb[acd]|solo|[-?]+", flags=re.IGNORECASE)
_SUFFIX = re.compile(r",? (?:[JS]r\.?|II|III|IV)$")
_WORD = re.compile(r"\w{2,}")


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


class Newcomer(NamedTuple):
    """Somebody about to be entered."""

    name: str
    division: str = ""
    profile: Profile = Profile()


def team(name: str, children: list[str], division: str, profile: Profile) -> Newcomer:
    """A team with no name of its own goes by its children's, and so does one named like that."""
    members = tuple(child for each in children for child in children_in(each))
    halves = children_in(name)
    if not members and len(halves) == 2 and all(" " in half for half in halves):
        name, members = "", tuple(halves)
    about = {"members": members, "team": bool(name)}
    return Newcomer(name or " & ".join(members), division, profile.changed(**about))


def children_in(text: str) -> list[str]:
    names = [] if _NOBODY.fullmatch(text.strip()) else _AND.split(text)
    return [name.strip() for name in names if name.strip()]


def discreet(name: str, profile: Profile) -> str:
    """Each child's first name and initial; or a team's own name, with no surname left in it."""
    if not profile.team:
        return " & ".join(map(first_and_initial, children_in(name))) or name
    return without_surnames(name, profile.members)


def without_surnames(text: str, children: Iterable[str]) -> str:
    surnames = {
        fold(word) for child in children for word in _WORD.findall(" ".join(_spoken(child)[1:]))
    }
    return _WORD.sub(lambda word: f"{word[0][0]}." if fold(word[0]) in surnames else word[0], text)


def first_and_initial(name: str) -> str:
    first, *rest = _spoken(name)
    return f"{first} {rest[-1][0].upper()}." if rest else first


def _spoken(name: str) -> list[str]:
    if name == ERASED:
        return [name]
    family, _, given = _SUFFIX.sub("", name).partition(",")
    return f"{given} {family}".split() or [name]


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
