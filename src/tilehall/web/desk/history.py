"""The history, and undo."""

from fastapi.responses import Response

from tilehall.actions import events
from tilehall.views.history import history
from tilehall.web.pages import TheDesk, event_routes

routes = event_routes()

_PAGE = 200


@routes.get("/history")
def history_page(desk: TheDesk, upto: int | None = None) -> Response:
    with desk.file.reading() as event:
        stop = max(1, min(upto or len(event.log), len(event.log)))
        start = max(0, stop - _PAGE)
        return desk.page(event, "history", lines=history(event, start, stop)[::-1], earlier=start)


@routes.post("/history/{number}/undo")
def undo(desk: TheDesk, number: int) -> Response:
    return desk.reply(events.undo(desk.file, number)._replace(entry=None))
