"""What has to go from the log for one person to be gone from it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple, TypeVar

from tilehall.event.erasing.people import Person, children_of, people
from tilehall.event.erasing.text_cleaner import TextCleaner
from tilehall.event.event import Event
from tilehall.event.hall.facts import Announced, Decided, Invited, Relinked, Reported, SignedUp
from tilehall.event.log import Fact, Noted
from tilehall.event.players.entrants import children_in
from tilehall.event.players.facts import Entered, Profile, Renamed
from tilehall.event.players.privacy import name_parts
from tilehall.event.prizes.facts import Awarded, PastWinner, Remembered
from tilehall.event.prizes.prize import Prize
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rulings.facts import Ruling
from tilehall.event.settings.facts import Replanned
from tilehall.event.settings.plan import Plan
from tilehall.names import ERASED, fold

F = TypeVar("F")

# Ids can be given out again after a restore, so across copies an entrant, a sign-up or a guest is
# known by when they were first written down as well.
Arrival = tuple[str, int, float]


class Target(NamedTuple):
    """A person, as they can be recognised in any copy of the event."""

    names: frozenset[str]
    arrival: Arrival | None  # their own; a child in a team has none
    others: frozenset[Arrival]  # everyone who stays
    namesakes: frozenset[Arrival]  # those of them who have one of these names
    staying: frozenset[str]  # the names of the people who stay


def target(event: Event, person: Person, copies: Iterable[Event] = ()) -> Target:
    """Gather every name that a person has had, in the event and in its backups."""
    arrivals = _arrivals(event)

    def arrival(of: Person) -> Arrival:
        return arrivals["entrant", of.entrant] if of.entrant else arrivals["entry", of.entry]

    own = None if person.gone else arrival(person)
    has_children = _is_a_team(event, person) and children_of(event, person.entrant)
    names = set() if has_children else {person.name}
    for copy in chain([event], copies):
        if person.entrant and own in _arrivals(copy).values():
            names.update(_names_of(copy, person))
    rest = [each for each in people(event) if _stays(each, person)]
    names -= {each.name for each in rest if arrival(each) == own} - {person.name}  # a partner's
    folded = set(map(fold, names))
    alone = not person.child or event.players.get(person.entrant).name == person.name
    others = set(map(arrival, rest))
    if own and not alone:  # the child's team stays
        others.add(own)
    return Target(
        frozenset(names - {ERASED}),
        own if alone else None,
        frozenset(others),
        frozenset(arrival(each) for each in rest if fold(each.name) in folded) - {own},
        frozenset(each.name for each in rest if not _is_a_team(event, each)),
    )


class Erasure:
    """The erasure of a person from one copy of an event."""

    def __init__(self, event: Event, target: Target) -> None:
        self._folded, self._text = (
            set(map(fold, target.names)),
            TextCleaner(target.names, target.staying),
        )
        arrivals = _arrivals(event)
        self._namesakes = {key for key, each in arrivals.items() if each in target.namesakes}
        self.entrants = {
            id
            for id, name in _names(event)
            if arrivals["entrant", id] == target.arrival
            or (self._is_their_name(name, id) and arrivals["entrant", id] not in target.others)
        }
        self._teams = {
            id for id, child in _children(event) if self._is_their_name(child, id)
        } - self.entrants
        self._named_teams = {each.entrant for each in _facts(event, Profile) if each.team}
        self._sign_ups = set()
        for decision in _facts(event, Decided):
            if decision.entrant in self.entrants:
                self._sign_ups.add(decision.sign_up)
            elif ("entrant", decision.entrant) in self._namesakes:
                self._namesakes.add(("entry", decision.sign_up))

    def covers(self, message: SignedUp | Invited) -> bool:
        """Say whether a sign-up or a guest's link is this person's."""
        if message.number in self._sign_ups:
            return True
        return (
            fold(message.name) in self._folded and ("entry", message.number) not in self._namesakes
        )

    def among(self, players: Collection[int]) -> bool:
        """Say whether the person is one of these entrants, or is in one of their teams."""
        return any(each in self.entrants or each in self._teams for each in players)

    def redacted(self, fact: Fact) -> Fact:  # noqa: C901 - one flat case for each fact
        """Return a fact with the person taken out of it."""
        remark, label = self._text.remark, self._text.label
        match fact:
            case Entered() if fact.entrant in self.entrants:
                return replace(fact, name=ERASED, code="")
            case Entered() | Renamed() if fact.entrant in self.entrants or self._is_their_name(
                fact.name, fact.entrant
            ):
                return replace(fact, name=ERASED)
            case Profile():
                return self._profile(fact)
            case Entered() | Renamed() if fact.entrant in self._teams:
                return replace(fact, name=remark(fact.name))
            case Relinked() if fact.entrant in self.entrants:
                return replace(fact, code="")
            case SignedUp() if self.covers(fact):
                return replace(fact, name=ERASED, contact="", code="")
            case SignedUp():
                return replace(fact, contact=label(fact.contact))
            case Invited() if self.covers(fact):
                return replace(fact, name=ERASED)
            case Result() | Reported():
                record = "" if self.among(fact.players) else self._text.record(fact.record)
                highlights = tuple(map(self._text.highlights, fact.highlights))
                return replace(fact, record=record, highlights=highlights)
            case Forfeit():
                return replace(fact, reason="" if self.among(fact.losers) else remark(fact.reason))
            case Ruling():
                return replace(
                    fact, reason="" if self.among([fact.entrant]) else remark(fact.reason)
                )
            case Announced() | Noted():
                return replace(fact, text=remark(fact.text))
            case Plan():
                return replace(fact, title=label(fact.title), prizes=self._prizes(fact.prizes))
            case Replanned(setting="title"):
                return replace(fact, value=label(fact.value))
            case Replanned(setting="prizes"):
                return replace(fact, value=self._prizes(fact.value))
            case Remembered():
                return Remembered(tuple(map(self._past_winner, fact.winners)))
            case Awarded():
                return replace(fact, prize=self._prizes([fact.prize])[0])
            case Entered() | Renamed() if fact.entrant in self._named_teams:
                return replace(fact, name=label(fact.name))
        return fact

    def _profile(self, profile: Profile) -> Profile:
        if profile.entrant in self.entrants:
            return profile.changed(
                team=False, members=(), school="", membership="", filed_as="", tags="", age=""
            )
        members = tuple(
            ERASED if self._is_their_name(each, profile.entrant) else each
            for each in profile.members
        )
        kept = profile.changed(members=members, school=self._text.label(profile.school))
        return kept.changed(filed_as="", tags="") if profile.entrant in self._teams else kept

    def _past_winner(self, winner: PastWinner) -> PastWinner:
        """Take the person out of a past win. A partner's share of it goes unnamed too."""
        staying = tuple(each for each in winner.people if fold(each) not in self._folded)
        name = winner.name if winner.people else self._text.label(winner.name)  # a school's
        name = name if staying == winner.people else ERASED
        return replace(winner, event=self._text.label(winner.event), name=name, people=staying)

    def _prizes(self, prizes: Sequence[Prize]) -> tuple[Prize, ...]:
        label = self._text.label
        return tuple(replace(each, gift=label(each.gift), name=label(each.name)) for each in prizes)

    def _is_their_name(self, name: str, entrant: int) -> bool:
        return fold(name) in self._folded and ("entrant", entrant) not in self._namesakes


