"""Reading the files that are added to a club, each as what it turns out to be."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tilehall.club.past.events import read_event
from tilehall.club.past.source import Person, Source
from tilehall.club.past.spreadsheets import Results, as_source
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.actions.importing import imported
from tilehall.event.log import Noted
from tilehall.event.sheets.roster import Roster
from tilehall.prose import count
from tilehall.store.database import is_club_file
from tilehall.store.event_file import EventFile

_MOST_NOTES = 5  # most are about pairings and starts, which a club does not keep


class Arrival(NamedTuple):
    """A file that has been read."""

    source: Source
    event: Event | None = None  # if it is one of ours
    path: Path | None = None  # of that event, if it can be followed there
    day: date | None = None  # that somebody gave for it


def our_event(path: Path, day: date | None = None) -> Arrival:
    if is_club_file(path):
        raise Refusal(f"{path.name} is a club: add its events, or a spreadsheet of its games.")
    with EventFile(path).reading() as event:
        return Arrival(read_event(path.name, event, day), event, path, day)


def other_event(name: str, files: Mapping[str, bytes], day: date | None = None) -> Arrival:
    """Read tsh's files, or a TOU file."""
    event = imported(files)
    source = read_event(name, event, day)
    notes = [fact.text for fact in event.log[-1].facts if isinstance(fact, Noted)]
    source.notes += notes[:_MOST_NOTES]
    if more := notes[_MOST_NOTES:]:
        source.notes.append(f"Importing it as an event shows {count(len(more), 'more note')}.")
    return Arrival(source)


def results(name: str, sheet: Results) -> Arrival:
    return Arrival(as_source(name, sheet))


def members(name: str, roster: Roster) -> Arrival:
    people = (Person(each.name, each.profile.membership) for each in roster)
    return Arrival(Source(name, "members", dict(enumerate(people, 1))))
