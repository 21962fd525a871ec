"""Adding files to a club: all of them or none, and each game once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.actions.arrivals import Arrival
from tilehall.club.actions.catching_up import catch_up, event_path, path_from
from tilehall.club.actions.following import in_line, is_an_old_copy
from tilehall.club.actions.matching import Naming, members_for
from tilehall.club.club import Club
from tilehall.club.facts import Game, GameKey, GamesSet, Matched, NightRemoved, NightSet
from tilehall.club.night import Night
from tilehall.club.past import following
from tilehall.club.past.events import is_of, source_of
from tilehall.club.past.overlap import Held, Overlap, Played, overlap, scoreline
from tilehall.club.past.people import bystanders, bystanders_before
from tilehall.club.past.report import Report
from tilehall.club.past.source import Source, between, has_an_event, kind_of
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.event import Event
from tilehall.prose import count, listing
from tilehall.store.backup_names import is_backup
from tilehall.store.club_file import ClubFile

MOST_NIGHTS = 20_000


class Wishes(NamedTuple):
    answers: Mapping[str, str] = {}  # to a name in the files: a member's name, or "new"
    guests: bool = False  # whether newcomers are guests
    children: bool = False  # whether everyone in the files is a child
    separate: bool = False  # whether its games are new, however like the club's they are


NO_WISHES = Wishes()


class _Home(NamedTuple):
    """Where the club is, and which of its nights' events it cannot follow from there."""

    path: Path
    lost: Collection[int]

    @classmethod
    def of(cls, file: ClubFile) -> "_Home":
        return cls(file.path, catch_up(file).keys())


def add(
    file: ClubFile, arrivals: Sequence[Arrival], wishes: Wishes = NO_WISHES
) -> tuple[Done, list[Report]]:
    reports: list[Report] = []
    return club_action(_steps)(file, _Home.of(file), arrivals, wishes, reports), reports


def preview(
    file: ClubFile, arrivals: Sequence[Arrival], wishes: Wishes = NO_WISHES
) -> list[Report]:
    """Say what `add` would do, by doing it to a copy of the club in memory."""
    home = _Home.of(file)
    with file.reading() as club:
        copy = Club(club.log)
    reports: list[Report] = []
    for fact in _steps(copy, home, arrivals, wishes, reports):
        assert not isinstance(fact, str)
        copy.check(fact)
        copy.apply(fact)
    return reports


def _steps(
    club: Club, home: _Home, arrivals: Sequence[Arrival], wishes: Wishes, reports: list[Report]
) -> Steps:
    naming = Naming(wishes.answers, wishes.guests, wishes.children)
    for arrival in arrivals:
        source = arrival.source
        report = Report(
            source.name, [*source.days], left_out=source.left_out, notes=[*source.notes]
        )
        reports.append(report)
        if arrival.event and (night := _night_of(club, arrival.event)):
            yield from _again(club, home, night, arrival, naming, report)
            continue
        members = yield from members_for(club, source, naming, report, {})
        days = {day: [between(game, members) for game in source.days[day]] for day in source.days}
        found = overlap(club, source, days, wishes.separate)
        report.new, report.known, report.alike = len(found.new), len(found.found), bool(found.found)
        if arrival.event and _is_fuller(source, found):
            yield from _new_event(club, home.path, arrival, days, members, found)
        else:
            yield from _differences(club, source, found, report)
        if len(club.nights) > MOST_NIGHTS:
            raise Refusal(f"A club can have up to {MOST_NIGHTS:,} nights.")
    naming.check_all_used()


def _night_of(club: Club, event: Event) -> Night | None:
    """Find the night that an event is, under this name or another.

    Two events that were begun from copies of one file are not the same, as they share no result.
    """
    nights = [night for night in club.nights.values() if is_of(night, event)]
    return next((night for night in nights if not following.is_a_fork(night, event)), None)


def _again(
    club: Club, home: _Home, night: Night, arrival: Arrival, naming: Naming, report: Report
) -> Steps:
    """Take the differences from an event that the club has, and follow it where it now is."""
    source, event, path, day = arrival
    assert event
    now = event_path(home.path, night) if night.path else None
    moved = path and not is_backup(path) and path.resolve() != now
    behind = is_an_old_copy(night, event, path)
    later = not behind and following.has_news(night, event)
    changed = NightSet(night.id, day or night.date, night.title, night.source, night.path)
    if behind:
        report.notes.append(f"{source.name} is an older copy, so it takes nothing back.")
    elif new_date := following.new_date(night, event):
        changed = replace(changed, date=day or new_date)
    yield from in_line(club, night, event, source, naming, report, behind)
    differs = report.new or report.mended or report.removed
    if path and moved and (not now or night.id in home.lost or (later and differs)):
        changed = replace(changed, path=path_from(home.path, path))
        report.notes.append(f"The club now follows {source.name} where it is.")
    if described := (changed.date, changed.path) != (night.date, night.path):
        yield changed
    if later and (differs or described):
        yield following.read_to_the_end(night.id, event)
    report.days = [night.date]


