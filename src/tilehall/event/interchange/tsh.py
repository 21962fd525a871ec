"""A whole event for tsh: its folder of files, its archive, or NASPA's plain form of them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath

from tilehall.errors import Refusal
from tilehall.event.interchange.crosstable import Crosstable, Row, in_ascii
from tilehall.event.interchange.losses import note_names, note_players, note_rulings
from tilehall.event.interchange.marks import follow_marks, format_marks, privacy_marks
from tilehall.event.interchange.reconcile import reconcile
from tilehall.event.interchange.spreadsheets import write_zip
from tilehall.event.interchange.tsh_config import Config, read_config, write_config
from tilehall.event.interchange.tsh_division import (
    Ties,
    read_rows,
    write_plain_row,
    write_row,
    written_score,
)
from tilehall.event.interchange.tsh_plan import autopair_lines, follow_plan
from tilehall.event.interchange.tsh_prizes import known_to_tsh, prize_lines
from tilehall.event.interchange.tsh_tables import boards_to_tables, tables_lines
from tilehall.event.players.entrants import LONGEST_DIVISION
from tilehall.event.players.facts import ONLY_DIVISION
from tilehall.event.prizes.sentences import title
from tilehall.names import tidy
from tilehall.prose import listing, quoted
from tilehall.text import split_lines

CONFIG = "config.tsh"

Lines = list[tuple[int, str]]

_ARCHIVED = re.compile(r"#(begin|end)_file name=(.+)")
_PLAIN_DIVISION = re.compile(r"#division\s+(\S.*)", flags=re.IGNORECASE)
_HAS_DIVISIONS = re.compile(r"^\s*division\s+\S+\s+\S+\.t\s*$", flags=re.IGNORECASE | re.MULTILINE)


def read(texts: Mapping[str, str], rounds: int | None = None) -> Crosstable:
    """Read texts given by file name: a config with its divisions, an archive, or .t files alone."""
    files = {name: _numbered(text) for name, text in texts.items()}
    config = Config()
    for name in list(files):
        if _HAS_DIVISIONS.search("\n".join(line for _, line in files[name])):
            outside, archived = _unpack(files.pop(name))
            config, files = read_config(outside), files | archived
        elif name.lower() == CONFIG:
            raise Refusal(f"{name} names no division: it needs a line such as `division A a.t`.")
    table = Crosstable({}, config.format or "club", config.settings, config.notes)
    table.settings.setdefault("schools_apart", False)
    follow_marks(table, texts.values())
    if table.marked and config.files:  # it lists all the prizes that there are
        table.settings.setdefault("prizes", ())
    ties = Ties(config.zero_is_a_tie, config.bye_is_a_tie)

    for division, name, lines in _divisions(config, files):
        try:
            table.divisions[division] = rows = read_rows(lines, ties)
        except Refusal as error:
            raise Refusal(f"{name}, {str(error)[0].lower()}{str(error)[1:]}") from error
        table.notes += reconcile(rows, realign=False)
        for row in rows:
            row.profile = row.profile.changed(table=config.tables.get((division, row.number), 0))
        if rows and division in config.own_tables:
            table.tables[division] = config.own_tables[division]
            boards_to_tables(rows, config.own_tables[division])
    follow_plan(table, config.autopairs, config.pairing, rounds or config.settings.get("rounds"))
    if config.caps_penalties:
        note_players(
            table,
            "tsh capped each penalty together with its game, but here it counts in full",
            lambda row: row.penalty,
        )
    return table


def write_folder(table: Crosstable) -> dict[str, bytes]:
    config, files = _files(table)
    return {name: _joined(lines).encode() for name, lines in ({CONFIG: config} | files).items()}


def write_zipped(table: Crosstable) -> bytes:
    return write_zip(write_folder(table))


def write_archive(table: Crosstable) -> bytes:
    config, files = _files(table)
    lines = ["# tsh archive file", *config]
    for name, rows in files.items():
        lines += [f"#begin_file name={name}", *rows, f"#end_file name={name}"]
    return _joined(lines).encode()


def write_division(table: Crosstable) -> bytes:
    """Write one .t file: in Latin-1, as tsh expects, if the names allow."""
    if len(table.divisions) > 1:
        raise Refusal(
            f"A .t file holds one division, and there are {listing(table.divisions)}: "
            "end the name in .tsh for an archive of them all, or choose one.",
            "division",
        )
    (rows,) = table.divisions.values()
    text = _joined([*privacy_marks(table, lists_children=True), *map(write_row, rows)])
    table.notes.append("A .t file has no settings or prizes: those belong in config.tsh.")
    if table.settings["caps"]:
        table.notes.append("A .t file has no cap on spread: set that in config.tsh.")
    _note_differences(table, Ties())
    if max(text, default="") <= "\xff":
        return text.encode("latin-1")
    table.notes.append("Some names need UTF-8: put `config tfile_encoding = 'utf8'` in config.tsh.")
    return text.encode()


def write_naspa(table: Crosstable) -> bytes:
    if any(
        cell and cell.opponent and cell.score is None for row in table.rows for cell in row.cells
    ):
        raise Refusal(
            "NASPA's file cannot be written while games have no result: enter them first."
        )
    lines, keys = [], _keys(map(table.public, table.divisions))
    for division, rows in zip(keys, table.divisions.values(), strict=True):
        lines += [f"#division {division}", *map(write_plain_row, rows)]
        if len(rows) < 4:
            table.notes.append(f"Division {division} has fewer than four players.")
    note_rulings(table, "NASPA's file")
    if table.settings["caps"]:
        table.notes.append("NASPA's file has the real scores, and no cap on spread.")
    note_players(
        table,
        "NASPA's file cannot hold half a win with no game",
        lambda row: any(cell.win == 0.5 for cell in row.unplayed),
    )
    note_players(
        table,
        "A bye or a forfeit with no spread is written with a spread of 50",
        lambda row: any(cell.win in (0, 1) and not cell.score for cell in row.unplayed),
    )
    note_players(
        table,
        "With no membership number, NASPA goes by the name",
        lambda row: not row.profile.membership,
    )
    respelled = (
        f"{row.name} as {in_ascii(row.name)}" for row in table.rows if not row.name.isascii()
    )
    note_names(table, "NASPA's file has plain letters only", respelled)
    return _joined([*lines, *privacy_marks(table, lists_children=False)]).encode("ascii")


def _numbered(text: str) -> Lines:
    return list(enumerate(map(tidy, split_lines(text)), 1))


def _unpack(lines: Lines) -> tuple[list[str], dict[str, Lines]]:
    """Split an archive into its config lines and the files that it holds."""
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
    """Yield each division's name, the name of its file, and its lines."""
    by_name = {name.lower(): lines for name, lines in files.items()}
    for division, name in config.files.items():
        if (lines := by_name.get(PurePath(name).name.lower())) is None:
            raise Refusal(f"{CONFIG} names {name}, which is not with it: bring them together.")
        yield division, name, lines
    if config.files:
        return
    for name, lines in sorted(files.items()):
        stem = PurePath(name).stem.upper()
        part: Lines = []
        parts = {stem if len(stem) == 1 or len(files) > 1 else ONLY_DIVISION: part}
        for number, line in lines:
            if heading := _PLAIN_DIVISION.fullmatch(line.strip()):
                part = parts.setdefault(heading[1], [])
            part.append((number, line))
        yield from ((division, name, each) for division, each in parts.items())


