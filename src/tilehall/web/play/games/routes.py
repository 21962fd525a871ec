"""Games on screen as the director sees them: starting one, its codes, and ruling on it."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tilehall.play import actions
from tilehall.play.views import screen
from tilehall.rules.options import PRESETS
from tilehall.rules.sitting import Level
from tilehall.rules.tiles import ENGLISH
from tilehall.store.event_catalog import slug
from tilehall.web.desk.changes import versions
from tilehall.web.server.access import Role, Seat
from tilehall.web.shared.pages import (
    Flag,
    MaybeNumber,
    Number,
    TheDesk,
    TheGames,
    TheSeat,
    go_to,
    say,
)
from tilehall.web.shared.paging import ThePager
from tilehall.web.shared.rules_form import RulesForm, WordsForm
from tilehall.web.shared.templating import render
from tilehall.words.dictionary import OPEN_LIST

routes = APIRouter(tags=[Role.DIRECTOR])


class NewGame(RulesForm, WordsForm):
    names: tuple[str, ...] = ()
    shared: bool = True
    computer: bool = False
    by_level: bool = False  # sent by Enter: against the computer if a level was chosen
    level: Level | Literal[""] = ""

    def computer_level(self) -> Level | None:
        if self.computer or (self.by_level and self.level):
            return self.level or "casual"
        return None


@routes.get("/games")
def all_games_page(registry: TheGames, pager: ThePager) -> Response:
    found = pager.cut(registry.friendly_games(), lambda live: " ".join(live.sitting.game.names))
    listed = [(live.codes[()], screen(live.sitting, "")) for live in found]
    return HTMLResponse(render("all_games", games=listed, pager=pager))


@routes.get("/games/new")
def new_game_page() -> Response:
    presets = {name: RulesForm.showing(rules) for name, rules in PRESETS.items()}
    return HTMLResponse(render("new_game", presets=presets, dictionary=OPEN_LIST, tiles=ENGLISH))


@routes.post("/games")
def new_game(registry: TheGames, form: Annotated[NewGame, Form()]) -> Response:
    words = form.choice()
    live = actions.start_friendly(registry, form.names, form.rules(), words, form.computer_level())
    address = f"/play/{live.shared_code}" if form.shared else f"/games/{live.codes[()]}"
    return go_to(address, words.left_out)


@routes.post("/events/{slug}/rounds/{number}/tables/{table}/screen")
def table_on_screen(desk: TheDesk, registry: TheGames, number: int, table: int) -> Response:
    return go_to(f"/games/{actions.start_table(registry, desk.file, number, table).codes[()]}")


@routes.get("/games/{code}")
def game_page(request: Request, seat: TheSeat) -> Response:
    live = seat.live
    event = slug(live.event.path) if live.event else ""
    return HTMLResponse(
        render(
            "game",
            screen=screen(live.sitting, live.obstacle),
            address=f"/games/{live.codes[()]}",
            title=live.title,
            slug=event,
            back=f"/events/{event}/rounds/{live.setup.round}" if event else "",
            codes=live.codes,
            everyone=live.everyone,
            rematch=live.rematch_codes.get(()),
            rules=live.sitting.game.rules,
            book=live.dictionary.title,
            look_up=live.look_up(),
            hall=request.app.state.server.hall,
            version=_version(request, seat),
        )
    )


@routes.get("/games/{code}/changes", response_class=EventSourceResponse)
async def game_changes(request: Request, seat: TheSeat) -> AsyncIterator[ServerSentEvent]:
    async def version() -> str:
        return _version(request, seat)

    async for message in versions(request, version):
        yield message


@routes.post("/games/{code}/verdict")
def verdict(seat: TheSeat, good: Flag, seen: Number, sure: Flag = False) -> Response:
    actions.give_verdict(seat.live, good, seen, sure)
    return say(f"The play {'stands' if good else 'comes off'}.")


@routes.post("/games/{code}/revoke")
def revoke(seat: TheSeat, registry: TheGames) -> Response:
    registry.revoke(*seat)
    return go_to(f"/games/{seat.live.codes[()]}", "There is a new code, and the old one is dead.")


@routes.post("/games/{code}/pause")
def pause(seat: TheSeat, paused: Flag) -> Response:
    actions.pause(seat.live, paused)
    return say("The game is paused." if paused else "The game goes on.")


@routes.post("/games/{code}/time")
def add_time(seat: TheSeat, minutes: Number, side: MaybeNumber = None) -> Response:
    actions.add_time(seat.live, minutes, side)
    return say("The time was added.")


@routes.post("/games/{code}/end")
def end(seat: TheSeat, forfeit: MaybeNumber = None, sure: Flag = False) -> Response:
    actions.end(seat.live, forfeit, sure)
    return say("The game is over.")


def _version(request: Request, seat: Seat) -> str:
    hall = request.app.state.server.hall
    return f"{seat.live.version} {seat.live.obstacle} {hall.open} {hall.origin}"
