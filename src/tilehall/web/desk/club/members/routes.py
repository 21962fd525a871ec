"""The members' list."""

from fastapi.responses import Response

from tilehall.club.actions import members
from tilehall.web.desk.club.desk import TheClubDesk, club_routes
from tilehall.web.shared.pages import Flag, Text

routes = club_routes()


@routes.get("/members")
def members_page(desk: TheClubDesk) -> Response:
    with desk.file.reading() as club:
        return desk.page(club, "members", members=club.members.all.values())


@routes.post("/members")
def add(
    desk: TheClubDesk, name: Text = "", guest: Flag = False, child: Flag = False, sure: Flag = False
) -> Response:
    return desk.reply(members.add(desk.file, [name], guest, child, sure))
