"""The list of players, and each player's own page."""

from typing import Annotated

from fastapi import Form, UploadFile
from fastapi.responses import Response

from tilehall.actions import floor, players
from tilehall.errors import Refusal
from tilehall.formats.roster import read_roster
from tilehall.views import players as views
from tilehall.views.standings import card
from tilehall.web.pages import Desk, Flag, Number, Text, TheDesk, event_routes

routes = event_routes()


@routes.get("/players")
def players_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        return desk.page(event, "players", players=views.players(event), odd=views.odd_ones(event))


@routes.post("/players")
def add_one(desk: TheDesk, name: Text = "", sure: Flag = False) -> Response:
    return desk.reply(players.add(desk.file, [name], sure))


@routes.post("/roster/text")
def preview_text(desk: TheDesk, text: Text = "") -> Response:
    return _preview(desk, text)


@routes.post("/roster/file")
def preview_file(desk: TheDesk, file: UploadFile) -> Response:
    return _preview(desk, file.file.read())


@routes.post("/roster")
def add_many(desk: TheDesk, names: Annotated[list[str] | None, Form()] = None) -> Response:
    if not names:
        raise Refusal("Tick at least one name.")
    return desk.reply(players.add(desk.file, names, sure=True))


@routes.post("/stand-in")
def add_stand_in(desk: TheDesk, name: Text = "", sure: Flag = False) -> Response:
    return desk.reply(players.add_stand_in(desk.file, name, sure))


@routes.post("/check-in")
def check_in_everyone(desk: TheDesk, here: Flag) -> Response:
    return desk.reply(players.check_in(desk.file, here))


@routes.post("/players/{id}/check-in")
def check_in(desk: TheDesk, id: int, here: Flag) -> Response:
    return desk.reply(players.check_in(desk.file, here, id))


@routes.get("/players/{id}")
def player_page(desk: TheDesk, id: int) -> Response:
    with desk.file.reading() as event:
        player, private = views.player(event, id), views.private(event, id)
        return desk.page(event, "player", player=player, card=card(event, id), private=private)


@routes.post("/players/{id}/relink")
def relink(desk: TheDesk, id: int) -> Response:
    return desk.reply(floor.relink(desk.file, id))


@routes.post("/players/{id}/rename")
def rename(desk: TheDesk, id: int, name: Text = "", sure: Flag = False) -> Response:
    return desk.reply(players.rename(desk.file, id, name, sure))


@routes.post("/players/{id}/remove")
def remove(desk: TheDesk, id: int) -> Response:
    return desk.reply(players.remove(desk.file, id), goto="/players")


@routes.post("/players/{id}/withdraw")
def withdraw(desk: TheDesk, id: int, forfeit: Flag = False) -> Response:
    return desk.reply(players.withdraw(desk.file, id, forfeit))


@routes.post("/players/{id}/return")
def come_back(desk: TheDesk, id: int) -> Response:
    return desk.reply(players.come_back(desk.file, id))


@routes.post("/players/{id}/excuse")
def excuse(desk: TheDesk, id: int, round: Number, bye: Flag) -> Response:
    return desk.reply(players.excuse(desk.file, id, round, bye))


def _preview(desk: Desk, source: bytes | str) -> Response:
    names, left_out = read_roster(source)
    with desk.file.reading() as event:
        return desk.dialog("roster", candidates=views.candidates(event, names), left_out=left_out)
