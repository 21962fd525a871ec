"""The entries of a word list in text, in the layouts that such lists come in.

A list may have millions of lines, so its layout is told from the first of them, and the entries
are then given one at a time.
"""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

from tilehall.errors import Refusal
from tilehall.rules.tiles import TileSet
from tilehall.text import count_lines, split_lines
from tilehall.words.word_list import check_size

NOT_A_LIST = "This is not a word list: give one word a line, or a .kwg or .dawg file."

_WORD = re.compile(r"(?:[^\W\d_]|(?<=[Ll])\u00b7|\[\w[\w\u00b7]+\]){2,30}")
_MARKS = '#+$^*\u00b7\u2022!"~'  # for inner hooks, and for the lexicons that have a word
_NOT_AN_ENTRY = re.compile(r"#(?![^\Wa-z\d]+\t)|Q:|```|sep=.$")
_BEFORE_A_WORD = re.compile(r"^(A:|\d+[.)] )")
_BETWEEN_WORDS = re.compile(r"[ ,;]+")
_LINE_END = re.compile(r"\r\n?|\n")
_JSON = re.compile(r"\s*(\{|\[(?![^\W\d][\w\u00b7]+\]))")  # and not a list that starts with [CH]
_CHARACTERS_AT_ONCE = 1_000_000
_SAMPLE = 2_000
_TOP = 12  # lines among which a title or a heading may stand
_END = "\0 the end"
_NOUNS_HAVE_CAPITALS = ("german",)


class Entries(NamedTuple):
    words: Iterator[str]
    about: int  # how many there are, near enough for a progress bar
    names: int = 0  # the names and phrases that were passed over


