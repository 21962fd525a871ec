"""What the routes share: the event in the address, pages, and replies to forms.

A form is sent by script, so that a refusal leaves what was typed in place. The reply is JSON.
"""

from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Form, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from tilehall import prose
from tilehall.actions.action import Done
from tilehall.store.backups import is_backup
from tilehall.store.event_file import EventFile
from tilehall.store.shelf import Shelf
from tilehall.tournament.event import Event
from tilehall.views.progress import progress
from tilehall.web.access import Role

_templates = Environment(
    loader=PackageLoader("tilehall.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters |= {"count": prose.count, "listing": prose.listing, "ordinal": prose.ordinal}

Text = Annotated[str, Form()]
Number = Annotated[int, Form()]
MaybeNumber = Annotated[int | None, Form()]
Flag = Annotated[bool, Form()]


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def go_to(address: str, message: str = "") -> Response:
    return JSONResponse({"goto": address, "message": message})


def download(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")


@dataclass(frozen=True)
class Desk:
    """The desk, as opened on one event."""

    file: EventFile
    home: str

    def page(self, event: Event, template: str, **values: object) -> Response:
        values |= {"home": self.home, "day": progress(event), "backup": is_backup(self.file)}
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


async def _desk(slug: str, shelf: TheShelf) -> Desk:
    return Desk(shelf[slug], f"/events/{slug}")


TheDesk = Annotated[Desk, Depends(_desk)]


def event_routes() -> APIRouter:
    return APIRouter(prefix="/events/{slug}", tags=[Role.DIRECTOR])
