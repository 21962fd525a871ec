"""Each document, and the data that fills its template."""

from collections.abc import Callable
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.night import views as night
from tilehall.event.pairing.views.round import RoundView, Seat, Table, round_view
from tilehall.event.players.views import Player, by_name, private
from tilehall.event.prizes.past import earlier_holders
from tilehall.event.prizes.views import advertised, prizes
from tilehall.event.standings.views.table import (
    division_title,
    every_division,
    school_table,
)
from tilehall.names import fold
from tilehall.printing.bracket_sheet import bracket_sheet
from tilehall.printing.rule_sheet import rule_sheet
from tilehall.printing.schedule import schedule_sheets, schedules
from tilehall.printing.scorecards import scorecard
from tilehall.prose import count, listing, spaced

Data = dict[str, object]

NO_ADDRESS = "This laptop has no address yet: join the hall's Wi-Fi first."


class Order(NamedTuple):
    """What was asked for in a printout."""

    round: int | None = None  # by default, the latest
    origin: str = ""  # where phones find this laptop
    division: str | None = None  # by default, all


class Document(NamedTuple):
    title: str
    about: str
    fill: Callable[[Event, Order], Data]
    needs: Callable[[Event, Order], object] = lambda *_: None  # refuses if it is too soon

    @property
    def has_address(self) -> bool:
        """Whether it prints the laptop's address, and so is outdated when that changes."""
        return self.needs in (_need_an_address, _need_players_and_an_address)


def _round(event: Event, order: Order) -> RoundView:
    """Return the round to print, without forfeited tables, whose winners are shown with byes.

    A night's is its games under way, and has the number 0.
    """
    if not event.plan.pace.has_rounds:
        _need_a_table(event, order)
        view = round_view(event, event.night.under_way[0].round)
        return view._replace(number=0, tables=night.night_view(event).under_way)
    view = round_view(event, order.round, order.division)
    event.rounds.get(view.number)  # a draft is not for printing
    played = [
        table for table in view.tables if all(seat.remark != "forfeit" for seat in table.seats)
    ]
    spared = [seat for table in view.tables for seat in table.seats if seat.remark == "bye"]
    return view._replace(tables=played, byes=[*view.byes, *spared])


def _name_with_start(seat: Seat) -> str:
    return f"{seat.name} (starts)" if seat.starts else seat.name


def _tables(event: Event, view: RoundView) -> list[Data]:
    return [
        {
            "number": table.number,
            "division": division_title(event, table.division),
            "make_up": table.make_up,
            "playoff": table.playoff,
            "names": list(map(_name_with_start, table.seats)),
        }
        for table in view.tables
    ]


def _others(table: Table, seat: Seat) -> list[str]:
    make_up = " (make-up game)" if table.make_up else ""
    return [other.name + make_up for other in table.seats if other is not seat]


def _places(view: RoundView) -> list[tuple[str, str, str]]:
    """List each player with their table and their opponents."""
    return [
        (
            _name_with_start(seat),
            str(table.number),
            listing(_others(table, seat)),
        )
        for table in view.tables
        for seat in table.seats
    ]


def _players(event: Event, order: Order) -> list[Player]:
    only = event.players.only(order.division)
    return [each for each in by_name(event) if only in (None, each.division)]


def _entry_form(event: Event, _: Order) -> Data:
    plan = event.plan
    about, columns = plan.ranked_by.summary(plan), ["Your name, in capitals"]
    if plan.ranked_by.has_ratings:
        columns += ["Rating", "Membership number"]
    elif plan.prizes:
        about += f" Prizes: {advertised(event)}."
    if plan.teams:
        columns = ["Team name", "Player 1", "Player 2", "School"]
    elif plan.format == "school":
        columns = ["Your name, in capitals", "School"]
    if plan.groups:
        columns.append("Age group")
        about += f" The age groups are {event.names.public(listing(plan.groups))}."
    if plan.pace.has_rounds:
        about = f"{count(plan.rounds, 'game')} each. {about}"
    return {"about": about, "columns": columns}


