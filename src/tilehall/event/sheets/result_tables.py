"""Reading many results from one table: player, score, opponent, opponent score."""

import re
from typing import NamedTuple

from tilehall.event.sheets.layout import (
    HEADINGS_WITHIN,
    NO_CHOICES,
    Choices,
    Guess,
    Kind,
    Reading,
    Roles,
    role_of,
)
from tilehall.event.sheets.name_cells import FOOTER
from tilehall.event.sheets.tables import Row, Sheet, heading
from tilehall.prose import listing

NEEDED = ("player", "score", "opponent", "opponent score")
MORE = ("third player", "third score", "fourth player", "fourth score")  # at larger tables
_SCORE_OF = dict(zip((NEEDED + MORE)[::2], (NEEDED + MORE)[1::2], strict=True))
_ONE = "(?:(?:player|team|name) (?:1|a|one)|winn(?:er|ing)|player|team|home)"
_OTHER = "(?:(?:player|team|name) (?:2|b|two)|los(?:er|ing)|opp(?:onent)?|their|away)"
_SCORE = "(?:final )?(?:score|points|pts)"
_HEADINGS = {
    "player": f"{_ONE}(?: (?:full )?name| player| team)?|(?:full )?name",
    "opponent": f"{_OTHER}(?: (?:full )?name| player| team)?",
    "score": f"(?:{_ONE} )?{_SCORE}|{_SCORE} (?:1|a)|for",
    "opponent score": f"{_OTHER} ?{_SCORE}|{_SCORE} (?:2|b)|against",
    "third player": "(?:player|name) (?:3|c|three)(?: name)?|third player",
    "third score": f"(?:player (?:3|c|three)|third) {_SCORE}|{_SCORE} (?:3|c)",
    "fourth player": "(?:player|name) (?:4|d|four)(?: name)?|fourth player",
    "fourth score": f"(?:player (?:4|d|four)|fourth) {_SCORE}|{_SCORE} (?:4|d)",
    "round": "round(?: number| no)?|rd|rnd|r",
}
_ROUND = re.compile(r"(?i)(?:round|rnd|rd|r)[ .#]*(\d+):?")
NOT_DIGITS = re.compile(r"(?<=\d)[.,]0{1,2}$|(?<=^[12])[,. '](?=\d{3}$)")  # 350.0, or 1,002


class ResultRow(NamedTuple):
    line: int
    players: tuple[str, ...]
    scores: tuple[str, ...]
    round: str = ""


def read_results(source: bytes | str, choices: Choices = NO_CHOICES) -> Reading[ResultRow]:
    kind = Kind((*NEEDED, "round", *MORE), find_headings, _guess, lacking)
    table: Reading[ResultRow] = Reading(source, kind, choices)
    titles = (_ROUND.fullmatch(str(row)) for row in table.rows[: table.start])
    several = any(_ROUND.fullmatch(str(row)) for row in table.rows[table.start :])
    # A lone "Round 2" above the table is only its title.
    section = next((found[1] for found in titles if found and several), "")
    winner_first = bool(table.header and "winner" in table.cell(table.header, "player").lower())
    for index, row in table.body():
        if (found := _ROUND.fullmatch(str(row))) and not table.keeps(index, "heads a round"):
            section = found[1]
            continue
        cells = (NOT_DIGITS.sub("", table.cell(row, role)) for role in kind.roles)
        player, score, opponent, against, round, *more = cells
        others = (seat for seat in zip(more[::2], more[1::2], strict=True) if any(seat))
        players, scores = zip((player, score), (opponent, against), *others, strict=True)
        result = ResultRow(row.line, players, scores, _ROUND.sub(r"\1", round) or section)
        if table.keeps(index, _why_not_a_game(row, result)):
            table.found[index] = result
            if table.has("round") and not result.round:
                table.queries[index] = "it gives no round"
            elif winner_first and _is_lower(score, against):
                table.queries[index] = "the winner has the lower score, and the scores decide"
    return table


def _is_lower(score: str, against: str) -> bool:
    numbers = all(re.fullmatch("[0-9]{1,4}", each) for each in (score, against))
    return numbers and int(score) < int(against)


def _why_not_a_game(row: Row, result: ResultRow) -> str:
    (_, opponent, *_), (score, against, *_) = result.players, result.scores
    if "bye" in (opponent.lower(), score.lower()) and not against.strip("0-"):
        return "a bye"  # the event knows its byes, and what they are worth
    if FOOTER.fullmatch(row.filled[0][:200]) or not str(row).strip("-:, "):
        return "a total or a note"
    return ""


def by_headings(row: Row) -> Roles:
    roles = {
        column: role for column, cell in enumerate(row.cells) if (role := role_of(cell, _HEADINGS))
    }

    def columns(*wanted: str) -> list[int]:
        return [column for column, role in roles.items() if role in wanted]

    # Beside the players' own columns, "Winner" only repeats one of them, and "Team" is their side.
    vague = [
        column for column in roles if heading(row.cells[column]) in ("winner", "loser", "team")
    ]
    if len(columns("player", "opponent")) - len(vague) == 2:
        roles = {column: role for column, role in roles.items() if column not in vague}
    # "Player, Score, Player, Score" says each heading again: scores go in their players' order.
    if len(columns("player")) <= len(_SCORE_OF) and not columns("opponent"):
        roles |= dict(zip(columns("player"), _SCORE_OF, strict=False))
    names = columns(*_SCORE_OF)
    if len(columns("score")) == len(names) > 1:
        for name, score in zip(names, columns("score"), strict=True):
            roles[score] = _SCORE_OF[roles[name]]
    return roles


def find_headings(sheet: Sheet) -> int | None:
    counts = [len(by_headings(row)) for row in sheet.rows[:HEADINGS_WITHIN]]
    best = counts.index(max(counts))
    scored = any(re.fullmatch(r"-?\d+", cell) for cell in sheet.rows[best].cells)
    return best if counts[best] > 1 and not scored else None


def _guess(sheet: Sheet, top: int | None) -> Guess:
    rows = sheet.rows
    if top is not None:
        return Guess(rows, top + 1, rows[top], by_headings(rows[top]))
    start = next(
        (index for index, row in enumerate(rows[:HEADINGS_WITHIN]) if len(row.filled) > 2), 0
    )
    filled = [
        index for row in rows[start : start + 1] for index, cell in enumerate(row.cells) if cell
    ]
    numbers = [bool(re.match(r"-?\d", rows[start].cell(index))) for index in filled]
    if len(filled) > 2 and not any(numbers):
        return Guess(rows, start + 1, rows[start], {})
    if not (roles := _by_shape(rows[start])):
        return Guess(rows, start, None, {})
    wider = (each for each in map(_by_shape, rows[start:]) if roles.items() <= each.items())
    return Guess(rows, start, None, max(wider, key=len))


def _by_shape(row: Row) -> Roles:
    """Give roles to a row that has from two to four names, each with a score after it."""
    filled = [index for index, cell in enumerate(row.cells) if cell]
    scored = all(re.match(r"-?\d", row.cell(index)) for index in filled[1::2])
    named = not any(row.cell(index)[0].isdigit() for index in filled[4::2])
    fits = len(filled) in (4, 6, 8) and scored and named
    return dict(zip(filled, NEEDED + MORE, strict=False)) if fits else {}


def lacking(roles: set[str], header: Row | None) -> str:
    """Say which of the four columns are missing, if any are."""
    if missing := [role for role in NEEDED if role not in roles]:
        return f"A table of results needs four columns: say which has the {listing(missing)}."
    return ""
