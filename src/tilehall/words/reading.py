"""Reading an organiser's own word list, and making sure that it is for the tile set."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import compress, islice
from pathlib import PurePath

from tilehall.errors import Refusal
from tilehall.names import tidy
from tilehall.prose import count, listing, quoted
from tilehall.rules.squares import SIZE
from tilehall.rules.tiles import ENGLISH, SHIPPED, TileSet, shipped_sets
from tilehall.text import decode
from tilehall.words import word_graphs
from tilehall.words.languages import languages_of, set_of_lexicon
from tilehall.words.layouts import NOT_A_LIST, Entries, is_alphagram, text_entries
from tilehall.words.word_list import PLAYABLE, UNKNOWN, WordList, check_size, encode, sorted_text

MOST_BYTES = 100_000_000

Progress = Callable[[float], object]  # told of each part of the job, as a fraction, when it is done

_NOT_LISTS = (".kad", ".klv", ".klv2", ".gaddag")
_BATCH = 50_000
_SAMPLE = 100  # of each batch
_ENTRIES_TO_A_LOAN_WORD = 50  # a list with more words than that in other letters does not fit
_LETTERS = re.compile(r"(?:[^\W\d_]|\u00b7)+")
_FOREIGN, _LENGTH, _NOT_WORDS = "foreign", "length", "not words"


def read_word_list(
    data: bytes, file_name: str, tile_set: TileSet = ENGLISH, progress: Progress | None = None
) -> WordList:
    """Read a list for a tile set. Its `left_out` says what could not be played."""
    path = PurePath(file_name)
    _check_file(data, path)
    reader = word_graphs.READERS.get(path.suffix.lower())
    if reader:
        entries = _graph_entries(reader(data), path, tile_set)
    else:
        entries = text_entries(decode(data), tile_set)
    sorter = _Sorter(tile_set)
    while batch := list(islice(entries.words, _BATCH)):
        sorter.add(batch)
        if progress:
            progress(len(batch) / max(entries.about, len(batch)))
    name = tidy(path.stem)[:100] or "the organiser's list"
    found = WordList(name, sorted_text(sorter.playable), tile_set, sorter.left_out(entries.names))
    _check_fit(found, sorter)
    if not found or (not reader and 2 * sorter.refused.total() >= sorter.entries):
        raise Refusal(NOT_A_LIST)
    if not reader and _only_alphagrams(sorter.sample):
        raise Refusal("This lists alphagrams, not words: save it again with the words.")
    return found


class _Sorter:
    """Sorts entries into those that the set can play, and those that it cannot, with the reason."""

    def __init__(self, tile_set: TileSet) -> None:
        self.tile_set = tile_set
        self.entries = 0
        self.playable: list[bytes] = []
        self.sample: list[str] = []
        self.refused: Counter[str] = Counter()
        self.examples: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, batch: list[str]) -> None:
        self.entries += len(batch)
        check_size(self.entries)
        self.sample += batch[:: len(batch) // _SAMPLE + 1]
        lines = "\n".join([entry.replace("\n", " ") for entry in batch])
        words = encode(lines, self.tile_set).split(b"\n")
        fits = list(map(PLAYABLE.fullmatch, words))
        self.playable += compress(words, fits)
        for entry, word, fit in zip(batch, words, fits, strict=True):
            if not fit and entry:
                foreign = UNKNOWN in word and _LETTERS.fullmatch(entry)
                reason = _FOREIGN if foreign else _NOT_WORDS if UNKNOWN in word else _LENGTH
                self.refused[reason] += 1
                if self.refused[reason] <= 2:
                    self.examples[reason].append(quoted(entry, most=20))

    def describe(self, reason: str) -> str:
        what = {
            _FOREIGN: f"with letters that the {self.tile_set.title} tiles lack",
            _LENGTH: f"shorter than 2 tiles or longer than {SIZE}",
            _NOT_WORDS: "with spaces, digits or punctuation",
        }[reason]
        return f"{count(self.refused[reason], 'word')} {what} ({self._such_as(reason)})"

    def left_out(self, names: int) -> str:
        parts = [
            self.describe(each) for each in (_FOREIGN, _NOT_WORDS, _LENGTH) if self.refused[each]
        ]
        if names:
            parts.append(f"{count(names, 'line')} with capitals, spaces or punctuation")
        return f"Left out of the list: {listing(parts)}." if parts else ""

    def _such_as(self, reason: str) -> str:
        more = self.refused[reason] > len(self.examples[reason])
        return f"{'such as ' if more else ''}{listing(self.examples[reason])}"


def _check_file(data: bytes, path: PurePath) -> None:
    if len(data) > MOST_BYTES:
        raise Refusal(f"A word list can be at most {MOST_BYTES // 1_000_000} MB.")
    if (suffix := path.suffix.lower()) in _NOT_LISTS:
        raise Refusal(f"A {suffix} file is not a word list: choose the .kwg or .dawg beside it.")
    if data.startswith(b"SQLite format 3\0"):
        raise Refusal(
            f"{path.name} is an event or another database, not a word list: "
            "choose the text, .kwg or .dawg file that its words came from."
        )


def _graph_entries(graph: word_graphs.WordGraph, path: PurePath, tile_set: TileSet) -> Entries:
    if graph.alphabet:
        return Entries(graph.words(graph.alphabet), graph.size)
    # With another set's alphabet, the graph would spell nonsense or be scored wrongly.
    named = set_of_lexicon(path.stem)
    likely = languages_of(graph.holds) or ([named] if named else [])
    _check_language(likely, tile_set)
    if graph.tiles_used > len(tile_set.letters):
        sets = likely or [each for each in shipped_sets() if len(each.letters) >= graph.tiles_used]
        raise _misfit(f"The list has more letters than the {tile_set.title} tiles.", sets)
    return Entries(graph.words(tile_set.letters), graph.size)


def _check_fit(found: WordList, sorter: _Sorter) -> None:
    likely = languages_of(lambda word, _: word in found)
    foreign = sorter.refused[_FOREIGN]
    if foreign > min(len(sorter.playable), max(5, sorter.entries // _ENTRIES_TO_A_LOAN_WORD)):
        sets = [
            each for each in shipped_sets() if each != found.tiles and _fits(sorter.sample, each)
        ]
        problem = f"The list has {sorter.describe(_FOREIGN)}."
        if likely == [found.tiles]:
            raise Refusal(f"{problem} If those letters look wrong, save the file as UTF-8.")
        raise _misfit(problem, [each for each in likely if each != found.tiles] or sets)
    _check_language(likely, found.tiles)


def _check_language(likely: list[TileSet], tile_set: TileSet) -> None:
    """Refuse another language's list. A set of one's own may be for any language."""
    if likely and tile_set.shipped and tile_set not in likely:
        raise _misfit(f"The list is not of {tile_set.title} words.", likely)


def _fits(sample: list[str], tile_set: TileSet) -> bool:
    sorter = _Sorter(tile_set)
    sorter.add(sample)
    return sorter.refused[_FOREIGN] <= len(sample) // _ENTRIES_TO_A_LOAN_WORD


def _misfit(problem: str, sets: Sequence[TileSet]) -> Refusal:
    titles = listing((each.title for each in sets), "or", most=len(SHIPPED))
    fits = f"It fits the {titles} tile set." if sets else "It needs a tile set of your own."
    return Refusal(f"{problem} {fits}")


def _only_alphagrams(sample: list[str]) -> bool:
    words = [word for word in sample if word.isalpha()]
    return sum(len(word) > 4 for word in words) > 5 and all(map(is_alphagram, words))
