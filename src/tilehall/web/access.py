"""Who may use what. Everything is closed unless a route's tag opens it."""

import time
from collections import defaultdict, deque
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from tilehall.actions.live_game import LiveGame
from tilehall.errors import Refusal
from tilehall.store.codes import read_code
from tilehall.store.event_file import EventFile
from tilehall.store.shelf import Shelf
from tilehall.tournament.floor import Link
from tilehall.web.gate import on_this_laptop

_TRIES_A_MINUTE = 10


class Role(Enum):
    DIRECTOR = "director"  # by the key
    PLAYER = "player"  # of a game on screen, by the code in the address
    SPECTATOR = "spectator"
    ENTRANT = "entrant"  # of an event, by the link in the address
    APPLICANT = "applicant"
    HELPER = "helper"
    STATION = "station"
    HALL = "hall"  # anyone, for an event that is open to the hall
    ANYONE = "anyone"


class Seat(NamedTuple):
    """What a game's code opens."""

    live: LiveGame
    sides: tuple[int, ...]

    @property
    def role(self) -> Role:
        return Role.PLAYER if self.sides else Role.SPECTATOR


class Guest(NamedTuple):
    """What an event's link opens."""

    file: EventFile
    code: str
    link: Link

    @property
    def role(self) -> Role:
        return Role(self.link.role)

    @property
    def home(self) -> str:
        return (
            f"/{self.link.role if self.role in (Role.HELPER, Role.STATION) else 'me'}/{self.code}"
        )


class NoSuchCode(HTTPException):
    def __init__(self) -> None:
        super().__init__(
            404, "That code opens nothing: it is mistyped, or no longer in use. Ask at the desk."
        )


class Tally:
    """What each device has done in the last minute."""

    def __init__(self) -> None:
        self._times: defaultdict[str, deque[float]] = defaultdict(
            lambda: deque(maxlen=_TRIES_A_MINUTE)
        )

    def add(self, request: Request) -> None:
        self._of(request).append(time.monotonic())

    def too_many(self, request: Request) -> bool:
        times = self._of(request)
        busy = len(times) == times.maxlen and time.monotonic() - times[0] < 60
        return busy and not request.state.director

    def _of(self, request: Request) -> deque[float]:
        return self._times[request.client.host if request.client else ""]


async def admit(request: Request) -> None:
    allowed, address = set(request.scope["route"].tags), request.path_params
    roles = {Role.ANYONE, *[Role.DIRECTOR] * request.state.director}
    if address.get("slug") in request.app.state.server.hall.events:
        roles.add(Role.HALL)
    code = address.get("code") or address.get("link")
    if code and (allowed & roles or allowed != {Role.DIRECTOR}):
        holder = await holder_of(request, code)
        if isinstance(holder, Seat) != ("code" in address):
            raise NoSuchCode
        request.state.holder = holder
        roles.add(holder.role)
    if not allowed & roles:
        raise HTTPException(403)


async def holder_of(request: Request, code: str) -> Seat | Guest:
    """A device that keeps guessing has to wait, even with a right code."""
    misses: Tally = request.app.state.misses
    if misses.too_many(request):
        raise HTTPException(429, "Too many wrong codes. Wait a minute, and try again.")
    if not (holder := await run_in_threadpool(_find, request, read_code(code))):
        misses.add(request)
        raise NoSuchCode
    return holder


def _find(request: Request, code: str) -> Seat | Guest | None:
    state = request.app.state
    shelf: Shelf = state.shelf
    # From the hall, a link works only while its event is open there: last year's are dead.
    for slug in state.server.hall.events + (shelf.opened() if on_this_laptop(request) else []):
        with suppress(Refusal), shelf[slug].reading() as event:
            if link := event.floor.links.get(code):
                return Guest(shelf[slug], code, link)
    seat = state.room.find(code)
    return Seat(*seat) if seat else None
