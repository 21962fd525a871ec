"""The event as spreadsheets. They hold no reason for a ruling."""

from collections.abc import Callable

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.spreadsheets import Cell, Table, write_csv, write_xlsx
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players.public_words import public_word
from tilehall.event.prizes.views import prizes
from tilehall.event.results.facts import Result
from tilehall.event.results.highlights import NOTHING, Highlights
from tilehall.event.sheets.tables import read_sheets
from tilehall.event.standings.table import card, schools
from tilehall.event.standings.views.table import division_title, every_division, school_table

_FIRST_HEADINGS = ("Rank", "Number", "Name")
_HIGHLIGHTS = ("Bingos", "Best word", "Best word score")


def as_csv(event: Event, division: str | None = None) -> bytes:
    return write_csv(_standings(event, division))


def as_xlsx(event: Event, division: str | None = None) -> bytes:
    sheets = {
        "Standings": _standings(event, division),
        "Games": _games(event, division),
        "Prizes": _prizes(event, division),
        "Schools": _schools(event),
        "Best words": _words(event, division),
    }
    return write_xlsx({name: table for name, table in sheets.items() if table})


EXPORTS: dict[str, Callable[[Event, str | None], bytes]] = {"csv": as_csv, "xlsx": as_xlsx}


def is_replaceable(data: bytes) -> bool:
    """Say whether a file is empty or an earlier export, so that writing over it loses nothing."""
    headings = first_headings(data)
    return headings is not None and headings[:3] in ((), _FIRST_HEADINGS)


def first_headings(data: bytes) -> tuple[str, ...] | None:
    """Return a spreadsheet's first row, or None if the file is not one."""
    try:
        return next((sheet.rows[0].cells for sheet in read_sheets(data) if sheet.rows), ())
    except Refusal:
        return None


def _standings(event: Event, division: str | None) -> Table:
    rows: list[dict[str, Cell]] = []
    for view in every_division(event, division):
        for row in view.rows:
            cells: dict[str, Cell] = {"Rank": row.rank, "Number": row.number, "Name": row.name}
            record = {
                "Wins": whole_if_possible(row.wins),
                "Losses": whole_if_possible(row.losses),
                "Spread": row.spread,
            }
            if event.plan.ranked_by.shows_rounds:
                notes = [
                    f"round {line.round}: {line.text}"
                    for line in row.card
                    if line.kind != "played" or line.brief != line.worth
                ]
                cells |= {f"Round {line.round}": line.points for line in row.card}
                cells |= {"Penalty": -row.penalty, "Total": row.points} | record
            else:
                cells |= {
                    "Division": event.names.public(view.division),
                    "School": row.school,
                } | record
                cells |= {
                    "Penalty": -row.penalty,
                    "Rating": row.rating,
                    "New rating": row.new_rating,
                }
                turn = event.plan.pace.turn.title()
                cells |= {f"{turn} {line.round}": line.text for line in row.card}
                notes = []
            cells["Notes"] = "; ".join(filter(None, [row.remark, *notes]))
            cells.setdefault("Total", row.points)
            if len(event.players.divisions) > 1:
                cells["Division"] = event.names.public(view.division)
            if event.plan.groups and not event.plan.groups_apart:
                cells["Group"] = row.group
            own = [line.highlights_of(row.id) for line in card(event, row.id) if line.counts]
            overall = max(own, key=lambda each: each.best_score, default=NOTHING)
            overall = overall._replace(bingos=sum(each.bingos for each in own))
            rows.append(cells | dict(zip(_HIGHLIGHTS, _highlights(event, overall), strict=True)))
    headings = list(max(rows, key=len, default=_FIRST_HEADINGS))
    unused = [each for each in _HIGHLIGHTS if not any(row[each] for row in rows)]
    headings = [each for each in headings if each not in unused]
    return [headings, *([row.get(each) for each in headings] for row in rows)]


def _highlights(event: Event, side: Highlights) -> list[Cell]:
    return [side.bingos or None, public_word(event, side.best_word), side.best_score or None]


def _words(event: Event, division: str | None) -> Table:
    """List each player's bingos and best word in each game that has any."""
    only = event.players.only(division)
    rows = [
        [game.round, game.table, event.names.label(player), *_highlights(event, side)]
        for round in event.rounds.released
        for game in round.tables
        if isinstance(result := game.outcome, Result)
        for player, side in zip(result.players, result.highlights, strict=False)
        if side != NOTHING and only in (None, event.players.anyone(player).division)
    ]
    return [[_first_heading(event), "Table", "Player", *_HIGHLIGHTS], *rows] if rows else []


def _first_heading(event: Event) -> str:
    return "Round" if event.plan.pace.has_rounds else "Seating"


def _games(event: Event, division: str | None) -> Table:
    headings = [_first_heading(event), "Table", "Player", "Score", "Opponent", "Opponent score"]
    if event.rounds.has_larger_tables:
        headings += ["Player 3", "Score 3", "Player 4", "Score 4"]
    table: list[list[Cell]] = [[*headings, "Notes"]]

    def add(note: str, *cells: Cell) -> None:
        table.append([*cells, *[None] * (len(headings) - len(cells)), note])

    rounds = event.rounds.released
    if division:
        rounds = event.rounds.of_division(event.players.division(division))
    for round in (each for each in rounds if each.draws):  # an undone seating has none
        view = round_view(event, round.number, division)
        for game in view.tables:
            notes = [division_title(event, game.division)]
            notes += [f"{seat.name}: {seat.remark}" for seat in game.seats if seat.remark]
            notes += [f"{seat.name} started" for seat in game.seats if seat.starts]
            notes += [game.playoff, game.forfeited]
            if game.make_up:
                notes.append("make-up game")
            seats = (cell for seat in game.seats for cell in (seat.name, seat.score))
            add("; ".join(filter(None, notes)), view.number, game.number, *seats)
        for seat in view.byes:
            add("bye", view.number, None, seat.name)
        for seat in view.made_up:
            add(seat.remark, view.number, None, seat.name)
    return table


def _prizes(event: Event, division: str | None) -> Table:
    view, only = prizes(event), event.players.only(division)
    table: list[list[Cell]] = [["Place", "Prize", "Name", "For", "Notes"]]
    for prize in view.prizes:
        note = ""
        if view.still_to_come:
            note = "not final"
        elif prize.by_lot:
            note = "names drawn" if prize.name else "names to be drawn"
        if only in (None, prize.division):
            table.append([prize.title, prize.prize, prize.name, prize.merit, note])
    return table


def _schools(event: Event) -> Table:
    rows = [
        (school.rank, event.names.public(school.name), school.entrants, school.wins, school.spread)
        for school in schools(event)
    ]
    return [*school_table(event)[:1], *rows] if school_table(event) else []


def whole_if_possible(games: float) -> float:
    """Drop the .0 from a whole number of games."""
    return int(games) if games == int(games) else games