def _pairings(event: Event, order: Order) -> Data:
    view = _round(event, order)
    places = _places(view) + [(seat.name, "bye", "") for seat in view.byes]
    places += [(seat.name, "later", seat.remark) for seat in view.made_up]
    return {
        "made_up": [f"{seat.name}: {seat.remark}" for seat in view.made_up],
        "round": view.number,
        "tables": _tables(event, view),
        "byes": [
            (division_title(event, event.players.anyone(seat.id).division), seat.name)
            for seat in view.byes
        ],
        "by_name": sorted(places, key=lambda place: fold(place[0])),
    }


def _schedule(event: Event, order: Order) -> Data:
    return {"divisions": schedule_sheets(event, order.division)}


def _slips(event: Event, order: Order) -> Data:
    view = _round(event, order)
    return {
        "round": view.number,
        "tables": _tables(event, view),
        "clocked": bool(event.rules.clock),
    }


def _scoresheets(event: Event, order: Order) -> Data:
    """Fill in a scoresheet for each player, or before any round a blank one for each set."""
    sets, only = event.tile_sets, event.players.only(order.division)
    wanted = [event.tile_set_for(only)] if only else sets
    sheets = [("", "", ["", ""], sets.index(each)) for each in wanted]
    has_rounds = event.plan.pace.has_rounds
    if (event.rounds.released or order.round) if has_rounds else event.night.under_way:
        view = _round(event, order)
        sheets = [
            (
                str(view.number or ""),
                str(table.number),
                [_name_with_start(seat), *_others(table, seat)],
                sets.index(event.tile_set_of(seat.id)),
            )
            for table in view.tables
            for seat in table.seats
        ]
    faces = [[(tile.face, tile.copies) for tile in each.tiles if tile.copies] for each in sets]
    return {"sheets": sheets, "tile_sets": faces, "turn": event.plan.pace.turn.title()}


def _standings(event: Event, order: Order) -> Data:
    lists = []
    for view in every_division(event, order.division, order.round, cards=False):
        columns = view.columns(most_rounds=6)
        names = ((row.place, row.name_and_status) for row in view.rows)
        rows = [(*name, *cells) for name, *cells in zip(names, *columns.values(), strict=True)]
        table = [["Rank", "Name", *columns], *rows]
        lists.append((f"{view.title or 'Standings'} {view.when}", table, view.note))
    if not order.division and (schools := school_table(event, order.round)):
        lists.append(("Schools", [*schools], "Ranked by mean wins, then mean spread."))
    return {"lists": lists}


def _report(event: Event, order: Order) -> Data:
    games = [
        [text for seat in table.seats for text in (seat.name, seat.shown_score)]
        for table in night.finished(event)
    ]
    return _standings(event, order) | {"highs": night.highs(event), "games": games}


def _scorecards(event: Event, order: Order) -> Data:
    first = ["Round", "Game"] if event.plan.pace.has_rounds else ["Game", "Result"]
    headings = [*first, "Start", event.plan.ranked_by.worth_heading, "So far"]
    cards = [scorecard(event, each.id) for each in _players(event, order)]
    return {"headings": headings, "cards": cards}


def _certificates(event: Event, order: Order) -> Data:
    view, only = prizes(event), event.players.only(order.division)
    if view.still_to_come:
        raise Refusal(f"Certificates wait until all results are in, and {view.still_to_come}.")
    if view.undrawn:
        raise Refusal("Certificates wait for the tie to be settled: draw the names first.")
    won = [each for each in view.given if only in (None, each.division)]
    if not won:
        raise Refusal("Certificates are for prize winners, and this event has none.")
    return {
        "winners": [
            (
                each.name,
                each.team,
                each.title,
                each.merit,
                earlier_holders(event, each.offer, each.division),
            )
            for each in won
        ]
    }


def _bracket(event: Event, order: Order) -> Data:
    return bracket_sheet(event, order.division)


