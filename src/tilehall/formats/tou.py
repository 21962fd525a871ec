"""AuPair's .TOU files, which WESPA takes for rating."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date

from tilehall.errors import Refusal
from tilehall.formats.crosstable import Cell, Crosstable, Row, check_size
from tilehall.formats.reconcile import reconcile
from tilehall.formats.text import in_ascii, split_lines
from tilehall.prose import listing, quoted
from tilehall.tournament.facts import ONLY_DIVISION, Profile
from tilehall.tournament.names import tidy_name

HEADER = re.compile(r"\*([MN]) ?(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d)(?!\d)(.*)", flags=re.ASCII)

_NUMBER = re.compile(r"\+?-?\d{1,6}|[12]-\d{1,4}", flags=re.ASCII)
_FIXED_TABLE = re.compile(r" ?@(\d{1,4})$")
_NAME_WIDTH = 20
_NO_RESULT = 1000
_UNPLAYED = {1: "2001", 0.5: "1350", 0: "0000", None: str(_NO_RESULT)}


def read(text: str) -> Crosstable:
    table, rows, first = Crosstable(format="international"), None, True
    for number, line in enumerate(map(str.strip, split_lines(text)), 1):
        if header := HEADER.fullmatch(line):
            _read_header(header, table)
        elif line.startswith("***"):
            break
        elif line.startswith("*"):
            name = tidy_name(line[1:]) or ONLY_DIVISION
            while name in table.divisions:
                name += " again"
            rows, first = table.divisions.setdefault(name, []), True
        elif line and table.settings:
            rows = table.divisions.setdefault(ONLY_DIVISION, []) if rows is None else rows
            if row := _read_row(line, len(rows) + 1, first, number):
                rows.append(row)
                check_size(rows, number)
            first = False

    if "***" not in text:
        table.notes.append("The file has no END OF FILE line, so it may have been cut short.")
    for rows in table.divisions.values():
        table.notes += reconcile(rows, realign=True)
        table.notes += _without_dummies(rows)
    everyone = [row for rows in table.divisions.values() for row in rows]
    if any(cell and not cell.opponent for row in everyone for cell in row.cells):
        table.notes.append(
            "A .TOU file gives no spread for a bye or a forfeit, so none is counted."
        )
    if fixed := [row.name for row in everyone if row.profile.table]:
        table.notes.append(f"The number after @ is taken as a fixed table, for {listing(fixed)}.")
    lengths = {name: len(rows[0].cells) for name, rows in table.divisions.items() if rows}
    shorter = [(name, n) for name, n in lengths.items() if 0 < n < max(lengths.values())]
    table.settings["division_rounds"] = tuple(shorter)
    return table


def write(table: Crosstable) -> bytes:
    """Adds to the table's notes whatever the format cannot hold."""
    mark = "N" if table.settings["caps"] == (0,) else "M"
    day = date.fromisoformat(table.settings["date"])
    lines = [f"*{mark}{day:%d.%m.%Y} {in_ascii(table.settings['title'])}"]
    written: defaultdict[str, list[str]] = defaultdict(list)
    for division, rows in table.divisions.items():
        played = [row for row in rows if any(map(_is_game, row.cells))]
        numbers = {row.number: number for number, row in enumerate(played, 1)}
        lines += [f"*{in_ascii(division)}", f"{0:39}"]
        for row in played:
            name = in_ascii(row.name).lstrip("*")[:_NAME_WIDTH].strip() or f"Player {row.number}"
            written[name.lower()].append(row.name)
            cells = (_write_cell(cell or Cell(), row, numbers) for cell in row.cells)
            lines.append(name.ljust(_NAME_WIDTH) + "".join(cells))
        table.notes += _losses(rows)
    for names in written.values():
        if len(names) > 1:
            table.notes.append(
                f"{listing(names)} are the same in {_NAME_WIDTH} plain letters, and WESPA would "
                "take them for one player: rename one of them."
            )
    if lost := [names[0] for name, names in written.items() if re.fullmatch(r"player \d+", name)]:
        table.notes.append(f"A .TOU file has plain letters only, so respell {listing(lost)}.")
    if table.settings["caps"] not in ((), (0,)):
        table.notes.append("A .TOU file has the real scores, and no cap on spread.")
    table.notes[:] = dict.fromkeys(table.notes)
    return "".join(f"{line}\r\n" for line in (*lines, "*** END OF FILE ***")).encode("ascii")


