"""Printing, and the results for a website."""

from pathlib import Path
from typing import Any

from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.spreadsheets import write_zip
from tilehall.event.pairing.views.schedule import has_schedule
from tilehall.printing import live_site, site
from tilehall.printing.documents import DOCUMENTS, Document, Order, file_name
from tilehall.printing.unprintable import font_warning, unprintable_names
from tilehall.web.shared.pages import FileDesk, Text, TheDesk, download, event_routes, go_to

routes = event_routes()


@routes.get("/print")
def print_page(desk: TheDesk, round: int | None = None) -> Response:
    warning = font_warning(unprintable_names(desk.file))
    with desk.file.reading() as event:
        order = Order(origin=desk.hall.origin)
        offered = {"bracket": bool(event.playoffs.planned), "schedule": has_schedule(event)}
        offered["report"] = not event.plan.pace.has_rounds
        documents = [
            (kind, each, _why_not(event, each, order))
            for kind, each in DOCUMENTS.items()
            if offered.get(kind, True)
        ]
        shown = {"documents": documents, "chosen": round, "font_warning": warning}
        return desk.page(event, "print", site_folder=live_site.folder_of(desk.file), **shown)


@routes.get("/print/{document}")
def pdf(
    desk: TheDesk,
    document: str,
    paper: str = "letter",
    round: int | None = None,
    division: str = "",
) -> Response:
    from tilehall.printing.pdf import print_document  # Typst would slow the desk's start

    order = Order(round, desk.hall.origin, division or None)
    data = print_document(desk.file, document, paper, order)
    if DOCUMENTS[document].has_address:
        desk.hall.network.note_given_out()
    with desk.file.reading() as event:
        return download(f"{desk.file.path.stem} {file_name(event, document, order)}", data)


@routes.get("/site")
def website(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        return download(f"{desk.file.path.stem} results.zip", write_zip(site.pages(event)))


@routes.post("/site")
def keep_site(desk: TheDesk, folder: Text = "") -> Response:
    return keep_site_in(desk, folder, "print")


@routes.post("/site/stop")
def stop_site(desk: TheDesk) -> Response:
    return stop_keeping_site(desk, "print")


def keep_site_in(desk: FileDesk[Any], folder: str, page: str) -> Response:
    path = Path(folder.strip().strip('"'))  # Windows copies a path in quotation marks
    if "\0" in folder or not path.is_absolute():
        raise Refusal(f"Give the folder's whole path, such as {Path.home() / 'results'}.", "folder")
    kept = live_site.start(desk.file, path)
    desk.sites.troubles.pop(desk.file.path, None)
    return go_to(f"{desk.home}/{page}", f"The site is in {kept.path}, and follows every change.")


def stop_keeping_site(desk: FileDesk[Any], page: str) -> Response:
    said = live_site.stop(desk.file)
    desk.sites.troubles.pop(desk.file.path, None)
    return go_to(f"{desk.home}/{page}", said)


def _why_not(event: Event, document: Document, order: Order) -> str:
    try:
        document.needs(event, order)
    except Refusal as refusal:
        return str(refusal)
    return ""
