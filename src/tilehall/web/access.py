"""Who may use what. Everything is closed unless a route's tag opens it."""

import re
import time
from collections import defaultdict, deque
from enum import Enum
from secrets import compare_digest

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse, RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.actions.live_game import LiveGame
from tilehall.actions.room import Room
from tilehall.formats.word_lists import MOST_BYTES
from tilehall.web.hall import LOOPBACK, Hall

_LOOPBACK_NAMES = (LOOPBACK, "localhost")
# Another site can point a name of its own at this laptop, but cannot be served from its number.
_NUMBERED = re.compile(r"\d+\.\d+\.\d+\.\d+")
_A_YEAR = 365 * 24 * 60 * 60
_WRONG_CODES_A_MINUTE = 10
_MOST_BYTES_FROM_THE_HALL = 4_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Role(Enum):
    DIRECTOR = "director"  # by the key
    PLAYER = "player"  # by the code in the address, as is a spectator
    SPECTATOR = "spectator"
    ANYONE = "anyone"


class NoSuchGame(HTTPException):
    def __init__(self) -> None:
        super().__init__(404, "No game has that code. Check it, and try again.")


async def admit(request: Request) -> None:
    allowed = set(request.scope["route"].tags)
    roles = {Role.ANYONE, *[Role.DIRECTOR] * request.state.director}
    if "code" in request.path_params and allowed & {*roles, Role.PLAYER, Role.SPECTATOR}:
        request.state.seat = _, sides = await seat_for(request, request.path_params["code"])
        roles.add(Role.PLAYER if sides else Role.SPECTATOR)
    if not allowed & roles:
        raise HTTPException(403)


async def seat_for(request: Request, code: str) -> tuple[LiveGame, tuple[int, ...]]:
    """A device that keeps guessing has to wait, even with a right code."""
    misses: deque[float] = request.app.state.misses[request.client and request.client.host]
    guessing = len(misses) == misses.maxlen and time.monotonic() - misses[0] < 60
    if guessing and not request.state.director:
        raise HTTPException(429, "Too many wrong codes. Wait a minute, and try again.")
    room: Room = request.app.state.room
    if not (seat := await run_in_threadpool(room.find, code)):
        misses.append(time.monotonic())
        raise NoSuchGame
    return seat


def no_misses() -> defaultdict[str, deque[float]]:
    return defaultdict(lambda: deque(maxlen=_WRONG_CODES_A_MINUTE))


def on_this_laptop(request: Request) -> bool:
    host = request.headers.get("host", "").partition(":")[0]
    return (
        host in _LOOPBACK_NAMES and request.client is not None and request.client.host == LOOPBACK
    )


class Gate:
    """Turns away other sites, and the hall while it is closed, and knows the director."""

    def __init__(self, app: ASGIApp, key: str, hall: Hall) -> None:
        self._app = app
        self._limited = {
            True: RequestBodyLimitMiddleware(app, MOST_BYTES + 1_000_000),
            False: RequestBodyLimitMiddleware(app, _MOST_BYTES_FROM_THE_HALL),
        }
        self._key = key.encode()
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        request = Request(scope)
        app = self._screen(request) or self._limited[request.state.director]
        await app(scope, receive, send_with_headers)

    def _screen(self, request: Request) -> Response | None:
        host, local = request.headers.get("host", ""), on_this_laptop(request)
        from_hall = self._hall.open and _NUMBERED.fullmatch(host.partition(":")[0])
        own = f"http://{host}"
        if not (local or from_hall) or request.headers.get("origin", own) != own:
            return PlainTextResponse("Tilehall is not open to this device, or to this page.", 403)

        cookie = f"tilehall-{self._hall.port}"  # browsers share cookies between ports
        if local and self._is_key(request.query_params.get("key", "")):
            response = RedirectResponse(request.url.remove_query_params("key"), 303)
            response.set_cookie(cookie, self._key.decode(), _A_YEAR, httponly=True, samesite="lax")
            return response
        request.state.director = local and self._is_key(request.cookies.get(cookie, ""))
        return None

    def _is_key(self, offered: str) -> bool:
        return compare_digest(offered.encode(), self._key)