def _keys(divisions: Iterable[str]) -> list[str]:
    """Name each division in one word of capitals, as tsh does."""
    keys = [re.sub(r"\W", "", in_ascii(name)).upper()[:LONGEST_DIVISION] for name in divisions]
    usable = all(keys) and len(set(keys)) == len(keys)
    return keys if usable else [f"D{number}" for number in range(1, len(keys) + 1)]


def _files(table: Crosstable) -> tuple[list[str], dict[str, list[str]]]:
    """Return the lines of config.tsh, and those of each .t file by its name."""
    settings, ties = table.settings, _best_ties(table)
    keys = dict(zip(table.divisions, _keys(map(table.public, table.divisions)), strict=True))
    names = {key: f"{key.lower()}.t" for key in keys.values()}
    rounds = [(keys[name], each) for name, each in settings["division_rounds"] if name in keys]
    bands = dict(settings["prize_bands"])
    banded = [(key, ends) for name, key in keys.items() if (ends := bands.get(name, bands.get("")))]
    by_key = {"division_rounds": rounds, "prize_bands": banded}
    config = format_marks(table) + write_config(names, table.format, settings | by_key)
    config += tables_lines(table, keys) + autopair_lines(table, keys)
    config += [f"config {option} = 1" for option, on in ties._asdict().items() if on]
    files = {}
    for division, rows in table.divisions.items():
        key = keys[division]
        files[names[key]] = list(map(write_row, rows))
        fixed = (row for row in rows if row.profile.table)
        config += [
            f"config reserved{{'{key}'}}[{row.number}] = {row.profile.table}" for row in fixed
        ]
    renamed = (f"{name} as {key}" for name, key in keys.items() if name != key)
    note_names(table, "tsh names a division in one word of capitals", renamed)
    _note_differences(table, ties)
    return config + _prizes(table, keys), files


