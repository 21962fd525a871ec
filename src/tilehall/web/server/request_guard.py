"""Which devices and pages may make requests at all, and which requests are the director's."""

import re
from secrets import compare_digest

from fastapi import Request
from fastapi.responses import PlainTextResponse, RedirectResponse, Response
from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.web.server.hall_switch import LOOPBACK, HallSwitch
from tilehall.words.reading import MOST_BYTES

_LOOPBACK_NAMES = (LOOPBACK, "localhost")
# Another site can point a name of its own at this laptop, but cannot be served from its number.
_NUMBERED = re.compile(r"\d+\.\d+\.\d+\.\d+")
_A_YEAR = 365 * 24 * 60 * 60
_MOST_BYTES_FROM_THE_HALL = 20_000
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def on_this_laptop(request: Request) -> bool:
    host = request.headers.get("host", "").partition(":")[0]
    return (
        host in _LOOPBACK_NAMES and request.client is not None and request.client.host == LOOPBACK
    )


class RequestGuard:
    """Middleware that refuses other sites and a closed hall, and recognises the director."""

    def __init__(self, app: ASGIApp, key: str, hall: HallSwitch) -> None:
        self._app = app
        self._for_director = RequestBodyLimitMiddleware(app, MOST_BYTES + 1_000_000)
        self._for_others = RequestBodyLimitMiddleware(app, _MOST_BYTES_FROM_THE_HALL)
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
        app: ASGIApp | None = self._intercept(request)
        if app is None:
            app = self._for_director if request.state.director else self._for_others
        await app(scope, receive, send_with_headers)

    def _intercept(self, request: Request) -> Response | None:
        """Note whether this is the director, or return a refusal or redirect to send instead."""
        host, local = request.headers.get("host", ""), on_this_laptop(request)
        from_hall = self._hall.open and _NUMBERED.fullmatch(host.partition(":")[0])
        own = f"http://{host}"
        if not (local or from_hall) or request.headers.get("origin", own) != own:
            return PlainTextResponse("Tilehall is not open to this device, or to this page.", 403)

        if not local and request.client:
            self._hall.network.note_visitor(request.client.host, at=host.partition(":")[0])
        cookie = f"tilehall-{self._hall.port}"  # browsers share cookies between ports
        if local and self._is_key(request.query_params.get("key", "")):
            response = RedirectResponse(request.url.remove_query_params("key"), 303)
            response.set_cookie(cookie, self._key.decode(), _A_YEAR, httponly=True, samesite="lax")
            return response
        request.state.director = local and self._is_key(request.cookies.get(cookie, ""))
        return None

    def _is_key(self, offered: str) -> bool:
        return compare_digest(offered.encode(), self._key)
