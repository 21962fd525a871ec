"""What the routes share: the event in the address, pages, and replies to forms.

A form is sent by script, so that a refusal leaves what was typed in place. The reply is JSON.
`web/server/plain_forms.py` turns it into a page for a form that was sent without its script.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from urllib.parse import quote
from zlib import crc32

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.event.action import Done
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.hall.views.desk import waiting_for_the_desk
from tilehall.event.start.views import progress
from tilehall.play.game_registry import GameRegistry
from tilehall.play.views import Screen, screen
from tilehall.store.backup_names import event_of, is_backup
from tilehall.store.club_file import ClubFile
from tilehall.store.club_link import club_of
from tilehall.store.event_catalog import EventCatalog, slug
from tilehall.store.event_file import EventFile
from tilehall.store.log_file import LogFile
from tilehall.web.server.access import Guest, Role, Seat
from tilehall.web.server.hall_switch import HallSwitch
from tilehall.web.server.site_writer import SiteWriter
from tilehall.web.shared.templating import render

File = TypeVar("File", bound=LogFile[Any])

Text = Annotated[str, Form()]
Number = Annotated[int, Form()]
MaybeNumber = Annotated[int | None, Form()]
Flag = Annotated[bool, Form()]


def say(message: str) -> Response:
    """Answer a form with a message."""
    return JSONResponse({"message": message})


def go_to(address: str, message: str = "") -> Response:
    """Answer a form by sending the browser to another page."""
    return JSONResponse({"goto": address, "message": message})


def download(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")


class AtTable(NamedTuple):
    """A game on screen at one of an event's tables."""

    round: int | None
    players: Seats | None
    title: str
    code: str
    screen: Screen


@dataclass(frozen=True)
class FileDesk(Generic[File]):
    """The desk, as opened on an event or a club."""

    file: File
    home: str
    slug: str  # empty for a helper
    registry: GameRegistry
    hall: HallSwitch
    sites: SiteWriter

    @property
    def site_trouble(self) -> str:
        return self.sites.troubles.get(self.file.path, "")

    def page(self, state: Any, template: str, /, **values: object) -> Response:
        raise NotImplementedError

    def render(self, template: str, **values: object) -> Response:
        backup = is_backup(self.file.path)
        values |= {
            "home": self.home,
            "slug": self.slug,
            "backup": backup,
            "orphan": backup and not event_of(self.file.path.parent).exists(),
            "hall": self.hall,
            "site_trouble": self.site_trouble,
        }
        return HTMLResponse(render(template, **values))

    def dialog(self, template: str, **values: object) -> Response:
        return JSONResponse({"dialog": render(template, home=self.home, **values)})

    def reply(self, done: Done, goto: str | None = None) -> Response:
        """Answer a form with what was done, and the address that undoes it."""
        undo = f"{self.home}/history/{done.entry}/undo" if done.entry else None
        return JSONResponse(
            {
                "message": " ".join([done.message, *done.notices]),
                "undo": undo if self.slug else "",  # a helper may not undo
                "goto": None if goto is None else self.home + goto,
            }
        )


@dataclass(frozen=True)
class Desk(FileDesk[EventFile]):
    """The desk, as opened on one event."""

    catalog: EventCatalog

    def club(self) -> ClubFile | None:
        """Open the club that the event was started in, which from then on follows its games."""
        with self.file.reading() as event:
            path = club_of(self.file.path, event)
        return self.catalog.club_file(path) if path else None

    def screens(self) -> list[AtTable]:
        """List the event's games on screen that have yet to finish."""
        return [
            AtTable(
                live.setup.round,
                live.setup.players,
                live.title,
                live.codes[()],
                screen(live.sitting, live.obstacle),
            )
            for live in self.registry.under_way(self.file.path)
        ]

    def screens_version(self) -> str:
        """Return a text that changes with the hall or the stage of a game, but not every move."""
        stages = [(each.title, each.screen.stage) for each in self.screens()]
        state = stages, self.hall.events, self.hall.network.version, self.site_trouble
        return str(crc32(str(state).encode()))

    def page(self, event: Event, template: str, /, **values: object) -> Response:
        """Render a page of the desk, with the values that every such page needs."""
        club = self.club() if event.night.club else None
        values |= {
            "frame": "event",
            "club_home": f"/clubs/{slug(club.path)}" if club else "",
            "day": progress(event),
            "screens_version": self.screens_version(),
            "screens": self.screens(),
            "waiting": waiting_for_the_desk(event),
            "clocked": event.rules.clock is not None,
            "tile_sets": event.tile_sets,
        }
        return self.render(template, **values)


async def _catalog(request: Request) -> EventCatalog:
    catalog: EventCatalog = request.app.state.catalog
    return catalog


TheCatalog = Annotated[EventCatalog, Depends(_catalog)]


async def _games(request: Request) -> GameRegistry:
    registry: GameRegistry = request.app.state.registry
    return registry


TheGames = Annotated[GameRegistry, Depends(_games)]


async def _hall(request: Request) -> HallSwitch:
    hall: HallSwitch = request.app.state.server.hall
    return hall


TheHall = Annotated[HallSwitch, Depends(_hall)]


async def _holder(request: Request) -> object:
    return request.state.holder


TheSeat = Annotated[Seat, Depends(_holder)]
TheGuest = Annotated[Guest, Depends(_holder)]


def event_desk(request: Request, catalog: TheCatalog, registry: TheGames, hall: TheHall) -> Desk:
    sites: SiteWriter = request.app.state.sites
    if name := request.path_params.get("slug", ""):
        file, home = catalog[name], f"/events/{name}"
    else:
        file, home = request.state.holder.file, request.state.holder.home
    registry.open(file.path)
    return Desk(file, home, name, registry, hall, sites, catalog)


TheDesk = Annotated[Desk, Depends(event_desk)]


def event_routes() -> APIRouter:
    return APIRouter(prefix="/events/{slug}", tags=[Role.DIRECTOR])


def helper_routes() -> APIRouter:
    return APIRouter(prefix="/helper/{link}", tags=[Role.HELPER])
