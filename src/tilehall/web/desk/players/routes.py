"""The list of players, and each player's own page."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import Response

from tilehall.club.actions.codes import share_codes
from tilehall.club.actions.nights import as_members
from tilehall.event.absences import actions as absences
from tilehall.event.absences import leaving
from tilehall.event.absences.facts import Worth
from tilehall.event.absences.requests import read_rounds
from tilehall.event.absences.views import requested_byes, short_of_games
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.pairing.views.schedule import games_to_come
from tilehall.event.players import actions as players
from tilehall.event.players import views
from tilehall.event.players.facts import Profile
from tilehall.event.standings.views.table import card, penalty_note
from tilehall.web.desk.players.entry_form import EntryForm
from tilehall.web.shared.pages import Flag, Number, Text, TheDesk, event_routes
from tilehall.web.shared.paging import ThePager

routes = event_routes()


class Arrival(EntryForm):
    missed: Worth = "nothing"
    age: str = ""
    child: bool = False


@routes.get("/players")
def players_page(desk: TheDesk, pager: ThePager) -> Response:
    with desk.file.reading() as event:
        everyone = views.players(event)
        rows = pager.cut(
            everyone,
            lambda each: f"{each.number} {each.label} {views.particulars('', each.profile)}",
        )
        return desk.page(
            event,
            "players",
            players=everyone,
            rows=rows,
            pager=pager,
            odd=short_of_games(event),
            hidden=views.hidden_names(event),
            schools=views.similar_schools(event),
        )


@routes.post("/players")
def add_one(desk: TheDesk, form: Annotated[Arrival, Form()]) -> Response:
    with desk.file.reading() as event:
        player = form.newcomer(event.plan.teams, Profile(age=form.age))
    named, children = as_members(desk.club(), [player], form.child)
    return desk.reply(players.add(desk.file, named, form.sure, form.missed, children))


@routes.post("/show-names")
def show_names(desk: TheDesk, teams: Annotated[list[int] | None, Form()] = None) -> Response:
    return desk.reply(players.show_names(desk.file, teams or []))


@routes.post("/schools")
def merge_schools(desk: TheDesk, spelling: Text, school: Text) -> Response:
    return desk.reply(players.merge_schools(desk.file, spelling, school))


@routes.post("/split")
def split(desk: TheDesk, divisions: Number) -> Response:
    return desk.reply(players.split(desk.file, divisions))


@routes.post("/stand-in")
def add_stand_in(desk: TheDesk, name: Text = "", sure: Flag = False) -> Response:
    return desk.reply(absences.add_stand_in(desk.file, name, sure))


@routes.post("/check-in")
def check_in_everyone(desk: TheDesk, here: Flag) -> Response:
    return desk.reply(absences.check_in(desk.file, here))


@routes.post("/players/{id}/check-in")
def check_in(desk: TheDesk, id: int, here: Flag) -> Response:
    return desk.reply(absences.check_in(desk.file, here, id))


@routes.get("/players/{id}")
def player_page(desk: TheDesk, id: int) -> Response:
    with desk.file.reading() as event:
        return desk.page(
            event,
            "player",
            player=views.player(event, id),
            private=views.private(event, id),
            card=card(event, id),
            penalties=penalty_note(event, id),
            to_come=games_to_come(event, id),
            requested=requested_byes(event, id),
            cost=leaving.cost_of_leaving(event, id),
        )


@routes.post("/players/{id}/relink")
def relink(desk: TheDesk, id: int) -> Response:
    done = hall_actions.relink(desk.file, id)
    if club := desk.club():
        share_codes(club, desk.file)
    return desk.reply(done)


@routes.post("/players/{id}")
def describe(desk: TheDesk, id: int, form: Annotated[EntryForm, Form()]) -> Response:
    with desk.file.reading() as event:
        old = event.players.get(id)
        player = form.newcomer(event.plan.teams, old.profile)
        if player.name != old.name:  # only the old name was approved for the public
            player = player._replace(profile=player.profile.changed(may_show=False))
    return desk.reply(players.describe(desk.file, id, player, form.sure))


@routes.post("/players/{id}/remove")
def remove(desk: TheDesk, id: int) -> Response:
    return desk.reply(players.remove(desk.file, id), goto="/players")


@routes.post("/players/{id}/withdraw")
def withdraw(desk: TheDesk, id: int, forfeit: Flag = False, losses: Flag = False) -> Response:
    return desk.reply(absences.withdraw(desk.file, id, forfeit, losses))


@routes.post("/players/{id}/return")
def come_back(desk: TheDesk, id: int, resume: Flag = False) -> Response:
    return desk.reply(absences.come_back(desk.file, id, resume))


@routes.post("/players/{id}/excuse")
def excuse(desk: TheDesk, id: int, round: Number, worth: Annotated[Worth, Form()]) -> Response:
    return desk.reply(absences.excuse(desk.file, id, round, worth))


@routes.post("/players/{id}/byes")
def request_byes(
    desk: TheDesk, id: int, worth: Annotated[Worth, Form()], rounds: Text = ""
) -> Response:
    return desk.reply(absences.request_byes(desk.file, id, read_rounds(rounds), worth))


@routes.post("/players/{id}/byes/cancel")
def cancel_bye(desk: TheDesk, id: int, round: Number) -> Response:
    return desk.reply(absences.cancel_byes(desk.file, id, [round]))
