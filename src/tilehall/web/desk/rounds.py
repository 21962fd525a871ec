"""A round's pairings and its timer."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import Response

from tilehall.actions import rounds
from tilehall.views.players import odd_ones
from tilehall.views.rounds import round_view
from tilehall.web.pages import Desk, Flag, Number, TheDesk, event_routes

routes = event_routes()

Players = Annotated[tuple[int, int], Form()]


@routes.get("/rounds/{number}")
def round_page(desk: TheDesk, number: int) -> Response:
    return _page(desk, number, "results")


@routes.get("/rounds/{number}/pairings")
def pairings_page(desk: TheDesk, number: int) -> Response:
    return _page(desk, number, "pairings")


@routes.post("/rounds/{number}/draw")
def draw(desk: TheDesk, number: int, early: Flag = False) -> Response:
    return desk.reply(rounds.draw(desk.file, early, number), goto=f"/rounds/{number}")


@routes.post("/rounds/{number}/swap")
def swap(desk: TheDesk, number: int, players: Players, revision: Number) -> Response:
    return desk.reply(rounds.swap(desk.file, number, players, revision))


@routes.post("/rounds/{number}/release")
def release(desk: TheDesk, number: int, revision: Number) -> Response:
    return desk.reply(rounds.release(desk.file, number, revision), goto=f"/rounds/{number}")


@routes.post("/rounds/{number}/timer")
def timer(desk: TheDesk, number: int, button: Annotated[rounds.TimerButton, Form()]) -> Response:
    return desk.reply(rounds.press_timer(desk.file, number, button))


@routes.post("/extra-game")
def extra_game(desk: TheDesk, players: Players) -> Response:
    return desk.reply(rounds.seat(desk.file, [players]))


def _page(desk: Desk, number: int, once_released: str) -> Response:
    with desk.file.reading() as event:
        if len(event.rounds) < number <= event.plan.rounds:
            return desk.page(event, "undrawn", number=number)
        round = round_view(event, number)
        template = once_released if round.released else "pairings"
        return desk.page(event, template, round=round, odd=odd_ones(event))
