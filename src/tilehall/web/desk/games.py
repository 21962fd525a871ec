"""Games on screen as the director sees them: starting one, its codes, and ruling on it."""

from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.actions import games
from tilehall.errors import Refusal
from tilehall.formats import gcg
from tilehall.rules.options import PRESETS
from tilehall.rules.replay import Replay
from tilehall.store.shelf import slug
from tilehall.views.games import screen
from tilehall.web.access import Role
from tilehall.web.desk.choices import RulesForm, WordsForm
from tilehall.web.live import versions
from tilehall.web.pages import (
    Flag,
    MaybeNumber,
    Number,
    Seat,
    TheDesk,
    TheRoom,
    TheSeat,
    download,
    go_to,
    render,
    review_page,
)
from tilehall.words.dictionary import OPEN_LIST

routes = APIRouter(tags=[Role.DIRECTOR])

_RECORDS_KEPT = 20


class NewGame(RulesForm, WordsForm):
    names: tuple[str, ...] = ()
    shared: bool = True


@routes.get("/games/new")
def new_game_page() -> Response:
    presets = {name: RulesForm.showing(rules) for name, rules in PRESETS.items()}
    return HTMLResponse(render("new_game", presets=presets, dictionary=OPEN_LIST))


@routes.post("/games")
def new_game(room: TheRoom, form: Annotated[NewGame, Form()]) -> Response:
    live = games.start_friendly(room, form.names, form.rules(), form.choice())
    return go_to(f"/play/{live.shared_code}" if form.shared else f"/games/{live.codes[()]}")


@routes.post("/events/{slug}/rounds/{number}/tables/{table}/screen")
def table_on_screen(desk: TheDesk, room: TheRoom, number: int, table: int) -> Response:
    return go_to(f"/games/{games.start_table(room, desk.file, number, table).codes[()]}")


@routes.get("/games/{code}")
def game_page(request: Request, seat: TheSeat) -> Response:
    live = seat.live
    return HTMLResponse(
        render(
            "game",
            screen=screen(live.sitting, live.obstacle),
            address=f"/games/{live.codes[()]}",
            title=live.title,
            back=live.event and f"/events/{slug(live.event.path)}/rounds/{live.setup.round}",
            codes=live.codes,
            shared=live.shared_code,
            rematch=live.rematch_codes.get(()),
            rules=live.sitting.game.rules,
            book=live.dictionary.title,
            look_up=live.look_up(),
            hall=request.app.state.server.hall,
            version=_version(request, seat),
        )
    )


@routes.get("/games/{code}/changes")
async def game_changes(request: Request, seat: TheSeat) -> Response:
    async def version() -> str:
        return _version(request, seat)

    return versions(request, version)


@routes.post("/games/{code}/verdict")
def verdict(seat: TheSeat, good: Flag, seen: Number) -> Response:
    games.give_verdict(seat.live, good, seen)
    return _said(f"The play {'stands' if good else 'comes off'}.")


@routes.post("/games/{code}/pause")
def pause(seat: TheSeat, paused: Flag) -> Response:
    games.pause(seat.live, paused)
    return _said("The game is paused." if paused else "The game goes on.")


@routes.post("/games/{code}/time")
def add_time(seat: TheSeat, minutes: Number, side: MaybeNumber = None) -> Response:
    games.add_time(seat.live, minutes, side)
    return _said("The time was added.")


@routes.post("/games/{code}/end")
def end(seat: TheSeat, forfeit: MaybeNumber = None, sure: Flag = False) -> Response:
    games.end(seat.live, forfeit, sure)
    return _said("The game is over.")


@routes.get("/hall")
def hall_page(request: Request) -> Response:
    return HTMLResponse(render("hall", hall=request.app.state.server.hall))


@routes.post("/hall")
async def open_hall(request: Request, open: Flag) -> Response:
    server = request.app.state.server
    server.hall.want(open)
    await server.follow_hall()
    if server.hall.open != open:
        raise Refusal("Another program is using this port: quit, and start on another with --port.")
    return _said("Tilehall is open to the hall." if open else "Tilehall is closed to the hall.")


@routes.post("/records")
def open_record(request: Request, file: UploadFile) -> Response:
    record = Replay(gcg.read(data := file.file.read())).record
    records, name = request.app.state.records, sha256(data).hexdigest()[:12]
    records[name] = record
    for old in list(records)[:-_RECORDS_KEPT]:
        del records[old]
    return go_to(f"/records/{name}")


@routes.get("/records/{name}")
def record_page(request: Request, name: str, save: bool = False) -> Response:
    if not (record := request.app.state.records.get(name)):
        raise Refusal("That record is no longer open: choose its file again on the start page.")
    if save:
        return download("game.gcg", gcg.write(record))
    return review_page(record, save=f"/records/{name}?save=true", back="/")


def _version(request: Request, seat: Seat) -> str:
    return f"{seat.live.version} {seat.live.obstacle} {request.app.state.server.hall.open}"


def _said(message: str) -> Response:
    return JSONResponse({"message": message})
