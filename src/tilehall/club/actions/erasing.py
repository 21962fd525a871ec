"""Erasing a person from a club, from its nights' events, and from the backups of them all."""

from collections import defaultdict
from itertools import chain
from pathlib import Path

from tilehall.club.actions.catching_up import catch_up
from tilehall.club.club import Club
from tilehall.club.erasure import Erasure, Target, target
from tilehall.club.facts import Matched, NightSet, StatusSet
from tilehall.club.naming import find_member, full_names
from tilehall.errors import Question, Refusal
from tilehall.event.action import Done
from tilehall.event.erasing import actions as event_erasing
from tilehall.event.event import Event
from tilehall.event.players.facts import Entered
from tilehall.names import ERASED
from tilehall.prose import count, listing
from tilehall.store.club_file import ClubFile
from tilehall.store.erasing import erase_with_backups, erasing, readable_backups, redact
from tilehall.store.event_file import EventFile


def erase(file: ClubFile, member: int | str, sure: bool = False) -> Done:
    """Erase a member by id, or by name.

    The events go first, so that the person can still be named if this has to be tried again.
    """
    catch_up(file)  # or a night that they have only just played at would be missed
    with file.reading() as club:
        who = club.members.get(member) if isinstance(member, int) else find_member(club, member)
        if who.erased:
            raise Refusal("That person has already been erased.")
        found = target(club, who, readable_backups(file) if sure else ())
        events = _events_of(file, club, Erasure(club, found).members)
        if not sure:
            raise Question(
                f"This erases {full_names(club)[who.id]} from the club, from "
                f"{count(len(events), 'event file')} and from all their backups. Scores stay. "
                "It cannot be undone. Go ahead?"
            )
    missing = [path for path in events if not path.is_file()]
    for path in events.keys() - missing:
        _erase_from_event(EventFile(path), events[path])
    copies = erase_with_backups(file, lambda copy: _erase_from(copy, found))
    notices = [event_erasing.STILL_ELSEWHERE]
    if missing:
        names = listing((path.name for path in missing), most=20)
        notices.insert(0, f"These events were not found, so erase the person there too: {names}.")
    reached = count(len(events) - len(missing), "event")
    return Done(f"Erased from the club, {count(copies, 'backup')} and {reached}.", None, notices)


def _events_of(file: ClubFile, club: Club, members: set[int]) -> dict[Path, dict[int, float]]:
    """Find each event that a person was entered in, even of a night since removed.

    Each has the entrants whom they were matched with, and when.
    """
    paths: dict[int, str] = {}
    entrants: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for entry in club.log:
        for fact in entry.facts:
            if isinstance(fact, NightSet) and fact.path:
                paths[fact.night] = fact.path
            elif isinstance(fact, Matched):
                entrants[fact.night] |= {id: entry.at for id, who in fact.members if who in members}
    return {
        file.path.parent / paths[night]: ids
        for night, ids in entrants.items()
        if ids and night in paths
    }


def _erase_from_event(file: EventFile, entrants: dict[int, float]) -> None:
    for id, matched in entrants.items():
        try:
            if who := _as_matched(file, id, matched):
                event_erasing.erase(file, who, sure=True)
        except Refusal as refusal:
            raise Refusal(f"In {file.path.name}: {refusal}") from refusal


def _as_matched(file: EventFile, id: int, matched: float) -> int | str | None:
    """Give the id, or else the name, of whoever had an id at a time, unless they are erased.

    A restore gives ids out again, so that person may now be only in a backup.
    """
    with file.reading() as event:
        holders: dict[float, str] = {}  # their newest names, by when each was entered
        for copy in chain([event], readable_backups(file)):
            if (at := _entered(copy, id)) is not None:
                holders.setdefault(at, copy.players.anyone(id).name)
        at = max((at for at in holders if at <= matched), default=min(holders, default=None))
        if at is None or holders[at] == ERASED:
            return None
        return id if at == _entered(event, id) and id in event.players.entrants else holders[at]


def _entered(event: Event, id: int) -> float | None:
    entries = (
        entry.at
        for entry in event.log
        if any(isinstance(fact, Entered) and fact.entrant == id for fact in entry.facts)
    )
    return next(entries, None)


def _erase_from(file: ClubFile, person: Target) -> None:
    with erasing(file) as change:
        erasure = Erasure(change.state, person)
        for id in sorted(erasure.members & change.state.members.all.keys()):
            change.add(StatusSet(id, change.state.members.all[id].guest, child=False, left=True))
        redact(file, change.db, erasure.redacted)
