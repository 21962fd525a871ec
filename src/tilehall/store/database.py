"""The SQLite file under an event: its schema, its version, and its errors in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from urllib.parse import quote
from zlib import crc32

from tilehall.errors import Refusal
from tilehall.store.backup_names import backups_folder, backups_in, is_backup, next_backup
from tilehall.store.folders import SUFFIX
from tilehall.store.migrations import FORMAT_VERSION, migrate

APPLICATION_ID = int.from_bytes(b"Tile")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE personal (fact INTEGER PRIMARY KEY REFERENCES log, text TEXT NOT NULL);
CREATE TABLE word_lists (sha256 TEXT PRIMARY KEY, words BLOB NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    names TEXT NOT NULL,
    heartbeat REAL NOT NULL DEFAULT 0,
    settled INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    sides TEXT NOT NULL
);
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    token TEXT NOT NULL,
    move TEXT NOT NULL,
    turns TEXT NOT NULL,
    position TEXT NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (game, number)
);
"""

DRAFT = ".draft"
FIRST_KINDS = ("Plan", "Founded")  # the first fact of an event, and of a club

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program: close that, and try again",
    sqlite3.SQLITE_READONLY: "is read-only: copy it to a folder that you can write to",
    sqlite3.SQLITE_FULL: "cannot be saved, as the disk is full: make room, and try again",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check that you may use it and its folder",
    sqlite3.SQLITE_IOERR: "cannot be used: check that its disk is still there, and has room",
}


class Damaged(Refusal):
    def __init__(self, path: Path) -> None:
        remedy = ": restore its newest backup" if backups_folder(path).is_dir() else ""
        super().__init__(f"{path.name} is damaged{remedy}.")
        self.path = path


class Newer(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} was made by a newer Tilehall: update Tilehall to open it.")


class NotAnEvent(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is not a Tilehall event: choose a {SUFFIX} file.")


def checksum(*texts: str) -> int:
    """Return a row's checksum, since SQLite does not notice a changed digit."""
    return crc32("".join(texts).encode())


@contextmanager
def connect(path: Path, known_as: Path | None = None) -> Iterator[sqlite3.Connection]:
    """Open a connection for one job. Between jobs the file may be copied, moved or ejected."""
    if not os.path.isfile(path):  # noqa: PTH113 - a stick that was pulled out is no error here
        raise Refusal(f"There is no file at {path}: check its name, folder and disk.")
    # Without a host part, which SQLite refuses, this also holds for a Windows network share.
    address = f"file:///{quote(os.fsencode(path.absolute().as_posix().removeprefix('/')))}"
    try:
        with closing(
            sqlite3.connect(f"{address}?mode=rw", uri=True, isolation_level=None, timeout=10)
        ) as db:
            # EXTRA is FULL, and also syncs the journal's removal, which is the moment of commit.
            # A Mac's disk is only really flushed with fullfsync.
            db.executescript(
                "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
            )
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        path, code = known_as or path, getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _CAUSES:
            raise Refusal(f"{path.name} {_CAUSES[code]}.") from error
        raise _not_an_event(path) if code == sqlite3.SQLITE_NOTADB else Damaged(path) from error


def _not_an_event(path: Path) -> Refusal:
    if path.suffix == SUFFIX and backups_folder(path).is_dir():  # it was one
        return Damaged(path)
    return NotAnEvent(path)


@contextmanager
def transaction(path: Path, write: bool = True) -> Iterator[sqlite3.Connection]:
    """Do one job, all or nothing, on the newest format.

    An older file is backed up and migrated by its first change. Until then a migrated copy is read,
    so that looking at an event never changes it.
    """
    with connect(path) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if _version(db, path) == FORMAT_VERSION:
            yield db
        elif write:
            _upgrade(db, path)
            yield db
        else:
            with _in_memory(_migrated(db.serialize(), path)) as migrated:
                yield migrated
        db.commit()


def copy(path: Path, to: Path) -> None:
    """Copy a file whole, even while it is in use."""
    with connect(path) as source:
        _version(source, path)
        with new_file(to) as target:
            source.backup(target)


def _version(db: sqlite3.Connection, path: Path) -> int:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise _not_an_event(path)
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise Newer(path)
    if version < 1:
        raise Damaged(path)
    return version


def _upgrade(db: sqlite3.Connection, path: Path) -> None:
    if not is_backup(path):
        copy(path, next_backup(path, f"before the upgrade from format {_version(db, path)}"))
    _migrate(db, path)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    try:
        migrate(db)
    except (LookupError, TypeError, ValueError) as error:
        raise Damaged(path) from error


@lru_cache(maxsize=2)
def _migrated(image: bytes, path: Path) -> bytes:
    with _in_memory(image) as db:
        _migrate(db, path)
        return db.serialize()


def _in_memory(image: bytes) -> closing[sqlite3.Connection]:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.deserialize(image)
    return closing(db)


def first_kind(db: sqlite3.Connection) -> str | None:
    return next((kind for (kind,) in db.execute("SELECT kind FROM log WHERE id = 1")), None)


def is_club_file(path: Path) -> bool:
    """Tell a club from an event. One that is damaged or missing is known by its backups."""
    kind = _kind_of(path)
    if not kind:
        kinds = (_kind_of(each.path) for each in backups_in(backups_folder(path)))
        kind = next(filter(None, kinds), None)
    return kind == "Founded"


def _kind_of(path: Path) -> str | None:
    with suppress(Refusal), connect(path) as db:
        if (kind := first_kind(db)) in FIRST_KINDS:
            return kind
    return None


def is_event_file(path: Path) -> bool:
    try:
        with connect(path) as db:
            return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)
    except Refusal:
        return path.suffix == SUFFIX and path.exists()


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """Create a database file. It gets its name only once it is whole."""
    draft = path.with_name(f".{token_hex(8)}{DRAFT}")
    try:
        draft.touch()
        with connect(draft, known_as=path) as db:
            yield db
        if os.path.lexists(path):
            raise Refusal(f"{path} already exists: choose another name.")
        draft.rename(path)
    except OSError as error:
        raise Refusal(f"{path} cannot be created ({error.strerror}): check its folder.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