def _names_of(event: Event, person: Person) -> Iterator[str]:
    """Give an entrant's every name, or every spelling of one child's."""
    children = [child for id, child in _children(event) if id == person.entrant]
    if person.child:
        yield from (each for each in children if _alike(each, person.name))
        return
    if not event.players.anyone(person.entrant).profile.team or not children:
        yield from (name for id, name in _names(event) if id == person.entrant)
    yield from children
    theirs = {
        decision.sign_up
        for decision in _facts(event, Decided)
        if decision.entrant == person.entrant
    }
    yield from (each.name for each in _facts(event, SignedUp) if each.number in theirs)


def _alike(one: str, other: str) -> bool:
    """Whether two names that one team has had look like a correction, not a change of child."""
    first, second = (fold(name_parts(name)[0]) for name in (one, other))
    nickname = first.startswith(second) or second.startswith(first)
    return nickname or SequenceMatcher(None, first, second).ratio() >= 0.75


def _stays(other: Person, erased: Person) -> bool:
    """Say whether another person stays. A team goes whole, but one child goes alone."""
    if other == erased or other.gone:
        return False
    same_entry = other.entrant and other.entrant == erased.entrant
    return not same_entry or (erased.child and other.child)


def _is_a_team(event: Event, person: Person) -> bool:
    return event.plan.teams and bool(person.entrant) and not person.child


def _names(event: Event) -> Iterator[tuple[int, str]]:
    """Yield every name that an entrant has had, with the entrant's id."""
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, Entered | Renamed):
                yield fact.entrant, fact.name


def _facts(event: Event, kind: type[F]) -> Iterator[F]:
    return (fact for entry in event.log for fact in entry.facts if isinstance(fact, kind))


def _children(event: Event) -> Iterator[tuple[int, str]]:
    teams = {each.entrant for each in _facts(event, Profile) if each.team}
    for profile in _facts(event, Profile):
        yield from ((profile.entrant, child) for child in profile.members)
    for id, name in _names(event):
        if event.plan.teams and id not in teams:
            yield from ((id, child) for child in children_in(name))


def _arrivals(event: Event) -> dict[tuple[str, int], Arrival]:
    """Map each entrant, sign-up and guest to when they were first written down."""
    found: dict[tuple[str, int], Arrival] = {}
    for entry in event.log:
        for fact in entry.facts:
            if isinstance(fact, Entered):
                found["entrant", fact.entrant] = "entrant", fact.entrant, entry.at
            elif isinstance(fact, SignedUp | Invited):
                found["entry", fact.number] = "entry", fact.number, entry.at
    return found
