"""Making a member of everyone in a file: one who is in the club, or a new one."""

from collections import Counter
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date

from tilehall.club.actions.action import Steps
from tilehall.club.actions.members import MOST_SPELLINGS, newcomer
from tilehall.club.club import Club, Fact
from tilehall.club.facts import Numbered, Spelled, StatusSet
from tilehall.club.members import Member, spelling_key
from tilehall.club.naming import find_member, full_names
from tilehall.club.past.people import Match, clashes, match_people, number
from tilehall.club.past.report import NEW, Name, Report
from tilehall.club.past.similar import MOST_SUGGESTIONS, Lookalikes
from tilehall.club.past.source import Person, Source
from tilehall.errors import Refusal
from tilehall.event.log import Erased
from tilehall.names import ERASED, fold
from tilehall.prose import listing, quoted


@dataclass
class Naming:
    """What somebody has said about the names in some files."""

    answers: Mapping[str, str] = field(default_factory=dict)  # to each name, a member's or "new"
    guests: bool = False  # whether newcomers are
    children: bool = False  # whether everyone is
    given: dict[str, int] = field(default_factory=dict)  # the member that each answer came to

    def __post_init__(self) -> None:
        self.answers = {spelling_key(name): answer for name, answer in self.answers.items()}

    def check_all_used(self) -> None:
        if unused := [quoted(name) for name in self.answers if name not in self.given]:
            raise Refusal(
                f"Nobody to be matched is called {listing(unused, 'or')}: see the preview."
            )


def members_for(
    club: Club, source: Source, naming: Naming, report: Report, settled: Mapping[int, int]
) -> Generator[Fact | str, None, dict[int, int]]:
    """Yield the facts that make everyone in a file a member, and return who each is."""
    first_new, labels = club.members.next_id, source.labels
    matches = match_people(club, source, settled)
    keys = {id: spelling_key(labels[id]) for id in matches}
    answers = {id: naming.answers[key] for id, key in keys.items() if key in naming.answers}
    members = dict(settled)
    # Whoever is said to be another comes last, since that other may be new too.
    for id in sorted(matches, key=lambda id: _steps_to_a_member(keys[id], naming)):
        person, member = source.people[id], matches[id].member
        person = person._replace(child=person.child or naming.children)
        if keys[id] in naming.given:
            member = club.members.get(naming.given[keys[id]])
        elif id in answers:
            member = None if fold(answers[id]) == NEW else find_member(club, answers[id])
        members[id] = member.id if member else club.members.next_id
        if member is matches[id].member:  # so that undoing a merge gives each their own games back
            members[id] = matches[id].entry or members[id]
        if not member:
            yield newcomer(club, person.name, naming.guests or person.name == ERASED, person.child)
        if id in answers:
            naming.given[keys[id]] = members[id]
        yield from _learn(club, club.members.get(members[id]), person, id in answers, report)
    # Those who were settled as two members have since been merged, which somebody meant to do.
    for ids in (ids for ids in clashes(source, members) if not settled.keys() >= {*ids}):
        raise Refusal(
            f"{listing(quoted(labels[id]) for id in ids)} are different people in {source.name}, "
            f"so only one can be {full_names(club)[members[ids[0]]]}."
        )
    now = {id: club.members.get(each).id for id, each in members.items()}
    names = _names(club, source, now, matches, first_new)
    report.names = [each._replace(asked=id in answers) for id, each in names.items()]
    report.notes += _about_the_erased(club, source, members, first_new)
    return members


def _about_the_erased(
    club: Club, source: Source, members: Mapping[int, int], first_new: int
) -> Iterator[str]:
    """Say who stays erased. With no game to know them by, a new name could be theirs too."""
    named = {id: who for id, who in members.items() if source.people[id].name != ERASED}
    for id, who in named.items():
        if club.members.get(who).erased:
            yield f"{quoted(source.people[id].name)} was erased, so that name is not kept."
    erasures = [entry.at for entry in club.log if isinstance(entry.facts[0], Erased)]
    if not erasures:
        return
    last = date.fromtimestamp(erasures[-1])
    earlier = (game for day, games in source.days.items() if day <= last for game in games)
    old = {id for game in earlier for id in game.members} if source.days else set(named)
    if new := [source.people[id].name for id in named if id in old and named[id] >= first_new]:
        yield (
            f"Somebody was erased from the club on {last}, so their name is not known. "
            f"If it is {listing(new, 'or', most=20)}, erase them again."
        )


def _steps_to_a_member(key: str, naming: Naming) -> int:
    seen = set()
    while key not in seen and fold(naming.answers.get(key, NEW)) != NEW:
        seen.add(key)
        key = spelling_key(naming.answers[key])
    return len(seen)


def _learn(club: Club, member: Member, person: Person, asked: bool, report: Report) -> Steps:
    """Keep what a file tells of a member, unless they have been erased."""
    if ERASED in (member.name, person.name):
        return
    if asked and len(member.spellings) < MOST_SPELLINGS and not club.members.spelled(person.name):
        yield Spelled(member.id, person.name)
    if number(person) and number(person) not in member.memberships:
        yield Numbered(member.id, number(person))
    if person.child and not member.child:
        report.notes.append(f"{member.name} is listed among children, so is now shown as one.")
        yield StatusSet(member.id, member.guest, True, member.left)


def _names(
    club: Club,
    source: Source,
    members: Mapping[int, int],
    matches: Mapping[int, Match],
    first_new: int,
) -> dict[int, Name]:
    """Describe each match, and suggest who else a newcomer may be."""
    labels, names = source.labels, full_names(club)
    games = Counter(members[id] for game in source.games for id in game.members)
    met = {(members[a], members[b]) for game in source.games for a, b in [game.members]}
    # Those in one event are all different people, but a sheet may have one under two names.
    here = set() if source.kind == "sheet" else set(members.values())
    in_doubt = club.members.next_id > first_new or not all(m.member for m in matches.values())
    index = Lookalikes(club.members.all.values() if in_doubt else ())
    found = {}
    for id, match in matches.items():
        own, person = members[id], source.people[id]
        new = own >= first_new and club.members.get(own).name == person.name
        others = (each.id for each in index.of(person.name) if each.id not in here)
        chosen = [] if new or match.member else [names[own]]  # by somebody, who may think again
        likely = chosen + [
            names[other]
            for other in (others if new or chosen else ())
            if other != own
            and (other < first_new or (games[other], -other) > (games[own], -own))
            and not {(own, other), (other, own)} & met
        ]
        suggestions = tuple(likely[:MOST_SUGGESTIONS])
        found[id] = Name(labels[id], names[own], new, games[own], False, suggestions, match.doubt)
    return found
