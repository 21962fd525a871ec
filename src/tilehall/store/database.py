"""The SQLite file under an event: its schema, its version, and its errors in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tilehall.errors import Refusal

SUFFIX = ".tilehall"
APPLICATION_ID = int.from_bytes(b"Tile")
FORMAT_VERSION = 1

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL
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
    PRIMARY KEY (game, number)
);
"""

_NOT_AN_EVENT = f"is not a Tilehall event: choose a {SUFFIX} file"
_DAMAGED = "is damaged: open its newest backup instead"
_CAUSES = {
    sqlite3.SQLITE_NOTADB: _NOT_AN_EVENT,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_BUSY: "is locked by another program: close that, and try again",
    sqlite3.SQLITE_READONLY: "is read-only: copy it to a folder that you can write to",
    sqlite3.SQLITE_FULL: "cannot be saved, as the disk is full: make room, and try again",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check that you may use it and its folder",
}


def damaged(path: Path) -> Refusal:
    return Refusal(f"{path.name} {_DAMAGED}.")


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection for one job. Between jobs the file is free to be copied, moved or ejected."""
    if not path.is_file():
        raise Refusal(f"There is no event file at {path}: check its name and folder.")
    address = f"{path.absolute().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(address, uri=True, isolation_level=None, timeout=10)) as db:
            # EXTRA is FULL, and also syncs the journal's removal, which is the moment of commit.
            db.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
            yield db
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise Refusal(f"{path.name} {_CAUSES.get(code, f'cannot be used ({error})')}.") from error


@contextmanager
def transaction(path: Path, write: bool = True) -> Iterator[sqlite3.Connection]:
    """All or nothing, in a file that this release understands."""
    with connect(path) as db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        check_format(db, path)
        yield db
        db.commit()


def check_format(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise Refusal(f"{path.name} {_NOT_AN_EVENT}.")
    if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
        raise Refusal(f"{path.name} was saved by a newer Tilehall: update Tilehall to open it.")


def is_event_file(path: Path) -> bool:
    try:
        with connect(path) as db:
            return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)
    except Refusal:
        return path.suffix == SUFFIX and path.exists()


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a file that did not exist, and that is gone again if anything fails."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise Refusal(f"{path} already exists: choose another name.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be created ({error.strerror}): check its folder.") from error
    try:
        with connect(path) as db:
            yield db
    except BaseException:
        path.unlink()
        raise
