"""Opening a club, and telling its open pages that it has changed."""

from collections.abc import AsyncIterator

from fastapi import Request
from fastapi.responses import RedirectResponse, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tilehall.web.desk.changes import Watcher, versions
from tilehall.web.desk.club.desk import TheClubDesk, club_routes

routes = club_routes()


@routes.get("")
def front_page(desk: TheClubDesk) -> Response:
    return RedirectResponse(f"{desk.home}/members", 303)


@routes.get("/changes", response_class=EventSourceResponse)
async def changes(request: Request, desk: TheClubDesk) -> AsyncIterator[ServerSentEvent]:
    watcher: Watcher = request.app.state.watchers.setdefault(desk.file.path, Watcher(desk.file))

    async def current() -> str:
        return desk.version(await watcher.version())

    async for message in versions(request, current):
        yield message