def text_entries(text: str, tile_set: TileSet) -> Entries:
    if not text or text.isspace():
        raise Refusal("The word list's file is empty.")
    if _JSON.match(text):
        check_size(text.count('"') // 2)
        listed = _from_json(text)
        return Entries(map(_bare, listed), len(listed))
    check_size(about := count_lines(text))
    lines, names = _lines(text), 0
    top = list(islice(_lines(text), _SAMPLE))
    separator = next((each for each in "\t,;" if _separates(each, top)), None)
    words: Iterator[str]
    if _is_run_on(top):
        words = chain.from_iterable(map(_BETWEEN_WORDS.split, lines))
    elif separator:
        words = _from_columns(lines, separator)
    elif _is_prose(top):
        raise Refusal(NOT_A_LIST)
    else:
        # A spelling dictionary is in small letters, so capitals mark what cannot be played.
        nouns = tile_set.name in _NOUNS_HAVE_CAPITALS
        is_plain = _is_plain_or_noun if nouns else _is_plain
        kinds = Counter(map(is_plain, _lines(text)))
        if kinds[True] >= kinds[False]:
            lines, names = filter(is_plain, lines), kinds[False]
        words = map(_entry, lines)
    return Entries(_without_heading_or_total(map(_bare, words)), about - names, names)


def _lines(text: str) -> Iterator[str]:
    """Yield the lines that hold entries, without splitting all of a long text at once."""
    start = 0
    while start < len(text):
        found = _LINE_END.search(text, start + _CHARACTERS_AT_ONCE)
        end = found.end() if found else len(text)
        check_size(sum(text.count(each, start, end) for each in " ,;\t"))
        lines = split_lines(text[start:end])
        for line in lines if start else _without_title(lines):
            if entry := line if line.isalpha() else _without_label(line):
                yield entry
        start = end


def _without_label(line: str) -> str:
    """Return a line without its number or its A:, or nothing if it holds no entry."""
    entry = "" if _NOT_AN_ENTRY.match(line) else _BEFORE_A_WORD.sub("", line)
    return entry if entry.strip() else ""


def _bare(entry: str) -> str:
    """Strip the spaces and marks around an entry, and make full-width letters plain."""
    return unicodedata.normalize("NFKC", entry).strip().strip(_MARKS)


def _without_heading_or_total(entries: Iterator[str]) -> Iterator[str]:
    """Drop a heading or a total. WORD and TOTAL are words too, so they go only if out of order."""
    top = list(islice(entries, _TOP))
    for at, (word, following) in enumerate(pairwise(map(str.upper, top))):
        if word in ("WORD", "WORDS") and following < word:
            top = top[at + 1 :]
            break
    before = ""
    for word, following in pairwise(chain(top, entries, [_END])):
        if following is not _END or word not in ("Total", "TOTAL") or before.upper() <= "TOTAL":
            yield word
        before = word


def _from_json(text: str) -> list[str]:
    try:
        found = json.loads(text)
        entries = found["words"] if isinstance(found, dict) else found
        return list(map(_json_word, entries))
    except json.JSONDecodeError as error:
        raise Refusal(f"The list is not valid JSON, at line {error.lineno}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Refusal(NOT_A_LIST) from error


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
        if not any(_WORD.fullmatch(line) or _looks_defined(line) for line in title):
            return lines[start + len(title) :]
    one_word_lines = not any(re.search(r"[\s,;]", line) for line in top[1:])
    if " " in top[0] and one_word_lines and not _looks_defined(top[0]):
        return lines[start + 1 :]
    return lines


def _looks_defined(line: str) -> bool:
    """Tell whether a line looks like a word followed by its definition."""
    return bool(re.match(r'[^\Wa-z\d]{2,15}\W? +[a-z(<{\[]|"?[^\W\d]{2,15}\W?[\t,;]\S', line))


def _is_run_on(lines: list[str]) -> bool:
    """Tell whether there are several words to a line, and nothing else."""
    text = " ".join(lines)
    words = _BETWEEN_WORDS.split(text.strip(" ,;"))
    return (
        len(words) > len(lines)
        and (text.isupper() or text.islower())
        and all(map(_WORD.fullmatch, words))
        and not any(_entry(line) != line.split()[0].rstrip(",;:") for line in lines)
    )


def _is_plain(line: str) -> bool:
    """Tell whether a line is one word in small letters."""
    return line.islower() and (line.isalpha() or bool(_WORD.fullmatch(_bare(line))))


def _is_plain_or_noun(line: str) -> bool:
    return _is_plain(line[0].lower() + line[1:])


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


def _from_columns(lines: Iterator[str], separator: str) -> Iterator[str]:
    """Yield the column that holds the words.

    It is not always the first. Hooks and alphagrams look like words, but have their letters in
    order.
    """
    quote = None if separator == "\t" else '"'  # definitions between tabs have stray quotes
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True)

    def column(rows: Iterable[list[str]], at: int) -> Iterator[str]:
        return (row[at].strip() for row in rows if at < len(row))

    def likeness(at: int) -> tuple[int, int]:
        words = [word for cell in column(sample, at) if _WORD.fullmatch(word := _bare(cell))]
        return len({word for word in words if not is_alphagram(word)}), len(words)

    try:
        top = list(islice(reader, 10 * _SAMPLE))
        sample = top[:: len(top) // _SAMPLE + 1]
        headed = [at for at, cell in enumerate(top[0]) if cell.strip().lower() in ("word", "words")]
        at = headed[0] if headed else max(range(min(max(map(len, sample)), 20)), key=likeness)
        yield from column(chain(top[1:] if headed else top, reader), at)
    except csv.Error as error:
        raise Refusal(NOT_A_LIST) from error


def _entry(line: str) -> str:
    """Return the first word of a line, or the second if the first is its alphagram."""
    if line.isalpha():
        return line
    first, *rest = line.split(maxsplit=2)
    if len(rest) == 1 and sorted(rest[0].strip(_MARKS)) == list(first):
        return rest[0]
    return first.rstrip(",;:")


def is_alphagram(word: str) -> bool:
    return sorted(word) == list(word)
