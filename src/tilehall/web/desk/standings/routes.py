"""The standings."""

from typing import Literal

from fastapi.responses import Response

from tilehall.event.results.recorded_games import recorded_games
from tilehall.event.standings.views.chart import chart
from tilehall.event.standings.views.table import school_table, standings, with_cards
from tilehall.web.shared.pages import TheDesk, event_routes
from tilehall.web.shared.paging import ThePager

routes = event_routes()


@routes.get("/standings")
def standings_page(
    desk: TheDesk,
    pager: ThePager,
    division: str = "",
    show: Literal["table", "crosstable", "chart", "schools"] = "table",
    after: int = 0,
) -> Response:
    with desk.file.reading() as event:
        # A round may have been undone since the page was opened.
        then = after if 0 < after < len(event.rounds.released) else None
        view = standings(event, event.players.known_division(division), False, then)
        rows = pager.cut(
            view.rows, lambda row: f"{event.players.number(row.id)} {row.name} {row.school}"
        )
        by_round = show == "crosstable" or event.plan.ranked_by.shows_rounds
        view = view._replace(rows=with_cards(event, rows, view.after) if by_round else rows)
        drawn = chart(event, view.division) if show == "chart" else None
        schools = school_table(event, then)
        shown = {"standings": view, "show": show, "chart": drawn, "schools": schools, "after": then}
        has_records = any(recorded_games(event))
        return desk.page(event, "standings", pager=pager, has_records=has_records, **shown)
