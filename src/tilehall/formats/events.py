"""Events from other programs, told apart by what is in them and not by their names."""

from collections.abc import Mapping

from tilehall.errors import Refusal
from tilehall.formats import tou, tsh
from tilehall.formats.crosstable import MOST_BYTES, Crosstable
from tilehall.formats.text import count_lines, decode, split_lines

_MOST_LINES, _LONGEST_LINE = 100_000, 20_000


def read_event(files: Mapping[str, bytes]) -> Crosstable:
    if sum(map(len, files.values())) > MOST_BYTES:
        raise Refusal(f"An event's files can be at most {MOST_BYTES // 1_000_000} MB in all.")
    texts = {name: decode(data) for name, data in files.items()}
    if sum(map(count_lines, texts.values())) > _MOST_LINES or any(
        len(line) > _LONGEST_LINE for text in texts.values() for line in split_lines(text)
    ):
        raise Refusal(
            f"An event's files can have at most {_MOST_LINES:,} lines, "
            f"of up to {_LONGEST_LINE:,} characters."
        )
    reports = [text for text in texts.values() if _is_tou(text)]
    if reports and len(texts) > 1:
        raise Refusal("A .TOU file is a whole event: choose it on its own.")
    table = tou.read(reports[0]) if reports else tsh.read(texts)
    table.divisions = {name: rows for name, rows in table.divisions.items() if rows}
    if not table.divisions:
        raise Refusal("There are no players in it: choose tsh's .t files, or a .TOU file.")
    return table


def _is_tou(text: str) -> bool:
    return any(tou.HEADER.fullmatch(line.strip()) for line in split_lines(text[:2000]))
