"""Taking a person's details out of a file for good."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from tilehall.errors import Refusal
from tilehall.event.absences.facts import Absent
from tilehall.event.absences.leaving import byes_at_stake
from tilehall.event.erasing.erasure import Erasure, Target
from tilehall.event.hall.facts import Decided
from tilehall.event.log import Erased
from tilehall.event.players.facts import Removed, Withdrew
from tilehall.event.undo import State
from tilehall.names import ERASED
from tilehall.prose import listing
from tilehall.store import database
from tilehall.store.backups import backups, delete_scraps
from tilehall.store.codec import from_row, to_row
from tilehall.store.event_file import EventFile
from tilehall.store.log_file import Change, LogFile

File = TypeVar("File", bound=LogFile[Any])


def erase_from(file: EventFile, person: Target) -> None:
    with erasing(file) as change:
        event = change.state
        erasure = Erasure(event, person)
        for id in sorted(erasure.entrants & event.players.entrants.keys()):
            if not event.rounds.has_taken_part(id):
                change.add(Removed(id))
            elif not event.players.entrants[id].withdrawn:
                change.add(Withdrew(id))
                for round in byes_at_stake(event, id) if event.rounds.missing else ():
                    change.add(Absent(round.number, id))
        for applicant in list(filter(erasure.covers, event.hall.applicants.values())):
            change.add(Decided(applicant.number, None))
        redact(file, change.db, erasure.redacted)
        _from_games(change.db, erasure)


@contextmanager
def erasing(file: LogFile[State]) -> Iterator[Change[State]]:
    """Make a change that leaves nothing of what it replaces in the file."""
    with file.lock:
        _vacuum(file)  # a disk with no room for it must refuse while the person can still be named
        with file.writing() as change:
            change.add(Erased())
            yield change
        _vacuum(file)  # a page that once split may still hold a stale copy


def redact(file: LogFile[Any], db: sqlite3.Connection, redacted: Callable[[Any], object]) -> None:
    """Replace each stored fact with what is left of it."""
    query = "SELECT id, kind, data, text, checksum FROM log LEFT JOIN personal ON fact = id"
    for id, kind, data, text, checksum in db.execute(query).fetchall():
        fact = from_row(kind, data, text, checksum, file.kinds)
        if (left := redacted(fact)) != fact:
            _, data, text, checksum = to_row(left)
            db.execute("UPDATE personal SET text = ? WHERE fact = ?", (text, id))
            db.execute("UPDATE log SET data = ?, checksum = ? WHERE id = ?", (data, checksum, id))


def erase_with_backups(file: File, erase: Callable[[File], None]) -> int:
    """Erase from each backup and then from the file, and count the backups.

    The file goes last, so that the person can still be named if this has to be tried again.
    """
    copies, damaged = backups(file), []
    for backup in reversed(copies):  # which keeps their order
        try:
            erase(file.at(backup.path))
        except (database.Damaged, database.NotAnEvent):
            damaged.append(backup.path.name)
    if damaged:
        raise Refusal(
            f"Nothing can be erased from the damaged backup {listing(damaged)}: "
            "delete that from the backups folder, and try again."
        )
    delete_scraps(file)
    erase(file)
    return len(copies)


def readable_backups(file: LogFile[State]) -> Iterator[State]:
    for backup in backups(file):
        with (
            suppress(database.Damaged, database.NotAnEvent),
            file.at(backup.path).reading() as copy,
        ):
            yield copy


def _vacuum(file: LogFile[Any]) -> None:
    with database.connect(file.path) as db:
        db.execute("VACUUM")


def _from_games(db: sqlite3.Connection, erasure: Erasure) -> None:
    for id, setup, names in db.execute("SELECT id, setup, names FROM games").fetchall():
        sides = zip(json.loads(setup)["players"], json.loads(names), strict=True)
        kept = [ERASED if erasure.among([player]) else name for player, name in sides]
        db.execute("UPDATE games SET names = ? WHERE id = ?", (json.dumps(kept), id))
