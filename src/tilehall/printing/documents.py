"""Each document, and the data that fills its template."""

from collections.abc import Callable
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.prose import count, listing, ordinal
from tilehall.rules.tiles import COUNTS
from tilehall.tournament.event import Event
from tilehall.tournament.names import fold
from tilehall.views.prizes import prizes
from tilehall.views.rounds import RoundView, round_view
from tilehall.views.rule_sheet import rule_sheet
from tilehall.views.standings import standings

Data = dict[str, object]


class Document(NamedTuple):
    title: str
    about: str
    fill: Callable[[Event, int | None], Data]  # given a round, or None for the latest


def _round(event: Event, number: int | None) -> RoundView:
    return round_view(event, event.round(number).number)


def _tables(view: RoundView) -> list[Data]:
    return [
        {"number": table.number, "names": [seat.name for seat in table.seats]}
        for table in view.tables
    ]


def _places(view: RoundView) -> list[tuple[str, str, str]]:
    """Each player, with their table and their opponent."""
    return [
        (seat.name, str(table.number), other.name)
        for table in view.tables
        for seat, other in (table.seats, table.seats[::-1])
    ]


def _entry_form(event: Event, _: int | None) -> Data:
    plan = event.plan
    won = f" Prizes: {listing(plan.prizes)}." if plan.prizes else ""
    return {"about": f"{count(plan.rounds, 'game')} each, and the highest total wins.{won}"}


def _pairings(event: Event, number: int | None) -> Data:
    view = _round(event, number)
    places = _places(view) + [(seat.name, "bye", "") for seat in view.byes]
    return {
        "round": view.number,
        "tables": _tables(view),
        "byes": [seat.name for seat in view.byes],
        "by_name": sorted(places, key=lambda place: fold(place[0])),
    }


def _slips(event: Event, number: int | None) -> Data:
    view = _round(event, number)
    return {"round": view.number, "tables": _tables(view)}


def _scoresheets(event: Event, number: int | None) -> Data:
    """One for each player; or a blank one to copy, before any round is released."""
    sheets = [("", "", "", "")]
    if event.released or number:
        view = _round(event, number)
        sheets = [(str(view.number), table, name, other) for name, table, other in _places(view)]
    return {"sheets": sheets, "tiles": sorted(COUNTS.items(), key=lambda t: (t[0] == "?", t))}


def _standings(event: Event, _: int | None) -> Data:
    latest, view = event.round().number, standings(event)
    shown = slice(-6, None)  # as many rounds as fit
    rows = [
        {
            "rank": f"{'=' * row.tied}{row.rank}",
            "name": row.name_and_status,
            "points": [line.brief for line in row.card[shown]],
            "penalty": str(-row.penalty or ""),
            "total": str(row.points),
        }
        for row in view.rows
    ]
    return {
        "when": f"{'during' if event.missing else 'after'} round {latest}",
        "rounds": view.rounds[shown],
        "penalties": view.has_penalties,
        "rows": rows,
        "note": view.note,
    }


def _certificates(event: Event, _: int | None) -> Data:
    view = prizes(event)
    if view.still_to_come:
        raise Refusal(f"Certificates wait until all results are in, and {view.still_to_come}.")
    if view.undrawn:
        raise Refusal("Certificates wait for the tie to be settled: draw the names first.")
    if not view.prizes:
        raise Refusal("Certificates are for prize winners, and this event lists no prize.")
    winners = [
        (each.name, ordinal(each.place), count(each.points, "point")) for each in view.prizes
    ]
    return {"winners": winners}


def _rules(event: Event, _: int | None) -> Data:
    return {"sections": rule_sheet(event)}


DOCUMENTS = {
    "entry-form": Document("Entry form", "A sign-up sheet for the counter.", _entry_form),
    "rules": Document("Rule sheet", "Written from this event's own settings.", _rules),
    "pairings": Document("Pairings", "By table, and by name.", _pairings),
    "slips": Document("Result slips", "One for each table, four to a page.", _slips),
    "scoresheets": Document("Scoresheets", "One each, with a checklist of tiles.", _scoresheets),
    "standings": Document("Standings", "With each round's points.", _standings),
    "certificates": Document("Certificates", "For the prize winners.", _certificates),
}
