"""How members are named, to the secretary and in public, and found from what somebody typed."""

from difflib import get_close_matches

from tilehall.club.club import Club, cached_for_club
from tilehall.club.members import Member, spelling_key
from tilehall.errors import Refusal
from tilehall.event.players.lookup import NUMBER
from tilehall.event.players.privacy import Surnames, name_parts, public_children
from tilehall.event.players.public_names import told_apart
from tilehall.names import tidy_name, words
from tilehall.prose import listing, quoted


@cached_for_club
def full_names(club: Club) -> dict[int, str]:
    """Name each member in full, with their number if the name is shared. Some may be children."""
    return told_apart({id: each.name for id, each in club.members.all.items()}, " #{}".format)


@cached_for_club
def public_names(club: Club) -> dict[int, str]:
    """Name each member for the public, which sees a child's given name and an initial."""
    names = {
        id: public_children([each.name]) or "Member" if each.child else each.name
        for id, each in club.members.all.items()
    }
    return told_apart(names, " #{}".format)


def public(club: Club, text: str) -> str:
    """Make free text fit for the public, by cutting each child's surname to its initial."""
    return _surnames(club).hidden_in(text)


@cached_for_club
def _surnames(club: Club) -> Surnames:
    children = (each for each in club.members.all.values() if each.child)
    names = (name for each in children for name in (each.name, *each.spellings))
    return Surnames(word for name in names for word in name_parts(name)[1])


def find_member(club: Club, text: str) -> Member:
    """Find a member by any of their spellings, by number, or by words that only they have."""
    text, everyone = tidy_name(text), club.members.all
    if not text:
        raise Refusal("A member's name is missing.", "name")
    if (number := NUMBER.fullmatch(text.rpartition(" #")[2])) and int(number[1]) in everyone:
        return everyone[int(number[1])]
    typed = set(words(text))
    found = club.members.spelled(text) or [
        each
        for each in everyone.values()
        if typed and any(typed <= set(words(name)) for name in (each.name, *each.spellings))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        names = listing((full_names(club)[each.id] for each in found), "or")
        raise Refusal(f"{quoted(text)} could be {names}: say which.", "name")
    by_key = {spelling_key(each.name): each.name for each in everyone.values()}
    close = get_close_matches(spelling_key(text), by_key, n=1, cutoff=0.7)
    advice = f"did you mean {by_key[close[0]]}?" if close else "check the list of members."
    raise Refusal(f"No member is called {quoted(text)}: {advice}", "name")
