"""Erasing a person from a club, from its nights' events, and from the backups of them all."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tilehall.club.actions.catching_up import catch_up
from tilehall.club.club import Club
from tilehall.club.erasure import Erasure, Target, target
from tilehall.club.facts import Matched, NightSet, StatusSet
from tilehall.club.naming import find_member, full_names
from tilehall.errors import Question, Refusal
from tilehall.event.action import Done
from tilehall.event.erasing import actions as event_erasing
from tilehall.event.players.facts import Entered
from tilehall.names import ERASED
from tilehall.prose import count, listing
from tilehall.store.club_file import ClubFile
from tilehall.store.erasing import erase_with_backups, erasing, readable_backups, redact
from tilehall.store.event_file import EventFile

Matches = dict[int, float]  # entrants who were taken for a person, each with when that last was


def erase(file: ClubFile, member: int | str, sure: bool = False) -> Done:
    """Erase a member by id, or by name.

    The events go first, so that the person can still be named if this has to be tried again.
    """
    catch_up(file)  # or a night that they have only just played at would be missed
    with file.reading() as club:
        who = club.members.get(member) if isinstance(member, int) else find_member(club, member)
        if who.erased:
            raise Refusal("That person has already been erased.")
        copies = [each for each in readable_backups(file) if _differs(each, club)] if sure else []
        found = target(club, who, copies)
        events = _events_of(file, [club, *copies], found)
        if not sure:
            raise Question(
                f"This erases {full_names(club)[who.id]} from the club, from "
                f"{count(len(events), 'event file')} and from all their backups. Scores stay. "
                "It cannot be undone. Go ahead?"
            )
    missing = [path for path in events if not path.is_file()]
    for path in events.keys() - missing:
        try:
            _erase_from_event(EventFile(path), events[path], found)
        except Refusal as refusal:
            raise Refusal(f"In {path.name}: {refusal}") from refusal
    backups = erase_with_backups(file, lambda copy: _erase_from(copy, found))
    notices = [event_erasing.STILL_ELSEWHERE]
    if missing:
        names = listing((path.name for path in missing), most=20)
        notices.insert(0, f"These events were not found, so erase the person there too: {names}.")
    reached = count(len(events) - len(missing), "event")
    return Done(f"Erased from the club, {count(backups, 'backup')} and {reached}.", None, notices)


def _differs(copy: Club, club: Club) -> bool:
    """Whether a backup has entries that the club lost in a restore."""
    last = copy.log[-1]
    return last.number > len(club.log) or club.log[last.number - 1].at != last.at


def _events_of(file: ClubFile, clubs: Iterable[Club], person: Target) -> dict[Path, Matches]:
    """Find each event that a person was entered in, even of a night since removed, and as whom."""
    found: defaultdict[Path, Matches] = defaultdict(dict)
    for club in clubs:
        members, paths, matches = Erasure(club, person).members, {}, []
        for at, fact in ((entry.at, fact) for entry in club.log for fact in entry.facts):
            if isinstance(fact, NightSet) and fact.path:
                paths[fact.night] = file.path.parent / fact.path
            elif isinstance(fact, Matched):
                matches += [(fact.night, id, at) for id, who in fact.members if who in members]
        for night, id, at in matches:
            if night in paths:
                found[paths[night]][id] = max(at, found[paths[night]].get(id, 0))
    return found


def _erase_from_event(file: EventFile, matches: Matches, person: Target) -> None:
    """Erase those entrants, but nobody who was given one of their ids after a restore."""
    with file.reading() as event:
        everyone = event.players.entrants | event.players.former
    later = {
        fact.entrant
        for entry in event.log
        for fact in entry.facts
        if isinstance(fact, Entered) and entry.at > matches.get(fact.entrant, 0)
    }
    for id in sorted(matches):
        if id not in everyone or (id in later and everyone[id].name not in person.names):
            event_erasing.erase_lost(file, id, person.names)
        elif everyone[id].name != ERASED:
            who = id if id in event.players.entrants else everyone[id].name
            event_erasing.erase(file, who, sure=True)


def _erase_from(file: ClubFile, person: Target) -> None:
    with erasing(file) as change:
        erasure = Erasure(change.state, person)
        for id in sorted(erasure.members & change.state.members.all.keys()):
            change.add(StatusSet(id, change.state.members.all[id].guest, child=False, left=True))
        redact(file, change.db, erasure.redacted)