def _prizes(table: Crosstable, keys: dict[str, str]) -> list[str]:
    prizes = list(filter(known_to_tsh, table.settings["prizes"]))
    unknown = (quoted(title(each)) for each in table.settings["prizes"] if not known_to_tsh(each))
    note_names(table, "These prizes are left out, as tsh has no such kind", unknown)
    lines, left_out = prize_lines(prizes, keys, table.settings["one_prize_each"])
    gifts = (quoted(each.gift or each.name) for each in left_out)
    note_names(table, "These prizes are left out, as no division here has them", gifts)
    named = (quoted(each.name) for each in prizes if each.kind == "named")
    note_names(table, "These prizes are written without their winners", named)
    if lines and table.settings["draw_ties"]:
        table.notes.append("Players who tie for a prize share it in tsh: no names are drawn.")
    return lines


def _best_ties(table: Crosstable) -> Ties:
    """Turn on each of tsh's options for half wins, if it fits every round that it would reach."""
    cells = [cell for row in table.rows for cell in row.unplayed]
    level = {cell.win for cell in cells if written_score(cell) == 0}
    ahead = {cell.win for cell in cells if (written_score(cell) or 0) > 0}
    return Ties(level == {0.5} and all(row.off != 0 for row in table.rows), ahead == {0.5})


def _note_differences(table: Crosstable, ties: Ties) -> None:
    """Say where tsh's standings will differ from ours. An import gets all of these back."""
    note_players(
        table,
        "tsh will not count half a win with no game",
        lambda row: any(ties.win(written_score(cell) or 0) != cell.win for cell in row.unplayed),
    )
    note_players(
        table,
        "tsh counts a penalty only once a player has played a game",
        lambda row: row.penalty and not any(cell and cell.is_played for cell in row.cells),
    )
    note_players(
        table,
        "tsh takes an ejection as a withdrawal, and does not rank last",
        lambda row: row.ejected,
    )
    note_players(table, "tsh ranks stand-ins with the players", lambda row: row.stand_in)
    if 0 in table.settings["caps"] or not table.settings["bye_spread"]:
        table.notes.append("tsh counts a bye or a forfeit only if it has some spread.")
    if any(map(_level_on_wins_only, table.divisions.values())):
        table.notes.append("Among players level on wins, tsh puts fewer losses before spread.")


def _level_on_wins_only(rows: list[Row]) -> bool:
    results = ([cell.win for cell in row.cells if cell and cell.win is not None] for row in rows)
    records = {(sum(each), len(each)) for each in results}
    return len({wins for wins, _ in records}) < len(records)


def _joined(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
