"""A playoff's bracket, and adding, changing and removing it."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import Response
from pydantic import BaseModel

from tilehall.event.playoffs.actions import plan_playoff, remove_playoff
from tilehall.event.playoffs.doubts import doubts
from tilehall.event.playoffs.facts import MOST_GAMES, SIZES, Playoff
from tilehall.event.playoffs.views import brackets
from tilehall.web.shared.pages import Text, TheDesk, event_routes

routes = event_routes()


class PlayoffForm(BaseModel):
    top: int
    best_of: int
    final_best_of: int = 0
    after: int = 0
    third_place: bool = False
    division: str = ""


@routes.get("/playoff")
def playoff_page(desk: TheDesk, division: str = "") -> Response:
    with desk.file.reading() as event:
        event.plan.pace.need_rounds()
        views = brackets(event)
        division = event.players.known_division(division) or [*views, *event.players.divisions][0]
        played = len(event.rounds.of_division(division))
        return desk.page(
            event,
            "playoff",
            division=division,
            bracket=views.get(division),
            playoff=event.playoffs.planned.get(division, Playoff(top=2, best_of=3)),
            doubts=doubts(event, division),
            sizes=SIZES,
            lengths=range(1, MOST_GAMES + 1),
            early_rounds=range(max(1, played), event.plan.rounds_for(division)),
        )


@routes.post("/playoff")
def plan(desk: TheDesk, form: Annotated[PlayoffForm, Form()]) -> Response:
    return desk.reply(plan_playoff(desk.file, **form.model_dump()))


@routes.post("/playoff/remove")
def remove(desk: TheDesk, division: Text = "") -> Response:
    return desk.reply(remove_playoff(desk.file, division))
