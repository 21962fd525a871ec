"""Names that may be one person's: "Ann Able", "Anne Able", "A. Able", "Able Ann" and "Ann"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from anyascii import anyascii

from tilehall.club.club import Club, cached_for_club
from tilehall.club.members import Member, spelling_key
from tilehall.names import ERASED

MOST_SUGGESTIONS = 5

_TOU_LETTERS = 20  # to which a TOU file cuts a name
_LONGEST_COMPARED = 40
_MOST_IN_COMMON = 50  # a likeness that so many share tells nothing


class Lookalikes:
    """An index of members, in which each name is filed under a few keys, so none are compared."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._filed: defaultdict[str, dict[int, Member]] = defaultdict(dict)
        for member in members:
            for name in (member.name, *member.spellings):
                for key in _keys(name)[0]:
                    self._filed[key][member.id] = member

    def of(self, name: str) -> list[Member]:
        """List the members whom a name may mean, the likeliest first."""
        found: dict[int, Member] = {}
        for key in _keys(name)[1]:
            if len(sharing := self._filed.get(key, {})) <= _MOST_IN_COMMON:
                found |= sharing
        return list(found.values())


def alike(name: str, member: Member) -> bool:
    sought = set(_keys(name)[1])
    return any(sought.intersection(_keys(each)[0]) for each in (member.name, *member.spellings))


@cached_for_club
def likely_duplicates(club: Club) -> list[tuple[Member, Member]]:
    """List the pairs of members who may be one person, with the later to join first.

    Two who have played each other, or have different membership numbers, are two people.
    """
    everyone = club.members.all
    index = Lookalikes(everyone.values())
    pairs = {
        (max(member.id, other.id), min(member.id, other.id))
        for member in everyone.values()
        for name in (member.name, *member.spellings)
        for other in index.of(name)[: MOST_SUGGESTIONS + 1]
        if other is not member and not numbers_differ(member.memberships, other.memberships)
    }
    if pairs:
        pairs -= {(line.member, line.opponent) for n in club.nights.values() for line in n.lines}
    return [(everyone[a], everyone[b]) for a, b in sorted(pairs, reverse=True)]


def numbers_differ(ours: set[str], theirs: set[str]) -> bool:
    return bool(ours and theirs) and not ours & theirs


@lru_cache(maxsize=50_000)
def _keys(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the keys that a name is filed under, and those under which its likes are sought."""
    words = spelling_key(anyascii(name)).split()
    if not words or name == ERASED:
        return (), ()
    whole = "".join(words)[:_LONGEST_COMPARED]
    both = [whole, "".join(sorted(words)), f"cut {' '.join(words)[:_TOU_LETTERS].strip()}"]
    if len(words) > 1:
        both.append(words[0] + words[-1])
    if len(whole) > 4:  # two names that differ by one slip are the same with a letter dropped
        both += (whole[:at] + whole[at + 1 :] for at in range(len(whole)) if whole[at].isalpha())
    short, own = list(_shortenings(words)), f"{words[0]} {words[-1]}" if words[1:] else whole
    filed = (*both, f"is {own}", *(f"from {each}" for each in short))
    return filed, (*both, f"from {own}", *(f"is {each}" for each in short))


def _shortenings(words: list[str]) -> Iterator[str]:
    """Yield what "Anna Able" may be cut to: "Ann Able", "A Able", "Anna A", "Anna" and "Able"."""
    if len(words) > 1:
        given, family = words[0][:_LONGEST_COMPARED], words[-1]
        yield from (f"{given[:length]} {family}" for length in range(len(given) - 1, 0, -1))
        yield from (f"{given} {family[0]}", given, family)
