"""A word list as the engine searches it: built once, and kept on disk under the list's hash."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from tilehall.engine.alphabet import alphabet_of
from tilehall.engine.anagrams import Anagrams, build_anagrams
from tilehall.engine.cache import cache_folder, delete_unused, keep
from tilehall.engine.graph import LONGEST, build_graph
from tilehall.engine.grid import empty_grid
from tilehall.engine.kernel import Array
from tilehall.errors import Refusal
from tilehall.words.word_list import WordList

Progress = Callable[[float], object]  # is told each share of a job as it is done


class Lexicon(NamedTuple):
    """All that the kernels need to know of a word list and its tile set."""

    graph: Array
    anagrams: Anagrams
    empty_grid: Array
    full_bag: Array
    vowels: int


def unwatched(share: float) -> None:
    """Stand for a `Progress` that nobody is watching."""


def cached_as(words: WordList) -> Path:
    """Return the path, with no suffix, of what the cache holds for a list."""
    return cache_folder() / words.sha256


def prepare(words: WordList, progress: Progress) -> None:
    """Build a list ahead of its first use, unless it is in the cache."""
    if not (path := cached_as(words).with_suffix(".npz")).exists():
        _build(words, path, progress)


@lru_cache(maxsize=2)
def lexicon_for(words: WordList) -> Lexicon:
    alphabet, path = alphabet_of(words.tiles), cached_as(words).with_suffix(".npz")
    with suppress(OSError):
        os.utime(path)  # marks it as in use, since not every disk records reads
    delete_unused()
    graph, anagrams = _stored(path) or _build(words, path, unwatched)
    return Lexicon(graph, anagrams, empty_grid(alphabet.values), alphabet.full_bag, alphabet.vowels)


def _stored(path: Path) -> tuple[Array, Anagrams] | None:
    # The archive has a checksum for each array, so one that is damaged is built again.
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), path.open("rb") as file:
        stored = np.load(file)
        return stored["graph"], Anagrams(*(stored[name][()] for name in Anagrams._fields))
    return None


def _build(words: WordList, path: Path, progress: Progress) -> tuple[Array, Anagrams]:
    alphabet_of(words.tiles)  # refuses a set that is too large
    if not len(words):
        raise Refusal(f"There is no word in {words.name}.")
    codes = words.tiles.codes
    text = np.frombuffer(words.text, np.uint8)
    lengths = np.diff(np.flatnonzero(text == ord("\n"))) - 1
    numbers = words.text.translate(bytes.maketrans(codes, bytes(range(len(codes)))), b"\n")
    rows = np.zeros((len(words), LONGEST + 1), np.uint8)
    rows[np.arange(LONGEST + 1) < lengths[:, None]] = np.frombuffer(numbers, np.uint8)
    graph, anagrams = build_graph(rows, lengths, progress), build_anagrams(rows, lengths)
    keep(path, lambda file: np.savez(file, graph=graph, **anagrams._asdict()))
    return graph, anagrams
