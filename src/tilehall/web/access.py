"""Who may use what. Everything is closed unless a route's tag opens it."""

from enum import Enum
from secrets import compare_digest

from fastapi import HTTPException, Request
from fastapi.responses import PlainTextResponse, RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")
_A_YEAR = 365 * 24 * 60 * 60
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Role(Enum):
    DIRECTOR = "director"
    STRANGER = "stranger"


async def admit(request: Request) -> None:
    if request.state.role not in request.scope["route"].tags:
        raise HTTPException(403)


class Gate:
    """Turns away other sites, and works out each request's role."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self._app = app
        self._key = key.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        await (self._screen(Request(scope)) or self._app)(scope, receive, send_with_headers)

    def _screen(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        own = f"http://{host}"
        if (
            host.partition(":")[0] not in _LOOPBACK_NAMES
            or request.headers.get("origin", own) != own
        ):
            return PlainTextResponse("The desk answers only its own pages.", 403)

        cookie = f"tilehall-{request.scope['server'][1]}"  # browsers share cookies between ports
        if self._is_key(request, request.query_params.get("key", "")):
            response = RedirectResponse(request.url.remove_query_params("key"), 303)
            response.set_cookie(cookie, self._key.decode(), _A_YEAR, httponly=True, samesite="lax")
            return response
        director = self._is_key(request, request.cookies.get(cookie, ""))
        request.state.role = Role.DIRECTOR if director else Role.STRANGER
        return None

    def _is_key(self, request: Request, offered: str) -> bool:
        on_this_laptop = request.client is not None and request.client.host == "127.0.0.1"
        return on_this_laptop and compare_digest(offered.encode(), self._key)
