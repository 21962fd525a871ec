"""A season's table and records."""

from datetime import date

from fastapi.responses import Response

from tilehall.club.seasons import find_season
from tilehall.club.views.audience import the_secretary
from tilehall.club.views.records import record_lists
from tilehall.club.views.season import season_name, season_names, summary, table_view
from tilehall.web.desk.club.desk import MOST_ROWS, TheClubDesk, club_routes
from tilehall.web.shared.paging import ThePager

routes = club_routes()


@routes.get("/table")
def table_page(desk: TheClubDesk, pager: ThePager, season: str = "") -> Response:
    with desk.file.reading() as club:
        audience = the_secretary(club)
        table = table_view(audience, find_season(club, season, date.today()))
        places = pager.cut(table.places, lambda each: each.who.name, MOST_ROWS)
        shown = {"table": table, "places": places, "seasons": season_names(audience)}
        return desk.page(club, "season_table", pager=pager, **shown)


@routes.get("/records")
def records_page(desk: TheClubDesk, season: str = "") -> Response:
    with desk.file.reading() as club:
        audience, span = the_secretary(club), find_season(club, season, date.today())
        return desk.page(
            club,
            "club_records",
            records=record_lists(audience, span.nights),
            season=season_name(audience, span),
            seasons=season_names(audience),
            summary=summary(span),
        )
