"""Standings and prizes."""

from typing import Literal

from fastapi.responses import Response

from tilehall.actions import events
from tilehall.actions.prizes import draw_names
from tilehall.views.chart import chart
from tilehall.views.players import odd_ones
from tilehall.views.prizes import prizes
from tilehall.views.public import prize_giving
from tilehall.views.standings import school_table, standings, with_cards
from tilehall.web.pages import Flag, Text, TheDesk, event_routes
from tilehall.web.paging import ThePager

routes = event_routes()


@routes.get("/standings")
def standings_page(
    desk: TheDesk,
    pager: ThePager,
    division: str = "",
    show: Literal["table", "crosstable", "chart", "schools"] = "table",
) -> Response:
    with desk.file.reading() as event:
        view = standings(event, event.known_division(division), cards=False)
        rows = pager.cut(view.rows, lambda row: f"{event.number(row.id)} {row.name} {row.school}")
        by_round = show == "crosstable" or event.plan.by_points
        view = view._replace(rows=with_cards(event, rows) if by_round else rows)
        drawn = chart(event, view.division) if show == "chart" else None
        shown = {"standings": view, "show": show, "chart": drawn, "schools": school_table(event)}
        return desk.page(event, "standings", pager=pager, **shown)


@routes.get("/prizes")
def prizes_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        view, giving = prizes(event), prize_giving(event)
        return desk.page(event, "prizes", view=view, odd=odd_ones(event), giving=giving)


@routes.post("/prizes")
def edit_prizes(desk: TheDesk, prizes: Text = "", one_each: Flag = False) -> Response:
    return desk.reply(events.replan(desk.file, prizes=prizes.splitlines(), one_prize_each=one_each))


@routes.post("/prizes/draw")
def draw(desk: TheDesk) -> Response:
    return desk.reply(draw_names(desk.file))
