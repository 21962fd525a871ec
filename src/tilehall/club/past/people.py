"""Telling which member each person in a file is. In any doubt, they are somebody new."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from tilehall.club.club import Club
from tilehall.club.facts import Followed, Game, GamesSet, Matched, NightSet
from tilehall.club.members import Member
from tilehall.club.night import Night
from tilehall.club.past.overlap import nights_about
from tilehall.club.past.similar import alike, numbers_differ
from tilehall.club.past.source import Person, Source
from tilehall.names import ERASED


class Match(NamedTuple):
    member: Member | None
    doubt: str = ""  # why they are not taken for a member who has their name
    entry: int = 0  # the id that their games went by, if it has been merged with another's


def number(person: Person) -> str:
    return "".join(person.membership.upper().split())


def match_people(club: Club, source: Source, settled: Mapping[int, int]) -> dict[int, Match]:
    """Match everyone in a file to a member if that is certain, but for those already `settled`."""
    numbered = {each: who for who in club.members.all.values() for each in who.memberships}
    rest = {id: person for id, person in source.people.items() if id not in settled}
    found = {id: _by_name(club, person, numbered) for id, person in rest.items()}
    found |= _part_namesakes(source, found, settled)
    if unknown := {id for id, match in found.items() if not match.member}:
        named = {match.member for match in found.values()}  # whose games their own names explain
        likely = _by_games(club, source, unknown)
        by_games = found | {id: Match(who) for id, who in likely if who not in named}
        parted = _part_namesakes(source, by_games, settled)
        found |= {id: by_games[id] for id in unknown - parted.keys()}
        found |= _as_before(club, source, found, settled)
    return found


def clashes(source: Source, members: Mapping[int, int]) -> Iterator[list[int]]:
    """Yield the people who would be one member, though the file shows that they are not."""
    if source.kind == "sheet":  # which may spell one person in several ways
        pairs = dict.fromkeys(game.members for game in source.games)
        yield from ([a, b] for a, b in pairs if a in members and members[a] == members.get(b))
    sharing = defaultdict(list)
    for id, member in members.items():
        sharing[member, source.people[id].name if source.kind == "sheet" else ""].append(id)
    yield from (ids for ids in sharing.values() if len(ids) > 1)


def bystanders(club: Club, source: Source, known: Mapping[int, int]) -> dict[int, int]:
    """Match those of an event's entrants who have not played, if they are plainly members."""
    idle = replace(source, people=source.idle, days={})
    found = match_people(club, idle, known) if source.idle else {}
    return {id: match.member.id for id, match in found.items() if match.member}


def bystanders_before(club: Club, source: Source, event: str) -> dict[int, int]:
    """Say whom those entrants were taken for when the club last had their event."""
    return {
        id: was
        for fact in club.standing_facts()
        if isinstance(fact, Matched) and club.ever_held[fact.night].source == event
        for id, was in fact.members
        if id in source.idle and club.members.get(was) in club.members.spelled(source.idle[id].name)
    }


def _by_name(club: Club, person: Person, numbered: Mapping[str, Member]) -> Match:
    if person.name == ERASED:
        return Match(None)
    if (holder := numbered.get(number(person))) and alike(person.name, holder):
        return Match(holder)
    named, own = club.members.spelled(person.name), {number(person)} - {""}
    possible = [each for each in named if not numbers_differ(own, each.memberships)]
    if len(possible) == 1:
        return Match(possible[0])
    if possible:
        return Match(None, "several members have that name")
    return Match(None, "the membership number is different" if named else "")


def _part_namesakes(
    source: Source, found: Mapping[int, Match], settled: Mapping[int, int]
) -> dict[int, Match]:
    """Take back the matches that would make two people one, unless a number says which it is."""
    members = {id: match.member.id for id, match in found.items() if match.member}
    parted: dict[int, Match] = {}
    for ids in clashes(source, {**settled, **members}):
        open_ = {id: who for id in ids if id in found and (who := found[id].member)}
        sure = [id for id, who in open_.items() if number(source.people[id]) in who.memberships]
        keeps = sure if len(sure) == 1 and len(open_) == len(ids) else []
        parted |= {
            id: Match(None, "the file has two who could be") for id in open_ if id not in keeps
        }
    return parted


