"""Where a device in the hall comes in, by typing a game's code."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, Response

from tilehall.errors import Refusal
from tilehall.web.access import Role, seat_for
from tilehall.web.pages import Text, go_to
from tilehall.web.templating import render

routes = APIRouter(tags=[Role.ANYONE])


@routes.get("/join")
def join_page() -> Response:
    return HTMLResponse(render("join"))


@routes.post("/join")
async def join(request: Request, code: Text = "") -> Response:
    try:
        live, sides = await seat_for(request, code)
    except HTTPException as error:
        raise Refusal(error.detail, "code") from error
    return go_to(f"/play/{live.codes[sides]}")
