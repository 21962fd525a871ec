"""A club's name, its table's rule and its seasons."""

from fastapi.responses import Response

from tilehall.club.actions import settings
from tilehall.club.table import RULES
from tilehall.web.desk.club.desk import TheClubDesk, club_routes
from tilehall.web.shared.pages import Number, Text

routes = club_routes()


@routes.get("/settings")
def settings_page(desk: TheClubDesk) -> Response:
    with desk.file.reading() as club:
        return desk.page(club, "club_settings", rules=RULES, seasons=club.seasons)


@routes.post("/settings")
def change(desk: TheClubDesk, least_games: Number, name: Text = "", rank_by: Text = "") -> Response:
    return desk.reply(settings.change_settings(desk.file, name, rank_by, least_games))


@routes.post("/seasons")
def start_season(desk: TheClubDesk, starts: Text = "", name: Text = "") -> Response:
    return desk.reply(settings.set_season(desk.file, settings.first_day(starts), name))


@routes.post("/seasons/remove")
def remove_season(desk: TheClubDesk, name: Text = "") -> Response:
    return desk.reply(settings.remove_season(desk.file, name))
