"""Reading an organiser's own word list, in the layouts that such lists come in."""

import csv
import json
import re
import unicodedata
from itertools import pairwise
from pathlib import PurePath
from typing import Any

from tilehall.errors import Refusal
from tilehall.names import tidy
from tilehall.text import count_lines, decode, split_lines
from tilehall.words import word_graphs
from tilehall.words.word_graphs import MOST_WORDS
from tilehall.words.word_list import WORD, WordList

MOST_BYTES = 60_000_000

_GRAPHS = {
    ".kwg": word_graphs.read_kwg,
    ".kbwg": word_graphs.read_kbwg,
    ".dawg": word_graphs.read_dawg,
}
_NOT_LISTS = (".kad", ".klv", ".klv2", ".gaddag")
_MARKS = '#+$^*\u00b7\u2022!"~'  # for inner hooks, and for the lexicons that have a word
_NOT_AN_ENTRY = re.compile(r"#(?![A-Z]+\t)|Q:|```|sep=.$")
_NOT_A_LIST = "This is not a word list: give one word a line, or a .kwg or .dawg file."
_BEFORE_A_WORD = re.compile(r"^(A:|\d+[.)] )")
_BETWEEN_WORDS = re.compile(r"[ ,;]+")
_SAMPLE = 2_000
_TOP = 12  # lines among which a title or a heading may stand


def read_word_list(data: bytes, file_name: str) -> WordList:
    if len(data) > MOST_BYTES:
        raise Refusal(f"A word list can be at most {MOST_BYTES // 1_000_000} MB.")
    path = PurePath(file_name)
    if (suffix := path.suffix.lower()) in _NOT_LISTS:
        raise Refusal(f"A {suffix} file is not a word list: choose the .kwg or .dawg beside it.")
    if data.startswith(b"SQLite format 3\0"):
        raise Refusal(
            f"{path.name} is an event or another database, not a word list: "
            "choose the text, .kwg or .dawg file that its words came from."
        )
    words = _GRAPHS[suffix](data) if suffix in _GRAPHS else _from_text(decode(data))
    found = WordList.of(words, tidy(path.stem)[:100] or "the organiser's list")
    _check_size(len(found))
    if not found:
        raise Refusal(_NOT_A_LIST)
    return found


