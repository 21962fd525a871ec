"""Finding the club that an event was started in."""

from pathlib import Path

from tilehall.event.event import Event
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


def club_of(path: Path, event: Event) -> Path | None:
    """Find the club's file from the event's, if it has a club that is still there."""
    if not event.night.club:
        return None
    club = (path.resolve().parent / event.night.club).resolve()
    return club if club.is_file() else None


def club_for(file: EventFile) -> ClubFile | None:
    with file.reading() as event:
        path = club_of(file.path, event)
    return ClubFile(path) if path else None
