"""Telling open pages that their event has changed, whichever program changed it."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any

from fastapi import Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tilehall.errors import Refusal
from tilehall.event.start.views import version
from tilehall.store.log_file import LogFile
from tilehall.web.shared.pages import TheDesk, event_routes, helper_routes
from tilehall.web.shared.streams import RETRY

routes, helpers = event_routes(), helper_routes()

_INTERVAL = 0.25  # seconds


class Watcher:
    """A reader of one event's version, at most once in an interval however many pages ask."""

    def __init__(self, file: LogFile[Any]) -> None:
        self._file = file
        self._looked = -_INTERVAL
        self._version = ""

    async def version(self) -> str:
        if time.monotonic() - self._looked >= _INTERVAL:
            self._looked = time.monotonic()
            await asyncio.to_thread(self._look)
        return self._version

    def _look(self) -> None:
        # A file that is away for a moment is reported by whatever next needs it.
        with suppress(Refusal), self._file.reading() as event:
            self._version = version(event)


@routes.get("/changes", response_class=EventSourceResponse)
@helpers.get("/changes", response_class=EventSourceResponse)
async def changes(request: Request, desk: TheDesk) -> AsyncIterator[ServerSentEvent]:
    watcher: Watcher = request.app.state.watchers.setdefault(desk.file.path, Watcher(desk.file))

    async def current() -> str:
        return f"{await watcher.version()} {desk.screens_version()}"

    async for message in versions(request, current):
        yield message


async def versions(
    request: Request, current: Callable[[], Awaitable[str]]
) -> AsyncIterator[ServerSentEvent]:
    """Yield a page's version whenever it changes, until the server stops."""
    yield RETRY
    sent = ""
    while not request.app.state.server.should_exit:
        if (now := await current()) != sent:
            yield ServerSentEvent(raw_data=now)
            sent = now
        await asyncio.sleep(_INTERVAL)