def _from_text(text: str) -> list[str]:
    if not text.strip():
        raise Refusal("The word list's file is empty.")
    if text.lstrip().startswith(("{", "[")):
        _check_size(text.count('"') // 8)
        return list(map(_bare, _from_json(text)))
    _check_size(count_lines(text) // 3)
    lines = _without_title(split_lines(text))
    longest = max(lines, key=len, default="")
    _check_size(sum(map(longest.count, " ,;\t")) // 2)
    lines = [_BEFORE_A_WORD.sub("", line) for line in lines if not _NOT_AN_ENTRY.match(line)]
    lines = list(filter(str.strip, lines))
    separator = next((each for each in "\t,;" if _separates(each, lines[:_SAMPLE])), None)
    if _is_run_on(lines[:_SAMPLE]):
        words = _BETWEEN_WORDS.split(" ".join(lines), MOST_WORDS)
        _check_size(len(words))
    elif separator:
        words = _from_columns(lines, separator)
    elif _is_prose(lines[:_SAMPLE]):
        raise Refusal(_NOT_A_LIST)
    else:
        words = list(map(_entry, _without_names_and_phrases(lines)))
    words = _without_heading_or_total(list(map(_bare, words)))

    sample = words[:: len(words) // _SAMPLE + 1]
    playable = [word for word in sample if WORD.fullmatch(word)]
    accented = [word for word in sample if word.isalpha() and not word.isascii()]
    if 100 * len(accented) > max(len(sample), 500):
        raise Refusal("The list has letters beyond A to Z, and only English tiles are supported.")
    if 2 * len(playable) <= len(sample):
        raise Refusal(_NOT_A_LIST)
    long_words = [word for word in playable if len(word) > 4]
    if len(long_words) > 5 and all(map(_is_alphagram, playable)):
        raise Refusal("This lists alphagrams, not words: save it again with the words.")
    return words


def _bare(entry: str) -> str:
    """Strip the spaces and marks around an entry, and make full-width letters plain."""
    return unicodedata.normalize("NFKC", entry).strip().strip(_MARKS)


def _check_size(words: int) -> None:
    if words > MOST_WORDS:
        raise Refusal(f"A word list can have at most {MOST_WORDS:,} words.")


def _without_heading_or_total(words: list[str]) -> list[str]:
    """Drop a heading or a total. WORD and TOTAL are words too, so they go only if out of order."""
    top = [word.upper() for word in words[:_TOP]]
    for at, (word, following) in enumerate(pairwise(top)):
        if word in ("WORD", "WORDS") and following < word:
            words = words[at + 1 :]
            break
    if len(words) > 1 and words[-1] in ("Total", "TOTAL") and words[-2].upper() > "TOTAL":
        return words[:-1]
    return words


def _from_json(text: str) -> list[str]:
    try:
        found = json.loads(text)
        entries = found["words"] if isinstance(found, dict) else found
        return list(map(_json_word, entries))
    except json.JSONDecodeError as error:
        raise Refusal(f"The list is not valid JSON, at line {error.lineno}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal(_NOT_A_LIST) from error


def _json_word(entry: Any) -> str:
    if isinstance(entry, str):
        return entry
    return str(entry["word"] if isinstance(entry, dict) else entry[0])


def _without_title(lines: list[str]) -> list[str]:
    """Drop a title at the top, whose first word would pass for an entry."""
    top = [line.strip(" \t,;") for line in lines[:_TOP]]
    start = next((at for at, line in enumerate(top) if line), 0)
    top = top[start:]
    if len(top) < 3 or top[0].startswith("Q:"):
        return lines
    if "" in top[:4] and all(top[top.index("") + 1 :][:2]):  # a few lines, set apart
        title = top[: top.index("")]
        if not any(WORD.fullmatch(line) or _looks_defined(line) for line in title):
            return lines[start + len(title) :]
    one_word_lines = not any(re.search(r"[\s,;]", line) for line in top[1:])
    if " " in top[0] and one_word_lines and not _looks_defined(top[0]):
        return lines[start + 1 :]
    return lines


def _looks_defined(line: str) -> bool:
    """Tell whether a line looks like a word followed by its definition."""
    return bool(re.match(r'[A-Z]{2,15}\W? +[a-z(<{\[]|"?[A-Za-z]{2,15}\W?[\t,;]\S', line))


def _is_run_on(lines: list[str]) -> bool:
    """Tell whether there are several words to a line, and nothing else."""
    text = " ".join(lines)
    words = _BETWEEN_WORDS.split(text.strip(" ,;"))
    return (
        len(words) > len(lines)
        and (text.isupper() or text.islower())
        and all(map(WORD.fullmatch, words))
        and not any(_entry(line) != line.split()[0].rstrip(",;:") for line in lines)
    )


def _without_names_and_phrases(lines: list[str]) -> list[str]:
    """Drop the names and phrases from a spelling dictionary.

    Such a dictionary is in small letters, so capitals mark what cannot be played.
    """
    plain = [line for line in lines if line.islower() and line.strip().isalpha()]
    return plain if 2 * len(plain) >= len(lines) else lines


def _is_prose(lines: list[str]) -> bool:
    """Tell whether the lines are prose. Entries with definitions are in capitals, or in order."""
    firsts = [line.split()[0] for line in lines if len(line.split()) > 1]
    plain = [word for word in firsts if not word.isupper()]
    return 2 * len(plain) > len(lines) and not (plain == sorted(plain) and "".join(plain).islower())


def _separates(separator: str, lines: list[str]) -> bool:
    """Tell whether this character separates columns, and is not punctuation in definitions."""
    cell = "[^\t]*" if separator == "\t" else rf'("[^"]*"|\s*[^\s{separator}]*\s*)'
    starts_a_row = re.compile(cell + separator)
    rows = [line for line in lines if starts_a_row.match(line)]
    return 2 * len(rows) > len(lines)


def _from_columns(lines: list[str], separator: str) -> list[str]:
    """Return the column that holds the words.

    It is not always the first. Hooks and alphagrams look like words, but have their letters in
    order.
    """
    quote = None if separator == "\t" else '"'  # definitions between tabs have stray quotes
    try:
        rows = list(csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(_NOT_A_LIST) from error
    sample = rows[:: len(rows) // _SAMPLE + 1]

    def column(rows: list[list[str]], at: int) -> list[str]:
        return [row[at].strip() for row in rows if at < len(row)]

    def likeness(at: int) -> tuple[int, int]:
        words = [word for cell in column(sample, at) if WORD.fullmatch(word := _bare(cell))]
        return len({word for word in words if not _is_alphagram(word)}), len(words)

    for at, cell in enumerate(rows[0]):
        if cell.strip().lower() in ("word", "words"):
            return column(rows[1:], at)
    return column(rows, max(range(min(max(map(len, sample)), 20)), key=likeness))


def _entry(line: str) -> str:
    """Return the first word of a line, or the second if the first is its alphagram."""
    first, *rest = line.split(maxsplit=2)
    if len(rest) == 1 and sorted(rest[0].strip(_MARKS)) == list(first):
        return rest[0]
    return first.rstrip(",;:")


def _is_alphagram(word: str) -> bool:
    return sorted(word) == list(word)
