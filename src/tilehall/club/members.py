"""A club's members, under all their spellings."""

from collections import defaultdict
from dataclasses import dataclass, field

from tilehall.club.facts import Joined
from tilehall.errors import Refusal
from tilehall.names import ERASED, words


@dataclass(slots=True, eq=False)
class Member:
    id: int  # never used again, even after an undo
    name: str
    code: str
    guest: bool  # whose games count, but who is not ranked
    child: bool
    left: bool = False
    spellings: list[str] = field(default_factory=list)  # besides the usual one
    memberships: set[str] = field(default_factory=set)  # their numbers, with rating bodies

    @property
    def erased(self) -> bool:
        return self.name == ERASED


def spelling_key(name: str) -> str:
    """Reduce a name so that "ABLE, Ann" and "Ann Able" are the same."""
    family, _, given = name.partition(",")
    return " ".join(words(f"{given} {family}"))


class Members:
    def __init__(self) -> None:
        self.all: dict[int, Member] = {}
        self.names: dict[int, str] = {}  # of everyone who ever joined, for the history
        self.revoked: set[str] = set()  # codes
        self.ids: dict[int, int] = {}  # each id, and that of the member whom it now stands for
        self._by_spelling: dict[str, list[Member]] | None = None

    @property
    def next_id(self) -> int:
        return max(self.names, default=0) + 1

    def get(self, id: int) -> Member:
        """Return a member, or whoever they were merged into."""
        if id not in self.ids:
            raise Refusal("That member is no longer in the club: look at the list again.")
        return self.all[self.ids[id]]

    def spelled(self, name: str) -> list[Member]:
        """List those who have this spelling, whatever its case, accents and punctuation."""
        if self._by_spelling is None:
            self._by_spelling = defaultdict(list)
            for member in self.all.values():
                for key in set(map(spelling_key, {member.name, *member.spellings} - {ERASED})):
                    self._by_spelling[key].append(member)
        return self._by_spelling.get(spelling_key(name), [])

    def join(self, fact: Joined) -> None:
        self.remember(fact)
        self.ids[fact.member], self._by_spelling = fact.member, None
        self.all[fact.member] = Member(fact.member, fact.name, fact.code, fact.guest, fact.child)

    def remember(self, fact: Joined) -> None:
        self.names[fact.member] = fact.name

    def spell(self, id: int, name: str, usual: bool = False) -> None:
        member = self.get(id)
        if usual:
            member.name, name = name, member.name
            self.names[member.id] = member.name
        spellings = dict.fromkeys([*member.spellings, name])
        member.spellings = [each for each in spellings if each and each != member.name]
        self._by_spelling = None

    def unspell(self, id: int, name: str) -> None:
        member = self.get(id)
        member.spellings = [each for each in member.spellings if each != name]
        self._by_spelling = None

    def replace_code(self, id: int, code: str) -> None:
        member = self.get(id)
        self.revoked.add(member.code)
        member.code = code

    def merge(self, id: int, into: int) -> None:
        gone, member = self.all.pop(self.get(id).id), self.get(into)
        self.ids |= {each: member.id for each, now in self.ids.items() if now == gone.id}
        member.guest, member.left = member.guest and gone.guest, member.left and gone.left
        member.child = member.child or gone.child
        member.memberships |= gone.memberships
        for name in (gone.name, *gone.spellings):
            self.spell(member.id, name)
