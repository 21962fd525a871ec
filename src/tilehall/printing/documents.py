"""Each document, and the data that fills its template."""

from collections.abc import Callable
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.prose import count, listing, ordinal, spaced
from tilehall.rules.tiles import COUNTS
from tilehall.tournament.event import Event
from tilehall.tournament.names import fold
from tilehall.views.players import by_name, private
from tilehall.views.prizes import prizes
from tilehall.views.rounds import RoundView, round_view
from tilehall.views.rule_sheet import rule_sheet
from tilehall.views.standings import standings

Data = dict[str, object]


class Order(NamedTuple):
    round: int | None = None  # by default, the latest
    origin: str = ""  # where phones find this laptop


class Document(NamedTuple):
    title: str
    about: str
    fill: Callable[[Event, Order], Data]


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


def _entry_form(event: Event, _: Order) -> Data:
    plan = event.plan
    won = f" Prizes: {listing(plan.prizes)}." if plan.prizes else ""
    return {"about": f"{count(plan.rounds, 'game')} each, and the highest total wins.{won}"}


def _pairings(event: Event, order: Order) -> Data:
    view = _round(event, order.round)
    places = _places(view) + [(seat.name, "bye", "") for seat in view.byes]
    return {
        "round": view.number,
        "tables": _tables(view),
        "byes": [seat.name for seat in view.byes],
        "by_name": sorted(places, key=lambda place: fold(place[0])),
    }


def _slips(event: Event, order: Order) -> Data:
    view = _round(event, order.round)
    return {"round": view.number, "tables": _tables(view), "clocked": bool(event.rules.clock)}


def _scoresheets(event: Event, order: Order) -> Data:
    """One for each player; or a blank one to copy, before any round is released."""
    sheets = [("", "", "", "")]
    if event.released or order.round:
        view = _round(event, order.round)
        sheets = [(str(view.number), table, name, other) for name, table, other in _places(view)]
    return {"sheets": sheets, "tiles": sorted(COUNTS.items(), key=lambda t: (t[0] == "?", t))}


def _standings(event: Event, _: Order) -> Data:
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


def _certificates(event: Event, _: Order) -> Data:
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


def _rules(event: Event, _: Order) -> Data:
    return {"sections": rule_sheet(event)}


def _poster(event: Event, order: Order) -> Data:
    return {"origin": order.origin, "links": [_link(order, "/")], "sign_up": event.plan.sign_up}


def _cards(event: Event, order: Order) -> Data:
    codes = ((each, private(event, each.id).code) for each in by_name(event))
    cards = {code: (each.label, f"No. {each.number}", spaced(code)) for each, code in codes if code}
    if not cards:
        raise Refusal("Cards are for players, and there are none yet: add them first.")
    links = [_link(order, f"/me/{code}") for code in cards]
    return {"origin": order.origin, "links": links, "cards": list(cards.values())}


def _link(order: Order, page: str) -> str:
    if not order.origin:
        raise Refusal("This laptop has no address yet: join the hall's Wi-Fi first.", "address")
    return order.origin + page


DOCUMENTS = {
    "entry-form": Document("Entry form", "A sign-up sheet for the counter.", _entry_form),
    "rules": Document("Rule sheet", "Written from this event's own settings.", _rules),
    "poster": Document("Join poster", "A QR code that takes phones to this event.", _poster),
    "cards": Document("Player cards", "Each with a private code, ten to a page.", _cards),
    "pairings": Document("Pairings", "By table, and by name.", _pairings),
    "slips": Document("Result slips", "One for each table, four to a page.", _slips),
    "scoresheets": Document("Scoresheets", "One each, with a checklist of tiles.", _scoresheets),
    "standings": Document("Standings", "With each round's points.", _standings),
    "certificates": Document("Certificates", "For the prize winners.", _certificates),
}
