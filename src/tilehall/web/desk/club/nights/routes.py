"""The list of nights, and each night's report."""

from fastapi.responses import RedirectResponse, Response

from tilehall.club.views.audience import the_secretary
from tilehall.club.views.nights import latest_first, night_list, night_view
from tilehall.prose import day
from tilehall.web.desk.club.desk import MOST_ROWS, TheClubDesk, club_routes
from tilehall.web.shared.paging import ThePager

routes = club_routes()


@routes.get("/nights")
def nights_page(desk: TheClubDesk, pager: ThePager) -> Response:
    with desk.file.reading() as club:
        nights = latest_first(club.nights.values())
        shown = pager.cut(nights, lambda night: f"{day(night.date)} {night.title}")
        listed = night_list(the_secretary(club), shown)
        return desk.page(club, "club_nights", nights=listed, pager=pager)


@routes.get("/nights/{id}")
def night_page(desk: TheClubDesk, id: int, pager: ThePager) -> Response:
    with desk.file.reading() as club:
        if id not in club.nights:
            return RedirectResponse(f"{desk.home}/nights", 303)
        report = night_view(the_secretary(club), club.nights[id])
        games = pager.cut(
            report.games, lambda game: " ".join(side.who.name for side in game.sides), MOST_ROWS
        )
        own = {"has_event": bool(club.nights[id].path)}
        return desk.page(club, "club_night", report=report, games=games, pager=pager, **own)