def _rules(event: Event, _: Order) -> Data:
    return {"sections": rule_sheet(event)}


def _poster(event: Event, order: Order) -> Data:
    return {"origin": order.origin, "links": [f"{order.origin}/"], "sign_up": event.plan.sign_up}


def _cards(event: Event, order: Order) -> Data:
    codes = ((each, private(event, each.id).code) for each in _players(event, order))
    cards = {
        code: (event.names.label(each.id), f"No. {each.number}") for each, code in codes if code
    }
    return cards_data(cards, order.origin)


def cards_data(holders: dict[str, tuple[str, str]], origin: str) -> Data:
    """Fill a card for each code, from its holder's name and number."""
    return {
        "origin": origin,
        "links": [f"{origin}/me/{code}" for code in holders],
        "cards": [(*holder, spaced(code)) for code, holder in holders.items()],
    }


def _need_a_round(event: Event, _: Order) -> None:
    if not (event.plan.pace.has_rounds or event.night.games):
        raise Refusal("No game has been seated yet.")
    event.rounds.get()


def _need_a_table(event: Event, order: Order) -> None:
    if not (event.plan.pace.has_rounds or event.night.under_way):
        raise Refusal("No game is under way: seat whoever is free first.")
    _need_a_round(event, order)


def _need_a_night(event: Event, order: Order) -> None:
    event.plan.pace.need_a_night()
    _need_a_round(event, order)


def _need_a_schedule(event: Event, order: Order) -> None:
    schedules(event, order.division)


def _need_an_address(_: Event, order: Order) -> None:
    if not order.origin:
        raise Refusal(NO_ADDRESS, "address")


def _need_players_and_an_address(event: Event, order: Order) -> None:
    if not event.players.entrants:
        raise Refusal("Cards are for players, and there are none yet: add them first.")
    _need_an_address(event, order)


DOCUMENTS = {
    "entry-form": Document("Entry form", "A sign-up sheet for the counter.", _entry_form),
    "rules": Document("Rule sheet", "Written from this event's own settings.", _rules),
    "poster": Document(
        "Join poster", "A QR code that takes phones to this event.", _poster, _need_an_address
    ),
    "cards": Document(
        "Player cards",
        "Each with a private code, ten to a page.",
        _cards,
        _need_players_and_an_address,
    ),
    "pairings": Document("Pairings", "By table, and by name.", _pairings, _need_a_table),
    "schedule": Document(
        "Schedule",
        "Every round of a round robin, by round and by player.",
        _schedule,
        _need_a_schedule,
    ),
    "slips": Document(
        "Result slips", "One for each table, up to four to a page.", _slips, _need_a_table
    ),
    "scoresheets": Document("Scoresheets", "One each, with a checklist of tiles.", _scoresheets),
    "standings": Document("Standings", "Everyone, in order of rank.", _standings, _need_a_round),
    "report": Document(
        "Report", "The night's table, high games, best words and results.", _report, _need_a_night
    ),
    "scorecards": Document("Scorecards", "Each player's games so far.", _scorecards, _need_a_round),
    "bracket": Document(
        "Bracket", "The playoff, with room to write in results.", _bracket, _bracket
    ),
    "certificates": Document(
        "Certificates", "For the prize winners.", _certificates, _certificates
    ),
}


def file_name(event: Event, document: str, order: Order) -> str:
    """Name a PDF, so that one round's does not replace another's."""
    words = [document, f"division {order.division}" if order.division else ""]
    if not event.plan.pace.has_rounds:
        return f"{document}.pdf"
    if event.rounds.released and document in ("pairings", "slips", "scoresheets"):
        words.append(f"round {round_view(event, order.round, order.division).number}")
    elif document == "standings" and order.round:
        words.append(f"round {order.round}")
    elif document in ("standings", "scorecards"):
        words.append(f"round {len(event.rounds.released)}")
    return f"{' '.join(filter(None, words))}.pdf"
