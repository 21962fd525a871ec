"""Telling cheaply whether the events that a club follows have changed.

What was last seen of each is kept in the club's file, outside its log: it is no part of the
history, and losing it costs only a second reading.
"""

import os
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from tilehall.store import database
from tilehall.store.backups import backups
from tilehall.store.event_file import EventFile

_SETTLED = 3  # seconds. Some disks keep a file's time only to the nearest two.


class Seen(NamedTuple):
    stamp: str = ""  # the file's size and time
    version: str = ""  # its log's last entry
    trouble: str = ""


def stamp(path: str) -> str | None:
    """Return a file's size and time: None if it is gone, and nothing if it could change unseen."""
    try:
        found = os.stat(path)  # noqa: PTH116 - making a Path takes longer than asking the disk
    except (OSError, ValueError):
        return None
    fresh = abs(time.time() - found.st_mtime) < _SETTLED
    return "" if fresh else f"{found.st_size} {found.st_mtime_ns}"


def version(path: Path) -> str:
    with database.connect(path) as db:
        return repr(db.execute("SELECT entry, at FROM log ORDER BY id DESC LIMIT 1").fetchone())


def was_restored_from(path: Path, entry: int, at: float) -> bool:
    """Whether somebody restored an event while it had this entry, and so meant to lose it."""
    for each in backups(EventFile(path)):
        if each.occasion == "before restoring":
            with database.connect(each.path) as db:
                if db.execute(
                    "SELECT 1 FROM log WHERE entry = ? AND at = ?", (entry, at)
                ).fetchone():
                    return True
    return False


def last_seen(club: Path) -> dict[int, Seen]:
    with database.connect(club) as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'seen'").fetchone():
            return {}
        return {night: Seen(*rest) for night, *rest in db.execute("SELECT * FROM seen")}


def remember(club: Path, seen: Mapping[int, Seen]) -> None:
    with database.transaction(club) as db:
        db.execute(
            "CREATE TABLE IF NOT EXISTS seen"
            " (night INTEGER PRIMARY KEY, stamp TEXT, version TEXT, trouble TEXT)"
        )
        rows = [(night, *each) for night, each in seen.items()]
        db.executemany("INSERT OR REPLACE INTO seen VALUES (?, ?, ?, ?)", rows)
