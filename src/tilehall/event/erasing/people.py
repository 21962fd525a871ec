"""The people whom an event names, each with an id of their own."""

from collections.abc import Iterator
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.hall.facts import Invited, SignedUp
from tilehall.event.players.entrants import children_in
from tilehall.event.players.facts import Entered, Profile, Renamed
from tilehall.event.prizes.facts import Remembered
from tilehall.names import ERASED, fold, tidy_name, words
from tilehall.prose import listing, quoted


class Person(NamedTuple):
    id: str  # an entry number such as 7, 7a for a child in that team, or s12 for a sign-up or guest
    name: str
    about: str  # what tells them from a namesake
    entrant: int = 0  # their own id, or their team's
    child: bool = False
    entry: int = 0  # of the history, which made their sign-up or link

    @property
    def gone(self) -> bool:
        """Whether only the history still names them."""
        return not (self.entrant or self.entry)

    def __str__(self) -> str:
        return f"{self.name} #{self.id} ({self.about})"


def people(event: Event) -> list[Person]:
    """List entrants, the children in teams, those waiting or helping, and those who have gone."""
    found = list(_present(event))
    known = {fold(each.name) for each in found} | {fold(ERASED)}
    for id, name in _ever_named(event):
        if fold(name) not in known and id not in event.players.entrants:
            known.add(fold(name))
            found.append(Person(f"x{len(known)}", name, "no longer in the event"))
    return [each for each in found if each.name != ERASED]


def find_person(event: Event, typed: str, division: str | None = None) -> Person | None:
    """Find one person by id, by full name, or by words of a name that nobody else has."""
    text, only = fold(tidy_name(typed)), event.players.only(division)
    everyone = [
        each
        for each in people(event)
        if not (only and each.entrant) or event.players.entrants[each.entrant].division == only
    ]
    found = _matching(everyone, text)
    # A team of one child, or one with no name of its own, is not a second person of that name.
    children = {each.entrant for each in found if each.child}
    found = [each for each in found if each.child or each.entrant not in children]
    if len(found) > 1:
        choices = listing(found, "or", most=12)
        raise Refusal(f"{quoted(typed)} could be {choices}: say which, by the id after #.")
    return next(iter(found), None)


def children_of(event: Event, id: int) -> tuple[str, ...]:
    entrant = event.players.anyone(id)
    if entrant.profile.members or entrant.profile.team or not event.plan.teams:
        return entrant.profile.members
    return tuple(children_in(entrant.name))


def _matching(everyone: list[Person], text: str) -> list[Person]:
    """List those whom the text could mean: by id, or else by full name, or else by its words."""
    name, _, id = (part.strip() for part in text.partition("#"))
    if id:
        return [each for each in everyone if fold(each.id) == id and name in ("", fold(each.name))]
    if by_id := [each for each in everyone if fold(each.id) == name]:
        return by_id
    if by_name := [each for each in everyone if fold(each.name) == name]:
        return by_name
    wanted = set(words(name))
    return [each for each in everyone if wanted and wanted <= set(words(each.name))]


def _present(event: Event) -> Iterator[Person]:
    for id, entrant in event.players.entrants.items():
        number, school = event.players.number(id), entrant.profile.school
        team = ", ".join(filter(None, [f"{event.plan.entrant} {number}", school]))
        yield Person(number, entrant.name, team, id)
        for letter, child in zip("abcd", children_of(event, id), strict=False):
            yield Person(f"{number}{letter}", child, f"in {team}", id, child=True)
    for entry, sign_up in event.hall.applicants.items():
        yield Person(f"s{entry}", sign_up.name, "waiting to be admitted", entry=entry)
    for entry, guest in event.hall.guests.items():
        yield Person(f"s{entry}", guest.name, f"a {guest.job}", entry=entry)


def _ever_named(event: Event) -> Iterator[tuple[int, str]]:
    """Give every name in the log, with the entrant that it belongs to, if it is their own."""
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, Entered | Renamed):
                yield fact.entrant, fact.name
            elif isinstance(fact, Profile):
                yield from ((0, child) for child in fact.members)
            elif isinstance(fact, SignedUp | Invited):
                yield 0, fact.name
            elif isinstance(fact, Remembered):
                yield from ((0, name) for each in fact.winners for name in each.people)
