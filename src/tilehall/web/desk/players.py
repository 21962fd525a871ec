"""The list of players, and each player's own page."""

from typing import Annotated

from fastapi import Form, UploadFile
from fastapi.responses import Response
from pydantic import TypeAdapter, ValidationError

from tilehall.actions import floor, players
from tilehall.errors import Refusal
from tilehall.formats.teams import read_entrants
from tilehall.tournament.entrants import Newcomer
from tilehall.tournament.facts import Profile
from tilehall.views import players as views
from tilehall.views.standings import card, penalty_note
from tilehall.web.desk.entry_form import EntryForm
from tilehall.web.pages import Desk, Flag, Number, Text, TheDesk, event_routes
from tilehall.web.paging import ThePager

routes = event_routes()

_NEWCOMER = TypeAdapter(Newcomer)


class Arrival(EntryForm):
    missed: players.Worth = "nothing"


@routes.get("/players")
def players_page(desk: TheDesk, pager: ThePager) -> Response:
    with desk.file.reading() as event:
        everyone = views.players(event)
        rows = pager.cut(
            everyone,
            lambda each: f"{each.number} {each.label} {views.particulars('', each.profile)}",
        )
        shown = {"players": everyone, "rows": rows, "pager": pager, "odd": views.odd_ones(event)}
        return desk.page(event, "players", **shown)


@routes.post("/players")
def add_one(desk: TheDesk, form: Annotated[Arrival, Form()]) -> Response:
    with desk.file.reading() as event:
        player = form.newcomer(event.plan.teams, Profile())
    return desk.reply(players.add(desk.file, [player], form.sure, form.missed))


@routes.post("/split")
def split(desk: TheDesk, divisions: Number) -> Response:
    return desk.reply(players.split(desk.file, divisions))


@routes.post("/roster/text")
def preview_text(desk: TheDesk, text: Text = "") -> Response:
    return _preview(desk, text)


@routes.post("/roster/file")
def preview_file(desk: TheDesk, file: UploadFile) -> Response:
    return _preview(desk, file.file.read())


@routes.post("/roster")
def add_many(
    desk: TheDesk, names: Annotated[list[str] | None, Form()] = None, division: Text = ""
) -> Response:
    """Each of `names` is a newcomer, as the preview wrote it."""
    if not names:
        raise Refusal("Tick at least one name.")
    try:
        listed = list(map(_NEWCOMER.validate_json, names))
    except ValidationError as error:
        raise Refusal("That list cannot be read: choose the file again.") from error
    placed = [each._replace(division=each.division or division) for each in listed]
    return desk.reply(players.add(desk.file, placed, sure=True))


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
        shown = {"card": card(event, id), "penalties": penalty_note(event, id)}
        return desk.page(event, "player", player=player, private=private, **shown)


@routes.post("/players/{id}/relink")
def relink(desk: TheDesk, id: int) -> Response:
    return desk.reply(floor.relink(desk.file, id))


@routes.post("/players/{id}")
def describe(desk: TheDesk, id: int, form: Annotated[EntryForm, Form()]) -> Response:
    with desk.file.reading() as event:
        player = form.newcomer(event.plan.teams, event.entrant(id).profile)
    return desk.reply(players.describe(desk.file, id, player, form.sure))


@routes.post("/players/{id}/remove")
def remove(desk: TheDesk, id: int) -> Response:
    return desk.reply(players.remove(desk.file, id), goto="/players")


@routes.post("/players/{id}/withdraw")
def withdraw(desk: TheDesk, id: int, forfeit: Flag = False, losses: Flag = False) -> Response:
    return desk.reply(players.withdraw(desk.file, id, forfeit, losses))


@routes.post("/players/{id}/return")
def come_back(desk: TheDesk, id: int) -> Response:
    return desk.reply(players.come_back(desk.file, id))


@routes.post("/players/{id}/excuse")
def excuse(
    desk: TheDesk, id: int, round: Number, worth: Annotated[players.Worth, Form()]
) -> Response:
    return desk.reply(players.excuse(desk.file, id, round, worth))


def _preview(desk: Desk, source: bytes | str) -> Response:
    with desk.file.reading() as event:
        plan = event.plan
    listed, left_out = read_entrants(source, plan)
    with desk.file.reading() as event:
        found, divisions = views.candidates(event, listed), event.divisions
    values = [_NEWCOMER.dump_json(each, exclude_defaults=True).decode() for each in listed]
    shown = {"values": values, "divisions": divisions, "noun": plan.entrant}
    abouts = [views.as_entered(each, plan.full_names) for each in listed]
    return desk.dialog("roster", candidates=found, abouts=abouts, left_out=left_out, **shown)
