"""Many results in one table: player, score, opponent, opponent score."""

import re
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.formats.tables import Row, Sheet, heading, read_sheets

_COLUMNS = (
    re.compile(r"(?:player|name)(?: 1| a| name)?|winner"),
    re.compile(r"(?:player |winner )?(?:1 |a )?(?:score|points)(?: 1| a)?"),
    re.compile(r"opp(?:onent)?(?: name)?|(?:player|name) (?:2|b)|loser"),
    re.compile(r"(?:opp(?:onent)? ?|player (?:2|b) |loser )(?:score|points)|score (?:2|b)|against"),
)
_ROUND = ("round", "round number", "round no", "rd", "rnd", "r")
_FOOTER = re.compile(r"(?:grand )?totals?:?|\(.*\)", flags=re.IGNORECASE)


class ResultRow(NamedTuple):
    line: int
    players: tuple[str, str]
    scores: tuple[str, str]
    round: str = ""


def read_results(source: bytes) -> list[ResultRow]:
    sheets = read_sheets(source)
    for sheet in sheets:
        for at, row in enumerate(sheet.rows[:30]):
            if columns := _columns(row):
                return _read(sheet.rows[at + 1 :], columns)
    for sheet in sheets:
        if rows := _without_headings(sheet):
            return _read(rows, [0, 1, 2, 3])
    raise Refusal("The file needs four columns: player, score, opponent, opponent score.")


def _columns(row: Row) -> list[int] | None:
    """Where the four columns are, and then the round's if there is one."""
    cells = [heading(cell) for cell in row.cells]
    found = [[at for at, cell in enumerate(cells) if each.fullmatch(cell)] for each in _COLUMNS]
    for second in (2, 3):  # "Player, Score, Player, Score" says each heading twice
        found[second] = found[second] or found[second - 2][1:]
    if not all(found):
        return None
    return [each[0] for each in found] + [at for at, cell in enumerate(cells) if cell in _ROUND]


def _without_headings(sheet: Sheet) -> list[Row]:
    for at, row in enumerate(sheet.rows[:30]):
        if len(row.filled) > 2:
            fits = not any(row.cells[4:]) and all(re.match(r"-?\d", row.cell(n)) for n in (1, 3))
            return sheet.rows[at:] if fits else []
    return []


def _read(rows: list[Row], columns: list[int]) -> list[ResultRow]:
    results = []
    for row in rows:
        player, score, opponent, against, *round = map(row.cell, columns[:5])
        if "bye" in (opponent.lower(), score.lower()) and not against.strip("0-"):
            continue  # the event knows its byes, and what they are worth
        if not (_FOOTER.fullmatch(row.filled[0]) or set(str(row)) <= set("-:, ")):
            results.append(ResultRow(row.line, (player, opponent), (score, against), *round))
    if not results:
        raise Refusal("The file has headings but no results.")
    return results