def _by_games(club: Club, source: Source, unknown: Collection[int]) -> Iterator[tuple[int, Member]]:
    """Know people by games that the club has already, though their names would leave a doubt.

    A TOU file cuts a long name, two members may share one, and an erased member has none.
    """
    votes: defaultdict[int, Counter[Member]] = defaultdict(Counter)
    wanted = {
        day: theirs
        for day, games in source.days.items()
        if (theirs := [game for game in games if any(id in unknown for id in game.members)])
    }
    held: defaultdict[object, list[tuple[Member, ...]]] = defaultdict(list)
    for day, nights in nights_about(club, source, wanted).items():
        for game in (each for night in nights for each in _every_version(night)):
            for ids, scores in _both_ways(game):
                held[day, scores].append(tuple(map(club.members.get, ids)))
    for day, games in wanted.items():
        for game in games:
            for members in held.get((day, game.scores), ()):
                sides = list(zip(game.members, members, strict=True))
                if all(_could_be(source.people[id], member) for id, member in sides):
                    for id, member in sides:
                        votes[id][member] += 1
    for id in votes.keys() & unknown:
        (member, most), *others = votes[id].most_common(2)
        if not others or others[0][1] < most:
            yield id, member


def _as_before(
    club: Club, source: Source, found: Mapping[int, Match], settled: Mapping[int, int]
) -> dict[int, Match]:
    """Know those who were merged or erased after their games came in, even if those are gone."""
    members = {id: match.member.id for id, match in found.items() if match.member}
    changed = {now for id, now in club.members.ids.items() if id != now}
    changed |= {id for id, member in club.members.all.items() if member.erased}
    if not changed or len(members) == len(found):
        return {}
    entries = _entries_in(club, source, changed, _ever_held(club, source))
    now = {id: club.members.ids[entry] for id, entry in entries.items()}
    if any(a in now and now[a] == now.get(b) for a, b in (game.members for game in source.games)):
        # Two who met can be one member only in a night that the club has kept, without that game.
        nights = (night for on in nights_about(club, source, source.days).values() for night in on)
        entries = _entries_in(club, source, changed, chain(*map(_every_version, nights)))
    entries = {
        id: entry
        for id, entry in entries.items()
        if id in found and found[id].member in (None, club.members.get(entry))
    }
    clashing = chain(*clashes(source, {**settled, **members, **entries}))
    if entries.keys() <= members.keys() or not entries.keys().isdisjoint(clashing):
        return {}
    return {id: Match(club.members.get(entry), entry=entry) for id, entry in entries.items()}


def _ever_held(club: Club, source: Source) -> Iterator[Game]:
    """Yield every game that the club has ever had on a file's dates."""
    facts = [fact for entry in club.log for fact in entry.facts]
    dated = (fact for fact in facts if isinstance(fact, NightSet | Followed))
    nights = {fact.night for fact in dated if source.undated or fact.date in source.days}
    for fact in facts:
        if isinstance(fact, GamesSet) and fact.night in nights:
            yield from (game for game in fact.games if {*game.members} <= club.members.ids.keys())


def _entries_in(
    club: Club, source: Source, members: Collection[int], games: Iterable[Game]
) -> dict[int, int]:
    """Find the id under which most of each person's games are, if it is one of these members'."""
    held = defaultdict(set)
    for game in games:
        for ids, scores in _both_ways(game):
            held[scores].add(ids)
    votes: Counter[tuple[int, int]] = Counter()
    for game in source.games:
        for ids in held.get(game.scores, ()):
            sides = list(zip(game.members, ids, strict=True))
            if all(_could_be(source.people[id], club.members.get(was)) for id, was in sides):
                votes.update(sides)
    played = Counter(id for game in source.games for id in game.members)
    best = {id: was for (id, was), n in reversed(votes.most_common()) if 2 * n >= played[id]}
    return {id: was for id, was in best.items() if club.members.ids[was] in members}


def _every_version(night: Night) -> Iterable[Game]:
    """List a night's games as they are, and as its source has them."""
    return dict.fromkeys([*night.games, *night.from_source.values()])


def _both_ways(game: Game) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
    yield game.members, game.scores
    yield game.members[::-1], game.scores[::-1]


def _could_be(person: Person, member: Member) -> bool:
    if numbers_differ({number(person)} - {""}, member.memberships):
        return False
    return ERASED in (person.name, member.name) or alike(person.name, member)
