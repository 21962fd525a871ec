"""What has to go from a club's log for one person to be gone from it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from tilehall.club import facts
from tilehall.club.club import Club, Fact
from tilehall.club.members import Member, spelling_key
from tilehall.event.erasing.text_cleaner import TextCleaner
from tilehall.names import ERASED

# A restore can give an id out again, so across copies a member is known by when they joined too.
Arrival = tuple[int, float]


class Target(NamedTuple):
    """A person, as they can be recognised in any copy of the club."""

    arrivals: frozenset[Arrival]  # one for each entry that was merged into theirs
    names: frozenset[str]
    others: frozenset[Arrival]  # everyone who stays
    staying: frozenset[str]  # their names


def target(club: Club, member: Member, copies: Iterable[Club]) -> Target:
    """Gather every name that a member has had, in the club and in its backups."""
    arrivals = _arrivals(club)
    present = {id: club.members.get(id) for id in club.members.ids}
    own = {arrivals[id] for id, each in present.items() if each is member}
    names = {
        name
        for copy in chain([club], copies)
        for arrival, name in _names(copy)
        if arrival in own and name not in ("", ERASED)
    }
    rest = {id: each for id, each in present.items() if each is not member}
    staying = frozenset(each.name for each in rest.values())
    return Target(frozenset(own), frozenset(names), frozenset(arrivals[id] for id in rest), staying)


class Erasure:
    """The erasure of a person from one copy of a club."""

    def __init__(self, club: Club, target: Target) -> None:
        self._text = TextCleaner(target.names, target.staying)
        self._keys = set(map(spelling_key, target.names))
        arrivals = _arrivals(club)
        self._staying = {id for id, arrival in arrivals.items() if arrival in target.others}
        self.members = {id for id, arrival in arrivals.items() if arrival in target.arrivals} | {
            id
            for (id, _), name in _names(club)
            if spelling_key(name) in self._keys and id not in self._staying
        }

    def redacted(self, fact: Fact) -> Fact:
        """Return a fact with the person taken out of it."""
        label = self._text.label
        if getattr(fact, "member", None) in self.members:
            blanks: dict[str, Any] = {key: ERASED if key == "name" else "" for key in fact.personal}
            return replace(fact, **blanks)
        match fact:
            case facts.Founded() | facts.ClubSettings():
                return replace(fact, name=label(fact.name))
            case facts.SeasonsSet():
                seasons = (each._replace(name=label(each.name)) for each in fact.seasons)
                return replace(fact, seasons=tuple(seasons))
            case facts.NightSet():
                path = fact.path if label(fact.path) == fact.path else ""
                return replace(fact, title=label(fact.title), path=path)
            case facts.GamesSet():
                return replace(fact, games=tuple(map(self._game, fact.games)))
        return fact

    def _game(self, game: facts.Game) -> facts.Game:
        if not game.highlights:
            return game
        first, second = map(self._text.highlights, game.highlights)
        return game._replace(highlights=(first, second))


def _arrivals(club: Club) -> dict[int, Arrival]:
    return {
        fact.member: (fact.member, entry.at)
        for entry in club.log
        for fact in entry.facts
        if isinstance(fact, facts.Joined)
    }


def _names(club: Club) -> Iterator[tuple[Arrival, str]]:
    """Yield every name that anyone has had, even in an entry that was undone."""
    arrivals = _arrivals(club)
    for fact in (fact for entry in club.log for fact in entry.facts):
        if isinstance(fact, facts.Joined | facts.Spelled):
            yield arrivals[fact.member], fact.name
