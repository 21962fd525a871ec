"""A game on screen, for its players and its spectators."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tilehall.errors import Refusal
from tilehall.notation import gcg
from tilehall.play import actions, views
from tilehall.rules.errors import NotAllowed
from tilehall.rules.record import Record
from tilehall.web.play.review.page import review_page
from tilehall.web.server.access import Role, Seat
from tilehall.web.server.request_guard import on_this_laptop
from tilehall.web.shared.pages import TheGames, TheSeat, download, go_to
from tilehall.web.shared.streams import PULSE, RETRY
from tilehall.web.shared.templating import render
from tilehall.words.dictionary import judging

routes = APIRouter(prefix="/play/{code}", tags=[Role.PLAYER])


@routes.get("", tags=[Role.SPECTATOR])
def play_page(request: Request, seat: TheSeat) -> Response:
    live, sides = seat
    # Whoever is handed a shared screen should not be shown the way to the other racks.
    link_to_desk = request.state.director and len(sides) < 2
    return HTMLResponse(
        render(
            "play",
            address=f"/play/{live.codes[sides]}",
            title=live.title,
            names=live.sitting.game.names,
            rules=live.sitting.game.rules,
            judging=judging(live.dictionary),
            state=views.seen_by(live, sides),
            desk=f"/games/{live.codes[()]}" if link_to_desk else "",
        )
    )


@routes.get("/stream", tags=[Role.SPECTATOR], response_class=EventSourceResponse)
async def stream(request: Request, seat: TheSeat) -> AsyncIterator[ServerSentEvent]:
    """Send the game after each change, until the viewer may no longer see it."""
    live, sides = seat
    server, code = request.app.state.server, live.codes[sides]
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:
        loop.call_soon_threadsafe(changed.set)

    def revoked() -> bool:
        return live.codes[sides] != code

    def may_go_on() -> bool:
        if server.should_exit or live.retired or revoked():
            return False
        return server.hall.open or on_this_laptop(request)

    yield RETRY
    live.listeners.add(listener)
    sent = -float("inf")
    try:
        while may_go_on():
            if changed.is_set() or time.monotonic() - sent > PULSE:
                changed.clear()
                sent = time.monotonic()
                state = await run_in_threadpool(views.seen_by, live, sides)
                # `data=` would first walk the whole state in Python, on the event loop.
                yield ServerSentEvent(raw_data=json.dumps(state))
            with suppress(TimeoutError):
                async with asyncio.timeout(0.5):
                    await changed.wait()
        if revoked():
            yield ServerSentEvent(data={"revoked": True})
    finally:
        live.listeners.discard(listener)


@routes.post("/move")
def move(seat: TheSeat, move: actions.Move) -> Response:
    actions.make_move(*seat, move)
    return JSONResponse(views.seen_by(seat.live, seat.sides))


@routes.post("/preview")
def preview(seat: TheSeat, tiles: Annotated[actions.Tiles, Body(embed=True)]) -> Response:
    game = seat.live.sitting.game
    try:
        return JSONResponse(views.preview(game, actions.read_play(game, tiles)))
    except Refusal as refusal:
        return JSONResponse({"illegal": str(refusal)})


@routes.post("/rack")
def rack(seat: TheSeat) -> Response:
    """Show a shared screen the tiles of the side on turn."""
    return JSONResponse(views.seen_by(seat.live, seat.sides, reveal=True))


@routes.post("/verdict")
def verdict(seat: TheSeat, good: Annotated[bool, Body()], seen: Annotated[int, Body()]) -> Response:
    if not seat.live.judges(seat.sides):
        raise NotAllowed("The verdict is for an official to give, at the desk.")
    actions.give_verdict(seat.live, good, seen)
    return JSONResponse(views.seen_by(seat.live, seat.sides))


@routes.post("/rematch")
def rematch(seat: TheSeat, registry: TheGames) -> Response:
    actions.rematch(registry, seat.live)
    return go_to(f"/play/{seat.live.rematch_codes[seat.sides]}")


@routes.get("/review", tags=[Role.SPECTATOR])
def review(request: Request, seat: TheSeat) -> Response:
    address = f"/play/{seat.live.codes[seat.sides]}"
    record, live = _record(seat), seat.live
    return review_page(request, record, f"{address}/gcg", address, live.judge(), live.dictionary)


@routes.get("/gcg", tags=[Role.SPECTATOR])
def save(seat: TheSeat) -> Response:
    return download(f"{' v '.join(seat.live.sitting.game.names)}.gcg", gcg.write(_record(seat)))


def _record(seat: Seat) -> Record:
    """Return the record of a finished game, with only the racks that this seat may see."""
    if not (game := seat.live.sitting.game).over:
        raise NotAllowed("A game can be reviewed and saved once it is over.")
    sides, computer = seat.sides, seat.live.setup.computer
    if computer is not None:
        sides = (*sides, computer)
    return views.own_record(game, sides)
