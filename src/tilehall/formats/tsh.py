"""A whole event for tsh: its folder of files, its archive, or NASPA's plain form of them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath

from tilehall.errors import Refusal
from tilehall.formats.crosstable import Crosstable, Row
from tilehall.formats.reconcile import reconcile
from tilehall.formats.text import in_ascii, split_lines
from tilehall.formats.tsh_config import Config, read_config, write_config
from tilehall.formats.tsh_division import read_rows, write_plain_row, write_row
from tilehall.prose import listing
from tilehall.tournament.facts import ONLY_DIVISION
from tilehall.tournament.plan import FORMATS

CONFIG = "config.tsh"

Lines = list[tuple[int, str]]

_ARCHIVED = re.compile(r"#(begin|end)_file name=(.+)")
_PLAIN_DIVISION = re.compile(r"#division\s+(\S.*)", flags=re.IGNORECASE)
_HAS_DIVISIONS = re.compile(r"^\s*division\s+\S+\s+\S+\.t\s*$", flags=re.IGNORECASE | re.MULTILINE)
# Only a comment to tsh. Without it a school's children would come back with their names in full.
_SCHOOL = "# Tilehall format: school"


def read(texts: Mapping[str, str]) -> Crosstable:
    """By file name: a config with its divisions, an archive, or division files alone."""
    files = {name: list(enumerate(split_lines(text), 1)) for name, text in texts.items()}
    config = Config()
    for name in list(files):
        if _HAS_DIVISIONS.search("\n".join(line for _, line in files[name])):
            outside, archived = _unpack(files.pop(name))
            config, files = read_config(outside), files | archived
    table = Crosstable({}, config.format or "club", config.settings, config.notes)
    table.settings.setdefault("schools_apart", False)
    if any(_SCHOOL in text for text in texts.values()):
        table.format = "school"

    for division, name, lines in _divisions(config, files):
        try:
            table.divisions[division] = rows = read_rows(lines, config.zero_is_a_tie)
        except Refusal as error:
            raise Refusal(f"{name}, {str(error)[0].lower()}{str(error)[1:]}") from error
        table.notes += reconcile(rows, realign=False)
        for row in rows:
            _follow_config(row, config, division)
    return table


def write_folder(table: Crosstable) -> dict[str, bytes]:
    config, files = _files(table)
    return {name: _joined(lines).encode() for name, lines in ({CONFIG: config} | files).items()}


def write_archive(table: Crosstable) -> bytes:
    config, files = _files(table)
    lines = ["# tsh archive file", *config]
    for name, rows in files.items():
        lines += [f"#begin_file name={name}", *rows, f"#end_file name={name}"]
    return _joined(lines).encode()


def write_division(table: Crosstable) -> bytes:
    """One .t file: in Latin-1, as tsh expects, if the names allow."""
    if len(table.divisions) > 1:
        raise Refusal(
            f"A .t file holds one division, and there are {listing(table.divisions)}: "
            "end the name in .tsh for an archive of them all, or choose one.",
            "division",
        )
    (rows,) = table.divisions.values()
    text = _joined([*[_SCHOOL] * (table.format == "school"), *map(write_row, rows)])
    if table.settings["caps"]:
        table.notes.append("A .t file has no cap on spread: set that in config.tsh.")
    if max(text, default="") <= "\xff":
        return text.encode("latin-1")
    table.notes.append("Some names need UTF-8: put the line `encoding utf8` in config.tsh.")
    return text.encode()


def write_naspa(table: Crosstable) -> bytes:
    lines, everyone = [], [row for rows in table.divisions.values() for row in rows]
    for division, rows in zip(_keys(table), table.divisions.values(), strict=True):
        lines += [f"#division {division}", *map(write_plain_row, rows)]
        if len(rows) < 4:
            table.notes.append(f"Division {division} has fewer than four players.")
    if any(cell and cell.opponent and cell.score is None for row in everyone for cell in row.cells):
        raise Refusal(
            "NASPA's file cannot be written while games have no result: enter them first."
        )
    if any(c and not c.opponent and c.win == 0.5 for row in everyone for c in row.cells):
        table.notes.append("Half a win with no game is written as no result. It is not rated.")
    if unknown := [row.name for row in everyone if not row.profile.membership]:
        table.notes.append(
            f"With no membership number, NASPA goes by the name: {listing(unknown)}."
        )
    if lost := [row.name for row in everyone if not any(map(str.isalpha, in_ascii(row.name)))]:
        table.notes.append(f"NASPA's file has plain letters only, so respell {listing(lost)}.")
    return _joined(lines).encode("ascii")


def _unpack(lines: Lines) -> tuple[list[str], dict[str, Lines]]:
    outside: list[str] = []
    files: dict[str, Lines] = {}
    inside = None
    for number, line in lines:
        if mark := _ARCHIVED.fullmatch(line.strip()):
            inside = files.setdefault(mark[2], []) if mark[1] == "begin" else None
        elif inside is None:
            outside.append(line)
        else:
            inside.append((number, line))
    return outside, files


def _divisions(config: Config, files: dict[str, Lines]) -> Iterator[tuple[str, str, Lines]]:
    by_name = {name.lower(): lines for name, lines in files.items()}
    for division, name in config.files.items():
        if (lines := by_name.get(PurePath(name).name.lower())) is None:
            raise Refusal(f"{CONFIG} names {name}, which is not with it: bring them together.")
        yield division, name, lines
    for name, lines in () if config.files else sorted(files.items()):
        stem = PurePath(name).stem.upper()
        part: Lines = []
        parts = {stem if len(stem) == 1 or len(files) > 1 else ONLY_DIVISION: part}
        for number, line in lines:
            if heading := _PLAIN_DIVISION.fullmatch(line.strip()):
                part = parts.setdefault(heading[1], [])
            part.append((number, line))
        yield from ((division, name, each) for division, each in parts.items())


def _follow_config(row: Row, config: Config, division: str) -> None:
    row.profile = row.profile.changed(table=config.tables.get((division, row.number), 0))
    for at, cell in enumerate(row.cells):
        if config.bye_is_a_tie and cell and not cell.opponent and cell.win == 1 and cell.score:
            row.cells[at] = cell._replace(win=0.5)


def _keys(table: Crosstable) -> list[str]:
    """tsh names a division in one word of capitals."""
    keys = [re.sub(r"\W", "", in_ascii(name)).upper() for name in table.divisions]
    usable = all(keys) and len(set(keys)) == len(keys)
    return keys if usable else [f"D{number}" for number in range(1, len(keys) + 1)]


def _files(table: Crosstable) -> tuple[list[str], dict[str, list[str]]]:
    keys = dict(zip(table.divisions, _keys(table), strict=True))
    names = {key: f"{key.lower()}.t" for key in keys.values()}
    rounds = [
        (keys[name], each) for name, each in table.settings["division_rounds"] if name in keys
    ]
    config = [*[_SCHOOL] * (table.format == "school")]
    config += write_config(names, table.format, table.settings | {"division_rounds": rounds})
    if table.settings["prizes"] != FORMATS["club"].plan.prizes:
        table.notes.append("The list of prizes is not written: tsh describes them another way.")
    files = {}
    for division, rows in table.divisions.items():
        files[names[key := keys[division]]] = list(map(write_row, rows))
        fixed = (row for row in rows if row.profile.table)
        config += [f"config reserved{{'{key}'}}[{r.number}] = {r.profile.table}" for r in fixed]
    return config, files


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
