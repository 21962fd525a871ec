"""Proposing roles for the columns of a club's spreadsheet, from its headings and what they hold."""

import re
from collections.abc import Callable
from functools import lru_cache

from tilehall.club.past.dates import readings
from tilehall.event.sheets.layout import (
    HEADINGS_WITHIN,
    Guess,
    Kind,
    Roles,
    filled_columns,
    mostly,
    role_of,
)
from tilehall.event.sheets.name_cells import could_be_name
from tilehall.event.sheets.result_tables import MORE, NEEDED, by_headings, find_headings, lacking
from tilehall.event.sheets.tables import Row, Sheet

HIGHLIGHTS = ("bingos", "best word", "best word score")
BOTH, SCORES = "both scores", ("score", "opponent score")
SCORELINE = re.compile(r"(\d{1,4}) ?[-\u2013\u2014:/] ?(\d{1,4})")  # as 410-388

_BEST = "(?:best|high|top) (?:word|play)"
_OF_A_SIDE = dict(zip(HIGHLIGHTS, ("bingoe?s", _BEST, f"{_BEST} (?:score|points)"), strict=True))
_HEADINGS = {
    "date": r"(?:\w+ )?date(?: played| of \w+)?|day|night|when|played(?: on)?|datum|fecha",
    "round": "game(?: number| no)?",
    "resigned": "(?:who )?resigned",
    **{role: f"(?:player )?{text}" for role, text in _OF_A_SIDE.items()},
    **{f"opponent {role}": f"opp(?:onent)? {text}" for role, text in _OF_A_SIDE.items()},
}
_SAMPLE = 200  # rows, from which a column's contents are judged
_LIKE_A_SCORE = re.compile(r"[1-9]\d\d(?:\.0)?")


def date_alone(row: Row) -> str:
    """Return the date that a row is, if it is nothing else. A comma may have split it."""
    return str(row) if len(row.filled) <= 3 and _is_a_date(str(row)) else ""


@lru_cache(maxsize=1024)
def _is_a_date(text: str) -> bool:
    return bool(readings(text))


def _is_two_scores(text: str) -> bool:
    both = SCORELINE.fullmatch(text)
    return bool(both and all(map(_LIKE_A_SCORE.fullmatch, both.groups())))


def _guess(sheet: Sheet, top: int | None) -> Guess:
    rows = sheet.rows
    wide = (at for at, row in enumerate(rows[:HEADINGS_WITHIN]) if len(row.filled) > 3)
    first = next(wide, 0) if top is None else top
    headed = top is not None or (rows and not any(map(_LIKE_A_SCORE.fullmatch, rows[first].cells)))
    header, start = (rows[first], first + 1) if headed else (None, first)
    sample = [row for row in rows[start : start + _SAMPLE] if len(row.filled) > 3]
    titles = enumerate(header.cells if header else ())
    roles = {at: role for at, cell in titles if (role := role_of(cell, _HEADINGS))}
    known = by_headings(header) if header else {}
    roles = {at: role for at, role in roles.items() if role not in known.values()} | known
    # "Day" may hold "Tuesday", and the dates may be under any heading.
    said = [at for at, role in roles.items() if role == "date"]
    dated = _columns(sample, _is_a_date)
    roles = {at: role for at, role in roles.items() if role != "date"}
    roles |= dict.fromkeys(([at for at in said if at in dated] or dated or said)[:1], "date")
    if not set(SCORES) <= set(roles.values()):
        roles |= dict.fromkeys(_columns(sample, _is_two_scores)[:1], BOTH)
    if _lacking(set(roles.values()), None):
        roles = _by_contents(sample, roles) or roles
    return Guess(rows, start, header, roles)


def _by_contents(sample: list[Row], known: Roles) -> Roles:
    """Find two columns of names and two of scores, and take the scores in their players' order."""
    kept = {at: role for at, role in known.items() if role not in NEEDED}
    full = [at for at in filled_columns(sample) if mostly(row.cell(at) for row in sample)]
    names, scores = (
        [at for at in _columns(sample, fits) if at in full and at not in kept]
        for fits in (could_be_name, _LIKE_A_SCORE.fullmatch)
    )
    if len(names) != 2 or len(scores) != 2:
        return {}
    found = dict(zip((names[0], scores[0], names[1], scores[1]), NEEDED, strict=True))
    return kept | found if known.items() <= (kept | found).items() else {}


def _columns(sample: list[Row], fits: Callable[[str], object]) -> list[int]:
    """List the columns in which most of what is written fits."""
    return [
        at
        for at in filled_columns(sample)
        if mostly(fits(row.cell(at)) for row in sample if row.cell(at))
    ]


def _lacking(roles: set[str], header: Row | None) -> str:
    return lacking(roles.union(SCORES) if BOTH in roles else roles, header)


_ROLES = tuple(dict.fromkeys(("date", *NEEDED, BOTH, *_HEADINGS, *MORE)))
DATED_RESULTS = Kind(_ROLES, find_headings, _guess, _lacking)
