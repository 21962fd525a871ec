"""The event as spreadsheets. They hold no reason for a ruling."""

from collections.abc import Callable

from tilehall.errors import Refusal
from tilehall.formats.spreadsheets import Cell, Table, write_csv, write_xlsx
from tilehall.formats.tables import read_sheets
from tilehall.tournament.event import Event
from tilehall.views.prizes import prizes
from tilehall.views.rounds import round_view
from tilehall.views.standings import standings

_FIRST_HEADINGS = ("Rank", "Number", "Name")


def as_csv(event: Event) -> bytes:
    return write_csv(_standings(event))


def as_xlsx(event: Event) -> bytes:
    return write_xlsx(
        {"Standings": _standings(event), "Games": _games(event), "Prizes": _prizes(event)}
    )


EXPORTS: dict[str, Callable[[Event], bytes]] = {"csv": as_csv, "xlsx": as_xlsx}


def is_replaceable(data: bytes) -> bool:
    """Nothing is lost by writing over an empty file, or over an earlier export."""
    try:
        rows = [sheet.rows[0] for sheet in read_sheets(data) if sheet.rows]
    except Refusal:
        return False
    return not rows or rows[0].cells[:3] == _FIRST_HEADINGS


def _standings(event: Event) -> Table:
    view = standings(event)
    rounds = [f"Round {number}" for number in view.rounds]
    table: list[list[Cell]] = [
        [*_FIRST_HEADINGS, *rounds, "Penalty", "Total", "Wins", "Losses", "Spread", "Notes"]
    ]
    for row in view.rows:
        notes = [f"round {line.round}: {line.text}" for line in row.card if line.kind != "played"]
        table.append(
            [
                *(row.rank, row.number, row.name),
                *(line.points for line in row.card),
                *(-row.penalty, row.points, _tidy(row.wins), _tidy(row.losses), row.spread),
                "; ".join(filter(None, [row.status, *notes])),
            ]
        )
    return table


def _games(event: Event) -> Table:
    table: list[list[Cell]] = [
        ["Round", "Table", "Player", "Score", "Opponent", "Opponent score", "Notes"]
    ]
    for round in event.released:
        view = round_view(event, round.number)
        for game in view.tables:
            notes = [f"{seat.name}: {seat.remark}" for seat in game.seats if seat.remark]
            notes += ["make-up game"] * game.make_up
            seats = (cell for seat in game.seats for cell in (seat.name, seat.score))
            table.append([view.number, game.number, *seats, "; ".join(notes)])
        table += [[view.number, None, seat.name, None, None, None, "bye"] for seat in view.byes]
    return table


def _prizes(event: Event) -> Table:
    view = prizes(event)
    table: list[list[Cell]] = [["Place", "Prize", "Name", "Total", "Notes"]]
    for prize in view.prizes:
        tie = "names drawn" if prize.name else "names to be drawn"
        note = "not final" if view.still_to_come else tie if prize.by_lot else ""
        table.append([prize.place, prize.prize, prize.name, prize.points, note])
    return table


def _tidy(games: float) -> float:
    return int(games) if games == int(games) else games
