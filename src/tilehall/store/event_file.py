"""One event in one file: an append-only log that several programs may share."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import RLock
from typing import ClassVar

from tilehall.event.event import Event
from tilehall.event.log import Entry, Erased, Fact, Undone
from tilehall.event.settings.plan import Plan
from tilehall.event.undo import after_undo
from tilehall.store import database, word_lists
from tilehall.store.codec import UnknownFact, from_row, to_row
from tilehall.words.word_list import WordList


class Change:
    """An entry in the making. Each fact takes effect at once, so that the next can build on it."""

    def __init__(self, event: Event, db: sqlite3.Connection) -> None:
        self.event, self.db = event, db
        self.facts: list[Fact] = []

    def add(self, fact: Fact) -> None:
        self.event.check(fact)
        if isinstance(fact, Undone):
            self.event = after_undo(self.event, fact)
        self.facts.append(fact)
        self.event.apply(fact)


class EventFile:
    # Each is told of any file that this program has changed, and must not fail.
    watchers: ClassVar[list[Callable[["EventFile"], None]]] = []

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = RLock()  # the event in memory is shared between threads
        self._event: Event | None = None

    @classmethod
    def create(
        cls, path: Path, *entries: Sequence[Fact], words: WordList | None = None
    ) -> "EventFile":
        with database.new_file(path) as db:
            db.executescript(f"BEGIN; {database.SCHEMA}")
            for number, facts in enumerate(entries, 1):
                _insert(db, Entry(number, time.time(), tuple(facts)))
            if words:
                word_lists.insert(db, words)
            db.commit()
        return cls(path)

    @contextmanager
    def reading(self) -> Iterator[Event]:
        """Yield the event as it is on disk now. It holds still until the block ends."""
        with self.lock:
            with database.transaction(self.path, write=False) as db:
                event = self._current(db)
            yield event

    @contextmanager
    def writing(self) -> Iterator[Change]:
        """Decide and store one entry, all or nothing. No other writer can come between."""
        with self.lock, database.transaction(self.path) as db:
            event = self._current(db)
            change = Change(event, db)
            try:
                yield change
                if change.facts:
                    entry = Entry(event.next_entry, time.time(), tuple(change.facts))
                    _insert(db, entry)
                    db.commit()
                    change.event.log.append(entry)
            except BaseException:
                if change.facts:
                    self._event = None  # it has run ahead of the file
                raise
            erased = any(isinstance(fact, Erased) for fact in change.facts)
            self._event = None if erased else change.event
        self.announce_change()

    def announce_change(self) -> None:
        for watcher in list(self.watchers):
            watcher(self)

    def _current(self, db: sqlite3.Connection) -> Event:
        """Return the event in memory, after reading it again if the file has changed."""
        # The time tells a restored or replaced file from one that has merely the same length.
        latest = db.execute("SELECT entry, at FROM log ORDER BY id DESC LIMIT 1").fetchone()
        if self._event is None or latest != self._event.log[-1][:2]:
            try:
                self._event = Event(_read_log(db))
            except UnknownFact as error:
                raise database.Newer(self.path) from error
            except (LookupError, TypeError, ValueError, AttributeError) as error:
                raise database.Damaged(self.path) from error
        return self._event


def _read_log(db: sqlite3.Connection) -> list[Entry]:
    rows = db.execute(
        "SELECT entry, at, kind, data, text, checksum"
        " FROM log LEFT JOIN personal ON fact = id ORDER BY id"
    )
    facts: list[list[Fact]] = []
    times: list[float] = []
    for number, at, kind, data, personal, check in rows:
        fact = from_row(kind, data, personal, check)
        if number == len(facts) + 1:
            facts.append([fact])
            times.append(at)
        elif (number, at) == (len(facts), times[-1]):
            facts[-1].append(fact)
        else:
            raise ValueError("entries are missing")
    log = list(map(Entry, count(1), times, map(tuple, facts)))
    if not isinstance(log[0].facts[0], Plan):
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
