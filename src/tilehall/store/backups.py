"""Copies of an event. Backups go in a folder beside it, and each is an event file of its own."""

import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.store import database
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder, unused

_STAMP = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d) (.+?)(?: \(\d+\))?")


class Backup(NamedTuple):
    path: Path
    made: datetime
    occasion: str

    @property
    def when(self) -> str:
        return f"{self.made:%d %b, %H:%M:%S}".lstrip("0")

    def __str__(self) -> str:
        return f"{self.when}, {self.occasion}"


def is_backup(path: Path) -> bool:
    return path.parent.name.endswith(" backups") and bool(_NAME.fullmatch(path.stem))


def save_copy(file: EventFile, path: Path) -> None:
    with database.connect(file.path) as source:
        database.check_format(source, file.path)
        with database.new_file(path) as copy:
            source.backup(copy)


def back_up(file: EventFile, occasion: str) -> Path:
    made = datetime.now()
    for newest in backups(file)[:1]:
        if made < newest.made:  # the clock was put back, but the order must hold
            made = newest.made + timedelta(seconds=1)
    path = unused(make_folder(database.backups_folder(file.path)), f"{made:{_STAMP}} {occasion}")
    save_copy(file, path)
    return path


def backups(file: EventFile) -> list[Backup]:
    """The newest first."""
    found = [
        Backup(path, datetime.strptime(name[1], _STAMP), name[2])
        for path in database.backups_folder(file.path).glob(f"*{database.SUFFIX}")
        if (name := _NAME.fullmatch(path.stem))
    ]
    return sorted(found, key=lambda each: (each.made, each.path.stat().st_mtime), reverse=True)


def delete_scraps(file: EventFile) -> None:
    """Backups that a crash cut short, and damaged files that were set aside."""
    for pattern in (f".*{database.DRAFT}*", "damaged*.sqlite*"):
        for scrap in database.backups_folder(file.path).glob(pattern):
            scrap.unlink()


def restore(file: EventFile, source: Path) -> None:
    """Put a copy in the event's place. The event as it stands is backed up first."""
    with EventFile(source).reading() as copy, file.reading() as event:
        if copy.log[0] != event.log[0]:
            raise Refusal(f"{source.name} is a copy of a different event: open it instead.")
        if source.samefile(file.path):
            raise Refusal(f"{source.name} is the event itself: choose a copy of it.")
        back_up(file, "before restoring")
        with database.connect(source) as old, database.connect(file.path) as db:
            old.backup(db)
