"""The history's actions, for a file that may hold an event or a club."""

from pathlib import Path

from tilehall.club import sentences
from tilehall.club.actions import history
from tilehall.club.club import Club
from tilehall.event.action import Done
from tilehall.event.event import Event
from tilehall.event.history import actions as event_history
from tilehall.event.history import sentences as event_sentences
from tilehall.event.log import Entry
from tilehall.store.club_file import ClubFile
from tilehall.store.database import is_club_file
from tilehall.store.event_file import EventFile


def event_or_club(path: Path) -> EventFile | ClubFile:
    return ClubFile(path) if is_club_file(path) else EventFile(path)


def describe(state: Event | Club, entry: Entry) -> str:
    if isinstance(state, Club):
        return sentences.describe(state, entry)
    return event_sentences.describe(state, entry)


def undo(file: EventFile | ClubFile, number: int | None) -> Done:
    if isinstance(file, ClubFile):
        return history.undo(file, number)
    return event_history.undo(file, number)


def restore(file: EventFile | ClubFile, source: Path | None = None) -> str:
    if isinstance(file, ClubFile):
        return history.restore(file, source)
    return event_history.restore(file, source)
