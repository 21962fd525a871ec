"""Organisers' word lists, which are kept in the event file so that the event opens anywhere."""

import sqlite3
import zlib
from functools import lru_cache
from pathlib import Path

from tilehall.store import database
from tilehall.words.dictionary import Dictionary
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList


def keep(path: Path, words: WordList) -> None:
    with database.transaction(path) as db:
        insert(db, words)


def insert(db: sqlite3.Connection, words: WordList) -> None:
    db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", (words.sha256, words.pack()))


def judge_for(path: Path, dictionary: Dictionary) -> ListJudge | None:
    """Return the judge for a dictionary, or None if it takes an official with the book."""
    if dictionary.source == "book":
        return None
    own = dictionary.source == "own"
    return ListJudge(dictionary, _load(path, dictionary.sha256) if own else WordList.bundled())


@lru_cache(maxsize=8)
def _load(path: Path, sha256: str) -> WordList:
    with database.transaction(path, write=False) as db:
        row = db.execute("SELECT words FROM word_lists WHERE sha256 = ?", (sha256,)).fetchone()
    try:
        return WordList.unpack(sha256, row[0])
    except (TypeError, OSError, EOFError, zlib.error) as error:
        raise database.Damaged(path) from error
