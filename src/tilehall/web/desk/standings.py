"""Standings, prizes and their exports."""

from typing import Literal

from fastapi.responses import Response

from tilehall.actions import events
from tilehall.actions.prizes import draw_names
from tilehall.views.exports import EXPORTS
from tilehall.views.players import odd_ones
from tilehall.views.prizes import prizes
from tilehall.views.public import prize_giving
from tilehall.views.standings import standings
from tilehall.web.pages import Text, TheDesk, download, event_routes

routes = event_routes()


@routes.get("/standings")
def standings_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        return desk.page(event, "standings", standings=standings(event))


@routes.get("/export/{kind}")
def export(desk: TheDesk, kind: Literal["csv", "xlsx"]) -> Response:
    with desk.file.reading() as event:
        return download(f"{desk.file.path.stem}.{kind}", EXPORTS[kind](event))


@routes.get("/prizes")
def prizes_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        view, giving = prizes(event), prize_giving(event)
        return desk.page(event, "prizes", view=view, odd=odd_ones(event), giving=giving)


@routes.post("/prizes")
def edit_prizes(desk: TheDesk, prizes: Text = "") -> Response:
    return desk.reply(events.replan(desk.file, prizes=prizes.splitlines()))


@routes.post("/prizes/draw")
def draw(desk: TheDesk) -> Response:
    return desk.reply(draw_names(desk.file))
