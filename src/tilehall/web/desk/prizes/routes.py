"""The prizes: their list, their winners, and drawing names."""

from dataclasses import asdict, replace
from typing import Annotated

from fastapi import Form
from fastapi.responses import Response
from pydantic import Json

from tilehall.errors import Refusal
from tilehall.event.absences.views import short_of_games
from tilehall.event.players.views import by_name
from tilehall.event.prizes import actions as prizes
from tilehall.event.prizes import sentences, views
from tilehall.event.prizes.lines import read_for
from tilehall.event.prizes.past import past_winners
from tilehall.event.prizes.prize import Prize
from tilehall.event.prizes.views import prize_giving
from tilehall.event.settings import actions as settings_actions
from tilehall.names import tidy
from tilehall.web.shared.pages import Flag, MaybeNumber, Number, Text, TheDesk, event_routes

routes = event_routes()


@routes.get("/prizes")
def prizes_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        view = views.prizes(event)
        by_hand = any(prize.by_hand for prize in view.prizes)
        return desk.page(
            event,
            "prizes",
            view=view,
            odd=short_of_games(event),
            giving=prize_giving(event),
            eligible=[each for each in by_name(event) if event.may_win(each.id)] if by_hand else [],
            past=past_winners(event),
            doubts=views.doubts(event),
            kinds=views.kinds_on_offer(event),
            title=sentences.title,
            value=asdict,
        )


@routes.post("/prizes")
def change_gifts(
    desk: TheDesk,
    listed: Annotated[tuple[Json[Prize], ...], Form()] = (),
    gifts: Annotated[tuple[str, ...], Form()] = (),
    remove: MaybeNumber = None,
    one_each: Flag = False,
) -> Response:
    if len(listed) != len(gifts):
        raise Refusal("The prizes have changed: load this page again.")
    kept = tuple(
        replace(prize, gift=tidy(gift))
        for at, (prize, gift) in enumerate(zip(listed, gifts, strict=True))
        if at != remove
    )
    return desk.reply(settings_actions.replan(desk.file, prizes=kept, one_prize_each=one_each))


@routes.post("/prizes/add")
def add(
    desk: TheDesk,
    kind: Text,
    place: Number = 0,
    gift: Text = "",
    division: Text = "",
    prize_class: Text = "",
    name: Text = "",
) -> Response:
    prize_class = tidy(prize_class) if kind == "class" else ""
    name = tidy(name) if kind == "named" else ""
    prize = Prize(kind, place, tidy(gift), tidy(division), prize_class, name)
    return desk.reply(prizes.offer(desk.file, prize))


@routes.post("/prizes/list")
def paste(desk: TheDesk, lines: Annotated[str, Form(alias="prizes")]) -> Response:
    with desk.file.reading() as event:
        listed = read_for(event, lines.splitlines())
    return desk.reply(settings_actions.replan(desk.file, prizes=listed))


@routes.post("/prizes/award")
def award(
    desk: TheDesk, prize: Annotated[Json[Prize], Form()], winner: MaybeNumber = None
) -> Response:
    return desk.reply(prizes.award(desk.file, prize, winner))


@routes.post("/prizes/past")
def name_past_winners(desk: TheDesk, named: Flag) -> Response:
    return desk.reply(settings_actions.replan(desk.file, name_past_winners=named))


@routes.post("/prizes/draw")
def draw(desk: TheDesk) -> Response:
    return desk.reply(prizes.draw_names(desk.file))