def _read_header(header: re.Match[str], table: Crosstable) -> None:
    mark, day, month, year, title = header.groups()
    if table.settings:  # some programs repeat it for each division
        return
    table.settings["title"] = tidy_name(title)
    with suppress(ValueError):
        century = 0 if len(year) == 4 else 1900 if year > "79" else 2000
        table.settings["date"] = date(century + int(year), int(month), int(day)).isoformat()
    if "date" not in table.settings:
        table.notes.append(f"There is no date {day}.{month}.{year}: set it before exporting.")
    if mark == "N":
        table.settings["caps"] = (0,)
        table.notes.append("The file starts *N, so its scores only say who won: no spread counts.")


def _read_row(line: str, number: int, first: bool, line_number: int) -> Row | None:
    """Columns cannot be trusted, so numbers are taken from the right, two for each round."""
    words = re.sub(r"(?<=\d)\+", " +", line).split()
    start = len(words)
    while start and _NUMBER.fullmatch(words[start - 1]):
        start -= 1
    if not start or (first and len(words) - start == 1):  # the high word, or its lack
        return None
    if (len(words) - start) % 2:  # the name ends in a number, or a score has no opponent
        sizes = [sum(map(len, words[start + shift :: 2])) for shift in (1, 2)]
        if sizes[0] < sizes[1]:
            words.pop()
        else:
            start += 1
    name = tidy_name(" ".join(words[:start]))
    if len(re.findall(r"(?<!\S)\+?\d+(?!\S)", name)) > 1:
        raise Refusal(
            f"Line {line_number} is not a name and then a score and an opponent for each round: "
            f"check what follows {quoted(name, 20)}."
        )
    table = _FIXED_TABLE.search(name)
    pairs = zip(words[start::2], words[start + 1 :: 2], strict=True)
    cells: list[Cell | None] = [_read_cell(*pair, number, line_number) for pair in pairs]
    return Row(
        number, _FIXED_TABLE.sub("", name), Profile(table=int(table[1]) if table else 0), cells
    )


def _read_cell(token: str, against: str, own: int, line: int) -> Cell:
    if not against.removeprefix("+").isdecimal():
        raise Refusal(f"Line {line} has {quoted(against)} where an opponent's number should be.")
    if "-" in token[1:] and token[0] in "12":
        win, score = int(token[0]) / 2, int(token[1:])
    else:
        value = int(token.removeprefix("+"))
        win = 1 if value > 1900 else 0.5 if value >= 1000 else 0
        score = value - int(2000 * win)
    if (opponent := int(against)) in (0, own):
        return Cell(0, 0, None if token == str(_NO_RESULT) else win)
    return Cell(opponent, score, win, against.startswith("+") or None)


def _without_dummies(rows: list[Row]) -> list[str]:
    dummies = {row.number: row.name for row in rows if row.name.lower().split()[-1:] == ["bye"]}
    rows[:] = [row for row in rows if row.number not in dummies]
    for row in rows:
        row.cells = [
            Cell(0, 0, cell.win) if cell and cell.opponent in dummies else cell
            for cell in row.cells
        ]
    return [f"{name} is not a player, so those games are byes." for name in dummies.values()]


def _is_game(cell: Cell | None) -> bool:
    return bool(cell and cell.opponent and cell.score is not None)


def _write_cell(cell: Cell, row: Row, numbers: dict[int, int]) -> str:
    if not _is_game(cell):
        return _columns(_UNPLAYED[cell.win], str(numbers[row.number]))
    assert cell.score is not None
    if cell.score >= 900:
        raise Refusal(f"A .TOU file cannot hold {row.name}'s score of {cell.score}.")
    flag = {1: "2", 0.5: "1"}.get(cell.win or 0, "")
    score = f"{flag}{cell.score:03}" if flag and cell.score >= 0 else f"{flag}{cell.score}"
    return _columns(score, f"{'+' * bool(cell.first)}{numbers[cell.opponent]}")


def _columns(score: str, opponent: str) -> str:
    """Four wide each, and apart unless a + parts them."""
    return f" {score:>4}{opponent if opponent[0] == '+' else f' {opponent}':>4}"


def _losses(rows: list[Row]) -> list[str]:
    cells = [cell for row in rows for cell in row.cells if cell]
    lost = {
        "A .TOU file has no spread for byes, forfeits or penalties.": any(
            row.penalty for row in rows
        )
        or any(cell.score for cell in cells if not cell.opponent),
        "Games with no result are written as not played.": any(
            cell.opponent and cell.score is None for cell in cells
        ),
    }
    return [note for note, applies in lost.items() if applies]
