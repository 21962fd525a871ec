"""Putting a backup or a copy in an event's place."""

from pathlib import Path

from tilehall.actions.action import Steps, action
from tilehall.errors import Refusal
from tilehall.store import backups
from tilehall.store.codes import new_code
from tilehall.store.database import Damaged
from tilehall.store.event_file import EventFile
from tilehall.tournament.event import Event
from tilehall.tournament.floor import Floor
from tilehall.tournament.messages import Dismissed, Relinked


def restore(file: EventFile, source: Path | None = None) -> str:
    """By default, the newest backup that is sound. Returns what was done, in words."""
    if not source:
        if not (newest := backups.newest_sound(file)):
            raise Refusal(f"{file.path.name} has no sound backup: choose a copy of it.")
        source = newest.path
    try:
        backups.check_whole(file)
    except Damaged:
        kept = backups.replace_damaged(file, source)
        return (
            f"Restored from {source.stem}. Enter again what came after that. "
            f"The damaged file is kept in {kept.parent.name}."
        )
    with file.lock:
        with file.reading() as event:
            floor = event.floor
        backups.restore(file, source)
        _revoke_again(file, floor)
    return f"Restored from {source.stem}. To go back, restore the backup just made."


@action
def _revoke_again(event: Event, before: Floor) -> Steps:
    for code in sorted(before.revoked & event.floor.links.keys()):
        if link := event.floor.links.get(code):
            if link.role in ("helper", "station"):
                yield Dismissed(link.number)
            elif link.role == "entrant":
                yield Relinked(link.number, next(iter(before.codes[link.number]), new_code()))