def _is_fuller(source: Source, found: Overlap) -> bool:
    """Whether an event should be a night, in place of whatever else has brought its games in."""
    if not source.games and source.left_out["team game"]:
        return False
    followed = any(has_an_event(held.night) for _, held in found.found)
    return not followed or bool(found.new) or source.kind == "event"


def _new_event(
    club: Club,
    home: Path,
    arrival: Arrival,
    days: Mapping[date, list[Game]],
    members: Mapping[int, int],
    found: Overlap,
) -> Steps:
    source, event, path, _ = arrival
    assert event
    id, ((day, games),) = club.next_night, days.items()
    where = path_from(home, path) if path and not is_backup(path) else ""
    yield NightSet(id, day, source.title, source_of(event), where)
    yield following.read_to_the_end(id, event)
    idle = bystanders(club, source, members) | bystanders_before(club, source, source_of(event))
    yield Matched(id, (*members.items(), *idle.items()))
    if games:
        yield GamesSet(id, tuple(games))
    corrected = {
        played.game.key: held.night.corrected[held.key]
        for played, held in found.outdated
        if held.key in held.night.corrected
    }
    if corrected:
        kept = tuple(game._replace(key=key) for key, game in corrected.items() if game)
        yield GamesSet(id, kept, tuple(key for key in corrected if not corrected[key]), True)
    yield from _take_away(held for _, held in found.found)


def _differences(club: Club, source: Source, found: Overlap, report: Report) -> Steps:
    """Add the games that are new, and mend those that another edition of the file had wrong."""
    moved = [(game, held) for game, held in found.mended if game.day != held.day]
    mended: defaultdict[int, list[Game]] = defaultdict(list)
    for played, held in found.mended:
        report.mended.append(f"{scoreline(club, played.game)}, on {played.day}")
        if played.day == held.day:
            mended[held.night.id].append(played.game._replace(key=held.key))
    report.known -= len(found.mended)
    report.notes += _notes(club, found)
    yield from (GamesSet(id, tuple(games)) for id, games in mended.items())
    yield from _add_games(club, source, [*found.new, *(game for game, _ in moved)], found)
    yield from _take_away(held for _, held in moved)


def _add_games(club: Club, source: Source, played: list[Played], found: Overlap) -> Steps:
    """Add games to the nights that another edition of their file made, or else to new ones."""
    sheet = source.kind == "sheet"
    nights = {
        game.day: held.night
        for game, held in found.found
        if held.night.source in found.twins and game.day == held.day
        if sheet == (kind_of(held.night) == "sheet")
    }
    edition = [night.source for night in nights.values() if sheet]
    name = edition[0] if edition else f"{'sheet' if sheet else 'report'} {club.next_night}"
    by_day = defaultdict(list)
    for each in played:
        by_day[each.day].append(each.game)
    for day, games in sorted(by_day.items()):
        if day not in nights:
            yield (fact := NightSet(club.next_night, day, source.title, name))
            nights[day] = club.nights[fact.night]
        night, (first,) = nights[day], nights[day].next_key
        keyed = tuple(game._replace(key=(key,)) for key, game in enumerate(games, first))
        yield GamesSet(night.id, keyed, correction=has_an_event(night))


def _take_away(games: Iterable[Held]) -> Steps:
    """Take away games that now count elsewhere, and any night that this leaves empty."""
    keys: defaultdict[Night, list[GameKey]] = defaultdict(list)
    for held in games:
        keys[held.night].append(held.key)
    for night, gone in keys.items():
        yield GamesSet(night.id, (), tuple(gone), correction=has_an_event(night))
        if not night.games:
            yield NightRemoved(night.id)


def _notes(club: Club, found: Overlap) -> Iterable[str]:
    elsewhen = {held.night.date for game, held in found.same if game.day != held.night.date}
    if elsewhen:
        yield f"The club has the same games under {listing(sorted(elsewhen))}, and they stay there."
    if found.outdated:
        games = (f"{scoreline(club, game.game)} on {game.day}" for game, _ in found.outdated)
        yield f"The club has a later word on these, which stands: {'; '.join([*games][:5])}."
    if found.missing:
        days = listing(sorted({held.night.date for held in found.missing}))
        yield f"This file lacks {count(len(found.missing), 'game')} of {days}: they still count."
