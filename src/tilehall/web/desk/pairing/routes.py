"""A round's draw, its pairings and its timer."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import RedirectResponse, Response
from pydantic import BaseModel

from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.views import short_of_games
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.methods import read_method
from tilehall.event.pairing.views.draft import can_draw_ahead, fixed_games, to_draw
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players.lookup import find_pair, find_player
from tilehall.event.rounds import actions as rounds
from tilehall.event.standings.views.table import standings
from tilehall.web.shared.pages import Desk, Flag, Number, Text, TheDesk, event_routes
from tilehall.web.shared.paging import Pager, ThePager

routes = event_routes()

Players = Annotated[tuple[int, int], Form()]


class DrawForm(BaseModel):
    early: bool = False
    division: tuple[str, ...] = ()
    method: tuple[str, ...] = ()  # for each division, or "wait"
    first: str = ""  # of a game to fix
    second: str = ""
    unfix: int | None = None  # the first player of a fixed game

    def options(self, event: Event) -> pairing.DrawOptions:
        chosen = zip(self.division, self.method, strict=False)
        divisions = {
            each: None if method == "playoff" else read_method(method)
            for each, method in chosen
            if method != "wait"
        }
        if self.division and not divisions:
            raise Refusal("Choose a method for at least one division.")
        fixed = (
            [_game_to_fix(event, self.first, self.second)] if self.first or self.second else None
        )
        return pairing.DrawOptions(divisions, fixed=fixed, unfix=self.unfix)


@routes.get("/rounds/{number}")
def round_page(desk: TheDesk, number: int, pager: ThePager) -> Response:
    return _page(desk, number, pager, "results")


@routes.get("/rounds/{number}/pairings")
def pairings_page(desk: TheDesk, number: int, pager: ThePager) -> Response:
    return _page(desk, number, pager, "pairings")


@routes.post("/rounds/{number}/draw")
def draw(desk: TheDesk, number: int, form: Annotated[DrawForm, Form()]) -> Response:
    with desk.file.reading() as event:
        options = form.options(event)
        # Where other divisions are playing this round, its own page shows their results.
        page = "/pairings" if number <= len(event.rounds.released) else ""
    done = pairing.draw(desk.file, form.early, number, options)
    return desk.reply(done, goto=f"/rounds/{number}{page}")


@routes.post("/rounds/{number}/swap")
def swap(desk: TheDesk, number: int, players: Players, revision: Number) -> Response:
    return desk.reply(pairing.swap(desk.file, number, players, revision))


@routes.post("/rounds/{number}/swap-names")
def swap_names(desk: TheDesk, number: int, first: Text = "", second: Text = "") -> Response:
    with desk.file.reading() as event:
        players = find_pair(event, first, second)
    return desk.reply(pairing.swap(desk.file, number, players))


@routes.post("/rounds/{number}/starts")
def starts(desk: TheDesk, number: int, name: Text = "") -> Response:
    with desk.file.reading() as event:
        player = find_player(event, name)
    return desk.reply(rounds.let_start(desk.file, number, player))


@routes.post("/rounds/{number}/release")
def release(desk: TheDesk, number: int, revision: Number, sure: Flag = False) -> Response:
    done = pairing.release(desk.file, number, revision, sure)
    with desk.file.reading() as event:
        standings(event, cards=False)  # every record has changed: let no page wait for that
        playing = min(number, event.rounds.being_played().number)
    return desk.reply(done, goto=f"/rounds/{playing}")


@routes.post("/rounds/{number}/timer")
def timer(desk: TheDesk, number: int, button: Annotated[rounds.TimerButton, Form()]) -> Response:
    return desk.reply(rounds.press_timer(desk.file, number, button))


@routes.post("/extra-game")
def extra_game(desk: TheDesk, players: Players) -> Response:
    return desk.reply(absences.seat(desk.file, [players]))


@routes.post("/rounds/{number}/join")
def join(desk: TheDesk, number: int, player: Number, table: Number) -> Response:
    return desk.reply(absences.join(desk.file, player, table, number))


@routes.post("/rounds/{number}/game")
def add_game(desk: TheDesk, number: int, first: Text = "", second: Text = "") -> Response:
    with desk.file.reading() as event:
        players = find_pair(event, first, second)
    return desk.reply(absences.seat(desk.file, [players], number))


def _game_to_fix(event: Event, first: str, second: str) -> Pair:
    """Find the game between two typed names. One name alone is a bye."""
    if first.strip() and second.strip():
        return find_pair(event, first, second)
    return find_player(event, first + second), 0


def _page(desk: Desk, number: int, pager: Pager, once_released: str) -> Response:
    with desk.file.reading() as event:
        if not event.plan.pace.has_rounds:
            return RedirectResponse(f"{desk.home}/night", 303)
        due = to_draw(event, number)
        drawn = any(each.number == number for each in event.rounds.all)
        if not drawn and (due or 0 < number <= event.rounds.last):
            return desk.page(event, "undrawn", number=number, due=due)
        round = round_view(event, number, draft=once_released == "pairings")
        template = once_released if round.released else "pairings"
        shown = {
            "round": round,
            "odd": short_of_games(event),
            "due": due,
            "ahead": can_draw_ahead(event, number),
            "fixed": fixed_games(event),
        }
        rows = pager.cut(
            round.tables,
            lambda table: " ".join([str(table.number), *(seat.name for seat in table.seats)]),
        )
        return desk.page(event, template, rows=rows, pager=pager, **shown)
