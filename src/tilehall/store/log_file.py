"""One event or club in one file: an append-only log that several programs may share."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any, ClassVar, Generic, Self

from tilehall.errors import Refusal
from tilehall.event.log import Entry, Erased, Undone
from tilehall.event.undo import State, after_undo
from tilehall.store import database, word_lists
from tilehall.store.codec import UnknownFact, from_row, to_row
from tilehall.words.word_list import WordList


class WrongKind(Refusal):
    """A club was given where an event was wanted, or the other way round."""


class Change(Generic[State]):
    """An entry in the making. Each fact takes effect at once, so that the next can build on it."""

    def __init__(self, state: State, db: sqlite3.Connection) -> None:
        self.state, self.db = state, db
        self.facts: list[Any] = []

    def add(self, fact: object) -> None:
        self.state.check(fact)
        if isinstance(fact, Undone):
            self.state = after_undo(self.state, fact)
        self.facts.append(fact)
        self.state.apply(fact)

    def take(self, steps: Iterable[object]) -> list[str]:
        """Add each fact of an action as it comes, and return the notices among them."""
        notices = []
        for step in steps:
            if isinstance(step, str):
                notices.append(step)
            else:
                self.add(step)
        return notices


class LogFile(Generic[State]):
    holds: type[State]
    noun: ClassVar[str]
    kinds: ClassVar[Mapping[str, type]]  # of fact, by name
    first_kind: ClassVar[str]
    if_the_other_kind: ClassVar[str]  # what to say of the file, after its name

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = RLock()  # the state in memory is shared between threads
        self._state: State | None = None

    @classmethod
    def create(cls, path: Path, *entries: Sequence[Any], words: Iterable[WordList] = ()) -> Self:
        with database.new_file(path) as db:
            db.executescript(f"BEGIN; {database.SCHEMA}")
            for number, facts in enumerate(entries, 1):
                _insert(db, Entry(number, time.time(), tuple(facts)))
            for each in words:
                word_lists.insert(db, each)
            db.commit()
        return cls(path)

    def at(self, path: Path) -> Self:
        """Return another file of the same kind, such as a backup, to be read afresh."""
        return type(self)(path)

    @contextmanager
    def reading(self) -> Iterator[State]:
        """Yield the state as it is on disk now. It holds still until the block ends."""
        with self.lock:
            with database.transaction(self.path, write=False) as db:
                state = self._current(db)
            yield state

    @contextmanager
    def writing(self) -> Iterator[Change[State]]:
        """Decide and store one entry, all or nothing. No other writer can come between."""
        with self.lock, database.transaction(self.path) as db:
            state = self._current(db)
            change = Change(state, db)
            try:
                yield change
                if change.facts:
                    entry = Entry(state.next_entry, time.time(), tuple(change.facts))
                    _insert(db, entry)
                    db.commit()
                    change.state.log.append(entry)
            except BaseException:
                if change.facts:
                    self._state = None  # it has run ahead of the file
                raise
            erased = any(isinstance(fact, Erased) for fact in change.facts)
            self._state = None if erased else change.state
        self.announce_change()

    def announce_change(self) -> None:
        for changed in list(_watches.values()):
            changed[self.path] = self

    def _current(self, db: sqlite3.Connection) -> State:
        """Return the state in memory, after reading it again if the file has changed."""
        # The time tells a restored or replaced file from one that has merely the same length.
        latest = db.execute("SELECT entry, at FROM log ORDER BY id DESC LIMIT 1").fetchone()
        if self._state is None or latest != self._state.log[-1][:2]:
            kind = database.first_kind(db)
            if kind != self.first_kind and kind in database.FIRST_KINDS:
                raise WrongKind(f"{self.path.name} {self.if_the_other_kind}")
            try:
                self._state = self.holds(_read_log(db, self.kinds))
            except UnknownFact as error:
                raise database.Newer(self.path) from error
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                raise database.Damaged(self.path) from error
        return self._state


_watches: dict[object, dict[Path, LogFile[Any]]] = {}


@contextmanager
def changed_files() -> Iterator[dict[Path, LogFile[Any]]]:
    """Yield a dictionary that gains each file that this program changes, until the block ends."""
    _watches[key := object()] = {}
    try:
        yield _watches[key]
    finally:
        del _watches[key]


def _read_log(db: sqlite3.Connection, kinds: Mapping[str, type]) -> list[Entry]:
    rows = db.execute(
        "SELECT entry, at, kind, data, text, checksum"
        " FROM log LEFT JOIN personal ON fact = id ORDER BY id"
    )
    facts: list[list[Any]] = []
    times: list[float] = []
    for number, at, kind, data, personal, check in rows:
        fact = from_row(kind, data, personal, check, kinds)
        if number == len(facts) + 1:
            facts.append([fact])
            times.append(at)
        elif (number, at) == (len(facts), times[-1]):
            facts[-1].append(fact)
        else:
            raise ValueError("entries are missing")
    log = list(map(Entry, count(1), times, map(tuple, facts)))
    if type(log[0].facts[0]).__name__ not in database.FIRST_KINDS:
        raise ValueError("entries are missing")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError("pages are missing")
    return log


def _insert(db: sqlite3.Connection, entry: Entry) -> None:
    for fact in entry.facts:
        kind, data, personal, checksum = to_row(fact)
        row = db.execute(
            "INSERT INTO log (entry, at, kind, data, checksum) VALUES (?, ?, ?, ?, ?)",
            (entry.number, entry.at, kind, data, checksum),
        )
        if personal:
            db.execute("INSERT INTO personal VALUES (?, ?)", (row.lastrowid, personal))
