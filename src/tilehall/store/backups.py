"""An event's backups. Each is an event file of its own, and belongs to the event with its id."""

from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from tilehall.errors import Refusal
from tilehall.store import database
from tilehall.store.backup_names import (
    ENDING,
    Backup,
    backups_folder,
    backups_in,
    event_of,
    next_backup,
)
from tilehall.store.log_file import LogFile

_RECENT = timedelta(minutes=15)


def back_up(file: LogFile[Any], occasion: str) -> Path:
    path = next_backup(file.path, occasion)
    database.copy(file.path, path)
    return path


def back_up_now_and_then(file: LogFile[Any], occasion: str) -> None:
    """Back up on an occasion that comes often, unless there is a recent backup."""
    made = (each.made for each in backups_in(backups_folder(file.path)))
    if abs(datetime.now() - next(made, datetime.min)) > _RECENT:
        back_up(file, occasion)


def event_id(path: Path) -> float | None:
    """Read the moment at which an event was created, which tells it from any other.

    It is read without the usual checks, and by a vote, so that most damaged files still give it.
    """
    with suppress(Refusal), database.connect(path) as db:
        votes = Counter(at for (at,) in db.execute("SELECT at FROM log WHERE id <= 3"))
        if votes:
            at, _ = votes.most_common(1)[0]
            return at if isinstance(at, float) else None
    return None


def backups(file: LogFile[Any]) -> list[Backup]:
    """List this event's backups, the newest first, with any too damaged to say whose they are.

    A file that is missing or unreadable is taken to be the event that was last backed up there.
    """
    own = backups_folder(file.path)
    ids = {each: event_id(each.path) for each in backups_in(own, *_left_behind(file.path))}
    latest = (id for each, id in ids.items() if id is not None and each.path.parent == own)
    wanted = event_id(file.path) or next(latest, None)
    return [
        each
        for each, id in ids.items()
        if (each.path.parent == own if id is None else id == wanted)
    ]


def claim_folder(file: LogFile[Any]) -> None:
    """Back up an event that has taken another's file name, so that the newest backup is its own."""
    found = backups_in(backups_folder(file.path))
    if found and event_id(found[0].path) not in (None, event_id(file.path)):
        back_up(file, "at the start")


def delete_scraps(file: LogFile[Any]) -> None:
    """Delete backups that a crash cut short, and damaged files that were set aside."""
    folders = {backups_folder(file.path), *(each.path.parent for each in backups(file))}
    for folder in folders:
        for pattern in (f".*{database.DRAFT}*", "damaged*.sqlite*"):
            for scrap in folder.glob(pattern):
                scrap.unlink()


def restore(file: LogFile[Any], source: Path) -> None:
    """Put a copy in the event's place. The event as it stands is backed up first."""
    with file.at(source).reading(), file.reading():
        if event_id(source) != event_id(file.path):
            raise Refusal(f"{source.name} is a copy of a different {file.noun}: open it instead.")
        if source.samefile(file.path):
            raise Refusal(f"{source.name} is the {file.noun} itself: choose a copy of it.")
        back_up(file, "before restoring")
        with database.connect(source) as old, database.connect(file.path) as db:
            old.backup(db)


def _left_behind(path: Path) -> list[Path]:
    """Find the folders that may hold backups from before the file was renamed."""
    folders = (each for each in path.parent.glob(f"*{ENDING}") if each != backups_folder(path))
    own = event_id(path)
    return [each for each in folders if event_id(event_of(each)) != own and _orphaned(each)]


def _orphaned(folder: Path) -> bool:
    """Say whether a folder's oldest backup is of another event than the file that has its name."""
    found = backups_in(folder)
    return bool(found) and event_id(found[-1].path) != event_id(event_of(folder))
