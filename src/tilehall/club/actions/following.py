"""Bringing a night into line with its event."""

from dataclasses import replace
from pathlib import Path

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.actions.children import keep_private
from tilehall.club.actions.matching import Naming, members_for
from tilehall.club.club import Club
from tilehall.club.facts import Matched, NightSet, Spelled
from tilehall.club.night import Night
from tilehall.club.past import following
from tilehall.club.past.events import is_of, own_date, read_event
from tilehall.club.past.overlap import scoreline
from tilehall.club.past.people import bystanders
from tilehall.club.past.report import Report
from tilehall.club.past.similar import alike
from tilehall.club.past.source import Source, between
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile
from tilehall.store.event_versions import was_restored_from


def follow(file: ClubFile, id: int, path: Path) -> str:
    """Read a night's event again, and name the trouble if the club cannot wholly follow it."""
    with file.lock, file.reading() as club:
        if not (night := club.nights.get(id)):
            return ""
        try:
            with (event_file := EventFile(path)).reading() as event:
                if not is_of(night, event):
                    return "another"
                behind = is_an_old_copy(night, event, path)
        except Refusal:
            return "unreadable"
        if following.has_news(night, event):
            try:
                _catch_up(file, id, event_file)
            except Refusal:
                return "unsaved"
        try:
            keep_private(club, night, event_file)
        except Refusal:
            return "exposed"
    return "behind" if behind else ""


def is_an_old_copy(night: Night, event: Event, path: Path | None) -> bool:
    """Whether an event lacks what the club has read, and not because somebody restored it."""
    if not (night.followed and following.is_behind(night, event)):
        return False
    return not (path and was_restored_from(path, night.followed.entry, night.followed.at))


@club_action
def _catch_up(club: Club, id: int, file: EventFile) -> Steps:
    night, name = club.night(id), file.path.name
    # Another program may have brought in a later game since, so look again now that none can.
    with file.reading() as event:
        behind = is_an_old_copy(night, event, file.path)
    source = read_event(name, event, own_date(event))
    day = None if behind else following.new_date(night, event)
    steps = in_line(club, night, event, source, Naming(guests=True), Report(name), behind)
    first = NightSet(id, day, night.title, night.source, night.path) if day else next(steps, None)
    if first:
        # This comes first, to mark the entry as one that nobody made.
        yield night.followed if behind and night.followed else following.read_to_the_end(id, event)
        yield first
        yield from steps


def in_line(
    club: Club,
    night: Night,
    event: Event,
    source: Source,
    naming: Naming,
    report: Report,
    behind: bool = False,
) -> Steps:
    """Yield the differences. A copy that is `behind` gives only what was entered in it since."""
    games = following.played_since(night, event, source.games) if behind else source.games
    report.known = len(source.games)
    playing = {id for game in games for id in game.members}
    people = {id: each for id, each in source.people.items() if id in playing}
    source = replace(source, people=people, days={night.date: games})
    settled, renamed = following.entrants_known(club, night, event, source)
    for id, was in renamed.items():
        member, name = club.members.get(was), source.people[id].name
        walk_in = member.guest and not _played_elsewhere(club, was, night)
        if not club.members.spelled(name) and (walk_in or alike(name, member)):
            settled[id] = was
            yield Spelled(was, name, usual=walk_in)
    members = yield from members_for(club, source, naming, report, settled)
    matched = {id: who for id, who in members.items() if id not in settled}
    if matched := matched | bystanders(club, source, night.entrants | members):
        yield Matched(night.id, tuple(matched.items()))
    # By the ids that were matched, so that undoing a merge gives each their own games back.
    games = [between(game, night.entrants) for game in games]
    if change := following.difference(club, night, games, whole=not behind):
        mended = [game for game in change.games if game.key in night.from_source]
        report.mended = [scoreline(club, game) for game in mended]
        report.new, report.removed = len(change.games) - len(mended), len(change.removed)
        report.known -= len(change.games)
        yield change


def _played_elsewhere(club: Club, member: int, night: Night) -> bool:
    others = (each for each in club.nights.values() if each is not night)
    return any(line.member == member for each in others for line in each.lines)
