"""Keeping a hall full of pages current.

A desk page fetches itself again when its event changes, which a thousand phones cannot do. These
pages are made of named parts, each a macro of `live.html`. One loop for each event works out
every open page's parts, and sends each page only those that have changed.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from fastapi import Request
from fastapi.responses import HTMLResponse, Response
from fastapi.sse import EventSourceResponse, format_sse_event

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.start.views import version
from tilehall.play.game_registry import GameRegistry
from tilehall.store.event_file import EventFile
from tilehall.web.server.http_server import Server
from tilehall.web.server.request_guard import on_this_laptop
from tilehall.web.shared.streams import PULSE, RETRY_MS
from tilehall.web.shared.templating import render, render_part

OnScreen = Mapping[int, str]  # the code of each player's game on screen
Parts = Callable[[Event, OnScreen], dict[str, object]]  # with none, the page is no longer there

_INTERVAL = 0.08  # seconds between looks at the event


@dataclass(eq=False)
class _Page:
    """An open page: what it shows, and what is waiting to be sent to it."""

    parts: Parts
    version: object = None
    shown: dict[str, object] = field(default_factory=dict)
    unsent: dict[str, str] = field(default_factory=dict)  # a slow phone skips to the latest
    ready: asyncio.Event = field(default_factory=asyncio.Event)


def first_page(
    request: Request, file: EventFile, template: str, parts: Parts, **values: object
) -> Response:
    """Render a page with its parts as they are now, and the address of its stream."""
    on_screen = _on_screen(request.app.state.registry, file)
    with file.reading() as event:
        shown = {name: render_part(name, value) for name, value in parts(event, on_screen).items()}
        values |= {"title": event.title, "pace": event.plan.pace}
    stream = request.url.replace(path=f"{request.url.path}/stream")
    return HTMLResponse(render(template, part=shown, feed=stream, **values))


def stream(request: Request, file: EventFile, parts: Parts) -> Response:
    """Stream the parts that change, until the page is gone, the hall closes or Tilehall quits."""
    state, local = request.app.state, on_this_laptop(request)
    feed: Feed = state.feeds.setdefault(file.path, Feed(file, state.registry, state.server))

    async def changes() -> AsyncIterator[bytes]:
        yield format_sse_event(retry=RETRY_MS)
        page = _Page(parts)
        feed.join(page)
        try:
            while not state.server.should_exit and (local or state.server.hall.open):
                await page.ready.wait()
                page.ready.clear()
                unsent, page.unsent = page.unsent, {}
                yield format_sse_event(data_str=json.dumps(unsent))
                if "gone" in unsent:
                    break
        finally:
            feed.pages.discard(page)

    # A route that yields its events gets two more tasks and two queues for each viewer. With 1,000
    # viewers that took at least a quarter more CPU time and 28 MB more, and doubled the delay.
    return EventSourceResponse(changes())


class Feed:
    """The loop that keeps one event's open pages current. It runs while any are open."""

    def __init__(self, file: EventFile, registry: GameRegistry, server: Server) -> None:
        self.pages: set[_Page] = set()
        self._file, self._registry, self._server = file, registry, server
        self._task: asyncio.Task[None] | None = None

    def join(self, page: _Page) -> None:
        self.pages.add(page)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        pulse = time.monotonic()
        while self.pages:
            with suppress(Refusal):  # a file that is away is looked for again
                for page, changed in await asyncio.to_thread(self._changes, list(self.pages)):
                    page.unsent |= changed
                    page.ready.set()
            if time.monotonic() - pulse > PULSE or self._server.should_exit:
                pulse = time.monotonic()
                for page in self.pages:
                    page.ready.set()
            await asyncio.sleep(_INTERVAL)

    def _changes(self, pages: list[_Page]) -> list[tuple[_Page, dict[str, str]]]:
        """Render the parts that each page does not yet show."""
        on_screen = _on_screen(self._registry, self._file)
        hall = self._server.hall  # the wall shows its address
        with self._file.reading() as event:
            now = version(event), on_screen, hall.origin, hall.events
            stale = {page: page.parts(event, on_screen) for page in pages if page.version != now}
        rendered: dict[tuple[str, int], str] = {}  # many pages share a part's very value
        changes = []
        for page, parts in stale.items():
            changed = {} if parts else {"gone": ""}
            for name, value in parts.items():
                old = page.shown.get(name, ...)
                if old is not value and old != value:
                    if (key := (name, id(value))) not in rendered:
                        rendered[key] = render_part(name, value)
                    changed[name] = rendered[key]
            page.version, page.shown = now, parts
            if changed:
                changes.append((page, changed))
        return changes


def _on_screen(registry: GameRegistry, file: EventFile) -> OnScreen:
    return {
        player: live.codes[side,]
        for live in registry.under_way(file.path)
        if not live.obstacle
        for side, player in enumerate(live.setup.players or ())
    }
