"""Who may use what. Everything is closed unless a route's tag opens it."""

import time
from collections import defaultdict
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool

from tilehall.errors import Refusal
from tilehall.event.hall.state import Link
from tilehall.play.live_game import LiveGame
from tilehall.store.club_file import ClubFile
from tilehall.store.club_link import club_of
from tilehall.store.codes import read_code
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.event_file import EventFile
from tilehall.web.server.request_guard import on_this_laptop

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
    """A game, and the sides of it that a code plays for. A spectator's code has none."""

    live: LiveGame
    sides: tuple[int, ...]

    @property
    def role(self) -> Role:
        return Role.PLAYER if self.sides else Role.SPECTATOR


class Guest(NamedTuple):
    """The holder of a private link to an event."""

    file: EventFile
    code: str
    link: Link

    @property
    def role(self) -> Role:
        return Role(self.link.role)

    @property
    def home(self) -> str:
        if self.role in (Role.HELPER, Role.STATION):
            return f"/{self.link.role}/{self.code}"
        return f"/me/{self.code}"


class NoSuchCode(HTTPException):
    def __init__(self) -> None:
        super().__init__(
            404,
            "That code opens nothing: it is mistyped or no longer in use, "
            "or its event is closed to the hall. Ask at the desk.",
        )


class RateLimit:
    """The different codes that each device has tried, or been given, in the last minute."""

    def __init__(self) -> None:
        self._times: defaultdict[str, dict[str, float]] = defaultdict(dict)

    def add(self, request: Request, code: str) -> None:
        self._recent(request)[code] = time.monotonic()

    def too_many(self, request: Request) -> bool:
        return len(self._recent(request)) >= _TRIES_A_MINUTE and not request.state.director

    def _recent(self, request: Request) -> dict[str, float]:
        device = request.client.host if request.client else ""
        since = time.monotonic() - 60
        recent = {code: at for code, at in self._times[device].items() if at > since}
        self._times[device] = recent
        return recent


async def admit(request: Request) -> None:
    """Refuse a request unless it holds one of the roles that its route is tagged with."""
    allowed, address = set(request.scope["route"].tags), request.path_params
    roles = {Role.ANYONE}
    if request.state.director:
        roles.add(Role.DIRECTOR)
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
    """Find what a code opens. A device that guesses at many has to wait, even with a right one."""
    wrong_codes: RateLimit = request.app.state.wrong_codes
    code = read_code(code)
    if wrong_codes.too_many(request):
        raise HTTPException(429, "Too many wrong codes. Wait a minute, and try again.")
    if not (holder := await run_in_threadpool(_find, request, code)):
        wrong_codes.add(request, code)
        raise NoSuchCode
    return holder


def _find(request: Request, code: str) -> Seat | Guest | None:
    state = request.app.state
    catalog: EventCatalog = state.catalog
    # From the hall, a link works only while its event is open there: last year's are dead.
    slugs = list(state.server.hall.events)
    if on_this_laptop(request):
        slugs += catalog.opened()
    nights = []  # a member has the same code at each, and wants the latest
    for slug in slugs:
        with suppress(Refusal), catalog[slug].reading() as event:
            if link := event.hall.links.get(code):
                guest = Guest(catalog[slug], code, link)
                if not event.night.club:
                    return guest
                nights.append((event.log[0].at, guest, club_of(guest.file.path, event)))
    if nights:
        _, guest, club = max(nights, key=lambda each: each[0])
        return None if club and _is_revoked(catalog.club_file(club), code) else guest
    seat = state.registry.find(code)
    return Seat(*seat) if seat else None


def _is_revoked(file: ClubFile, code: str) -> bool:
    with suppress(Refusal), file.reading() as club:
        return code in club.members.revoked
    return False
