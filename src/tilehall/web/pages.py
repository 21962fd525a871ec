"""What the routes share: the event in the address, pages, and replies to forms.

A form is sent by script, so that a refusal leaves what was typed in place. The reply is JSON.
"""

from dataclasses import dataclass
from typing import Annotated, NamedTuple
from urllib.parse import quote
from zlib import crc32

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.actions.action import Done
from tilehall.actions.live_game import LiveGame
from tilehall.actions.room import Room
from tilehall.rules.record import Record
from tilehall.rules.replay import Replay
from tilehall.store.backups import is_backup
from tilehall.store.event_file import EventFile
from tilehall.store.shelf import Shelf
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair
from tilehall.views.progress import progress
from tilehall.views.records import outcome, report, steps
from tilehall.views.screens import Screen, screen
from tilehall.web.access import Role
from tilehall.web.templating import render

Text = Annotated[str, Form()]
Number = Annotated[int, Form()]
MaybeNumber = Annotated[int | None, Form()]
Flag = Annotated[bool, Form()]


def say(message: str) -> Response:
    return JSONResponse({"message": message})


def go_to(address: str, message: str = "") -> Response:
    return JSONResponse({"goto": address, "message": message})


def review_page(record: Record, save: str, back: str) -> Response:
    replay = Replay(record)
    shown = {"report": report(replay), "steps": steps(replay), "outcome": outcome(replay)}
    return HTMLResponse(render("review", save=save, back=back, **shown))


def download(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")


class AtTable(NamedTuple):
    round: int | None
    players: Pair | None
    title: str
    code: str
    screen: Screen


@dataclass(frozen=True)
class Desk:
    """The desk, as opened on one event."""

    file: EventFile
    home: str
    room: Room

    def screens(self) -> list[AtTable]:
        """Its games on screen that have yet to finish."""
        return [
            AtTable(
                live.setup.round,
                live.setup.players,
                live.title,
                live.codes[()],
                screen(live.sitting, live.obstacle),
            )
            for live in self.room.under_way(self.file.path)
        ]

    def screens_version(self) -> str:
        """Changes when a table needs showing differently, but not with every move."""
        return str(crc32(str([(each.code, each.screen.stage) for each in self.screens()]).encode()))

    def page(self, event: Event, template: str, **values: object) -> Response:
        values |= {"home": self.home, "day": progress(event), "backup": is_backup(self.file.path)}
        values |= {"screens_version": self.screens_version(), "screens": self.screens()}
        return HTMLResponse(render(template, **values))

    def dialog(self, template: str, **values: object) -> Response:
        return JSONResponse({"dialog": render(template, home=self.home, **values)})

    def reply(self, done: Done, goto: str | None = None) -> Response:
        return JSONResponse(
            {
                "message": " ".join([done.message, *done.notices]),
                "undo": done.entry and f"{self.home}/history/{done.entry}/undo",
                "goto": None if goto is None else self.home + goto,
            }
        )


async def _shelf(request: Request) -> Shelf:
    shelf: Shelf = request.app.state.shelf
    return shelf


TheShelf = Annotated[Shelf, Depends(_shelf)]


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]


class Seat(NamedTuple):
    """What the code in the address opens."""

    live: LiveGame
    sides: tuple[int, ...]


async def _seat(request: Request) -> Seat:
    return Seat(*request.state.seat)


TheSeat = Annotated[Seat, Depends(_seat)]


def _desk(slug: str, shelf: TheShelf, room: TheRoom) -> Desk:
    room.open((file := shelf[slug]).path)
    return Desk(file, f"/events/{slug}", room)


TheDesk = Annotated[Desk, Depends(_desk)]


def event_routes() -> APIRouter:
    return APIRouter(prefix="/events/{slug}", tags=[Role.DIRECTOR])
