"""The club as spreadsheets: a season's table, and every game in a form that can be added again."""

from collections.abc import Callable
from typing import NamedTuple

from tilehall.club.naming import full_names
from tilehall.club.night import Line
from tilehall.club.ratings import rated_nights
from tilehall.club.seasons import Span
from tilehall.club.views.audience import Audience
from tilehall.club.views.season import table_view
from tilehall.event.interchange.spreadsheets import Cell, Table, write_csv, write_xlsx
from tilehall.event.interchange.views.exports import first_headings, whole_if_possible

_TABLE = (
    "Rank", "Name", "Games", "Wins", "Losses", "Spread", "Total points", "Mean", "Rating", "Notes"
)  # fmt: skip
_GAMES = (
    "Date", "Player", "Score", "Opponent", "Opponent score", "Event", "Resigned",
    "Bingos", "Best word", "Best word score",
    "Opponent bingos", "Opponent best word", "Opponent best word score",
)  # fmt: skip


class Export(NamedTuple):
    ending: str
    write: Callable[[Audience, Span], bytes]


EXPORTS = {
    "csv": Export("csv", lambda audience, span: write_csv(_table(audience, span))),
    "games": Export("csv", lambda audience, _: write_csv(_games(audience))),
    "xlsx": Export(
        "xlsx",
        lambda audience, span: write_xlsx(
            {"Table": _table(audience, span), "Games": _games(audience)}
        ),
    ),
}


def is_replaceable(data: bytes) -> bool:
    """Say whether a file is empty or an earlier export, so that writing over it loses nothing."""
    return first_headings(data) in ((), _TABLE, _GAMES)


def _table(audience: Audience, span: Span) -> Table:
    view = table_view(audience, span)
    rows: list[list[Cell]] = []
    for who, guest, (rank, _, totals, rating) in view.places:
        notes = {"guest": guest, "provisional rating": rating.provisional}
        record = map(whole_if_possible, (totals.games, totals.wins, totals.losses, totals.spread))
        figures = totals.points, round(totals.mean, 1), round(rating.value)
        rows.append([rank, who.name, *record, *figures, "; ".join(filter(notes.get, notes))])
    return [_TABLE, *rows]


def _games(audience: Audience) -> Table:
    rows: list[list[Cell]] = []
    for each in rated_nights(audience.club):
        day, title = str(each.night.date), audience.text(each.night.title)
        for game, a, b in each.night.sides():
            names = _name(audience, a.member), _name(audience, b.member)
            resigned = None if game.resigned is None else names[game.resigned]
            highlights = *_highlights(audience, a), *_highlights(audience, b)
            rows.append([day, names[0], a.score, names[1], b.score, title, resigned, *highlights])
    return [_GAMES, *rows]


def _name(audience: Audience, member: int) -> str:
    """Number those who were erased, so that they are not read back as one person."""
    erased = audience.club.members.all[member].erased
    return full_names(audience.club)[member] if erased else audience.who[member].name


def _highlights(audience: Audience, line: Line) -> list[Cell]:
    bingos, word, score = line.highlights
    return [bingos or None, audience.word(word) or None, score or None]
