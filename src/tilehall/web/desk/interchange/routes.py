"""Taking an event from another program, and handing it on."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, UploadFile
from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.event.interchange import tou, tsh
from tilehall.event.interchange.actions import import_kind, importing
from tilehall.event.interchange.crosstable import Crosstable
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.interchange.views.exports import EXPORTS
from tilehall.event.interchange.views.notes import notes
from tilehall.event.pairing.views.draft import OPEN_ENDED
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.formats import FORMATS
from tilehall.event.start import actions as start
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import (
    Number,
    Text,
    TheCatalog,
    TheDesk,
    download,
    event_routes,
    go_to,
)

routes, laptop_routes = event_routes(), APIRouter(tags=[Role.DIRECTOR])

_WRITERS: dict[str, tuple[str, Callable[[Crosstable], bytes]]] = {
    "naspa": (" NASPA.txt", tsh.write_naspa),
    "tou": (".tou", tou.write),
    "tsh": (" tsh.zip", tsh.write_zipped),
}


@laptop_routes.post("/import")
def import_event(catalog: TheCatalog, file: list[UploadFile]) -> Response:
    event = importing.imported({each.filename or "a.t": each.file.read() for each in file})
    saved = importing.save(event, start.path_for(catalog.folder, event.plan.title))
    return go_to(f"/events/{catalog.add(saved.path)}/imported")


@routes.get("/imported")
def imported_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        remarks = notes(event)
        if event.plan.open_ended:
            remarks.append(OPEN_ENDED)
        kinds = [name for name, each in FORMATS.items() if each.plan.ranking == event.plan.ranking]
        return desk.page(
            event,
            "imported",
            notes=remarks,
            players=len(event.players.entrants),
            kinds=kinds,
            assumed=import_kind.assumed(event.plan),
        )


@routes.post("/imported/kind")
def choose_kind(desk: TheDesk, format: Text) -> Response:
    return desk.reply(import_kind.choose_kind(desk.file, format))


@routes.post("/imported/byes")
def set_bye_spread(desk: TheDesk, bye_spread: Number) -> Response:
    return desk.reply(settings_actions.replan(desk.file, bye_spread=bye_spread))


@routes.get("/export")
def export_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        try:
            table, ready = crosstable(event), set()
        except Refusal as refusal:
            return desk.page(event, "export", general=[str(refusal)], warnings={}, ready=set())
        general = table.notes
        warnings: dict[str, list[str]] = {}
        for kind, (_, write) in _WRITERS.items():
            table.notes = warnings[kind] = []
            try:
                write(table)
                ready.add(kind)
            except Refusal as refusal:
                warnings[kind] = [str(refusal)]
        return desk.page(event, "export", general=general, warnings=warnings, ready=ready)


@routes.get("/export/{kind}")
def export(desk: TheDesk, kind: Literal["csv", "xlsx", "tsh", "tou", "naspa"]) -> Response:
    with desk.file.reading() as event:
        if kind in EXPORTS:
            return download(f"{desk.file.path.stem}.{kind}", EXPORTS[kind](event, None))
        ending, write = _WRITERS[kind]
        return download(desk.file.path.stem + ending, write(crosstable(event)))
