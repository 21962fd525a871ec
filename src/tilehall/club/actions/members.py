"""Adding, renaming and merging members."""

from collections.abc import Sequence

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.club import Club
from tilehall.club.facts import CodeReplaced, Joined, Merged, Spelled, StatusSet, Unspelled
from tilehall.errors import Question, Refusal
from tilehall.names import read_name
from tilehall.prose import quoted
from tilehall.store.codes import new_code

MOST_MEMBERS = 20_000
MOST_SPELLINGS = 50


def newcomer(club: Club, name: str, guest: bool = False, child: bool = False) -> Joined:
    """Return the fact that makes somebody the next member."""
    if len(club.members.all) >= MOST_MEMBERS:
        raise Refusal(f"A club can have up to {MOST_MEMBERS:,} members.")
    return Joined(club.members.next_id, read_name(name), new_code(), guest, child)


@club_action
def add(
    club: Club, names: Sequence[str], guest: bool = False, child: bool = False, sure: bool = False
) -> Steps:
    for name in names:
        joined = newcomer(club, name, guest, child)
        if (known := club.members.spelled(joined.name)) and not sure:
            raise Question(f"{known[0].name} is in the club already. Is this somebody else?")
        yield joined


@club_action
def spell(club: Club, member: int, name: str, usual: bool = False) -> Steps:
    """Give a member another spelling, or make it their `usual` one."""
    who, name = club.members.get(member), read_name(name)
    known = club.members.spelled(name)
    if known and who not in known:
        raise Refusal(
            f"{quoted(name)} is how {known[0].name} is spelled: merge them if they are one person.",
            "name",
        )
    if len(who.spellings) >= MOST_SPELLINGS:
        raise Refusal(f"A member can have up to {MOST_SPELLINGS} spellings.", "name")
    if name != who.name and (usual or not known):
        yield Spelled(who.id, name, usual)


@club_action
def unspell(club: Club, member: int, name: str) -> Steps:
    who = club.members.get(member)
    if name not in who.spellings:
        raise Refusal(f"{who.name} has no other spelling {quoted(name)}.", "name")
    yield Unspelled(who.id, name)


@club_action
def set_status(
    club: Club,
    member: int,
    guest: bool | None = None,
    child: bool | None = None,
    left: bool | None = None,
) -> Steps:
    """Whatever is None stays as it is."""
    who = club.members.get(member)
    before = who.guest, who.child, who.left
    after = [
        old if new is None else new for old, new in zip(before, (guest, child, left), strict=True)
    ]
    if after != list(before):
        yield StatusSet(who.id, *after)


@club_action
def merge(club: Club, member: int, into: int) -> Steps:
    yield Merged(member, into)


@club_action
def replace_code(club: Club, member: int, code: str | None = None) -> Steps:
    yield CodeReplaced(club.members.get(member).id, code or new_code())
