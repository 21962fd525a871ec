"""What has to go from the log for a person to be gone from it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from tilehall.tournament import facts, messages
from tilehall.tournament.entrants import without_surnames
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Fact
from tilehall.tournament.names import ERASED, fold

# Ids can be given out again after a restore, so across copies it takes the time of entry as well.
Arrival = tuple[int, float]


@dataclass(frozen=True)
class Person:
    names: frozenset[str]
    namesakes: frozenset[Arrival]  # other players, who stay


def person(event: Event, name: str, entrant: int | None = None) -> Person:
    """A player under every name that they have had, or anyone else who gave this name."""
    names = {name} | {each for id, each in _names(event) if id == entrant}
    names |= {child for id, child in _children(event) if id == entrant}
    others = (each for each in _arrivals(event) if each[0] in event.entrants and each[0] != entrant)
    return Person(frozenset(names), frozenset(others))


def everyone_named(event: Event) -> list[str]:
    """Those who are not entrants in their own right, but whom the event names."""
    names = {each.name for each in event.former.values()} | {child for _, child in _children(event)}
    names |= {
        fact.name
        for entry in event.log
        for fact in entry.facts
        if isinstance(fact, messages.SignedUp | messages.Invited)
    }
    return sorted((name for name in names - {ERASED} if not event.named(name)), key=fold)


class Erasure:
    """A person, as found in one copy of an event."""

    def __init__(self, event: Event, person: Person) -> None:
        self._names = person.names
        self._folded = set(map(fold, person.names))
        staying = {each[0] for each in person.namesakes.intersection(_arrivals(event))}
        self.entrants = {id for id, name in _names(event) if self._is(name)} - staying
        self._teams = {id for id, child in _children(event) if self._is(child)}
        decisions = [
            fact for entry in event.log for fact in entry.facts if type(fact) is messages.Decided
        ]
        self._theirs = {each.sign_up for each in decisions if each.entrant in self.entrants}
        self._others = {each.sign_up for each in decisions if each.entrant in staying}
        longest_first = sorted(map(re.escape, person.names), key=len, reverse=True)
        self._mention = re.compile(rf"(?<!\w)(?:{'|'.join(longest_first)})(?!\w)", re.IGNORECASE)

    def covers(self, sign_up: messages.SignedUp) -> bool:
        named = self._is(sign_up.name) and sign_up.number not in self._others
        return named or sign_up.number in self._theirs

    def redacted(self, fact: Fact) -> Fact:
        match fact:
            case facts.Entered() if fact.entrant in self.entrants:
                return replace(fact, name=ERASED, code="")
            case facts.Renamed() if fact.entrant in self.entrants:
                return replace(fact, name=ERASED)
            case facts.Profile() if fact.entrant in self.entrants:
                return fact.changed(members=(), school="", membership="", filed_as="", tags="")
            case facts.Profile():
                members = tuple(ERASED if self._is(each) else each for each in fact.members)
                return fact.changed(members=members)
            case facts.Entered() | facts.Renamed() if fact.entrant in self._teams:
                name = without_surnames(self._mention.sub(ERASED, fact.name), self._names)
                return replace(fact, name=name)
            case messages.Relinked() if fact.entrant in self.entrants:
                return replace(fact, code="")
            case messages.SignedUp() if self.covers(fact):
                return replace(fact, name=ERASED, contact="", code="")
            case messages.Invited() if self._is(fact.name):
                return replace(fact, name=ERASED)
            case facts.Result() | messages.Reported() if self.among(fact.players):
                return replace(fact, record="")
            case facts.Forfeit():
                return replace(fact, reason=self._reason(fact.reason, fact.losers))
            case facts.Ruling():
                return replace(fact, reason=self._reason(fact.reason, [fact.entrant]))
            case messages.Announced() | facts.Noted():
                return replace(fact, text=self._mention.sub(ERASED, fact.text))
        return fact

    def _reason(self, reason: str, about: Collection[int]) -> str:
        return "" if self.among(about) else self._mention.sub(ERASED, reason)

    def among(self, players: Collection[int]) -> bool:
        return any(each in self.entrants or each in self._teams for each in players)

    def _is(self, name: str) -> bool:
        return fold(name) in self._folded


def _names(event: Event) -> Iterator[tuple[int, str]]:
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, facts.Entered | facts.Renamed):
                yield fact.entrant, fact.name


def _children(event: Event) -> Iterator[tuple[int, str]]:
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, facts.Profile):
                yield from ((fact.entrant, child) for child in fact.members)


def _arrivals(event: Event) -> Iterator[Arrival]:
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, facts.Entered):
                yield fact.entrant, entry.at
