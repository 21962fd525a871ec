"""Printing, and the results for a website."""

from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.spreadsheets import write_zip
from tilehall.printing import site
from tilehall.printing.documents import DOCUMENTS, Document, Order, file_name
from tilehall.printing.unprintable import font_warning, unprintable_names
from tilehall.web.shared.pages import TheDesk, download, event_routes

routes = event_routes()


@routes.get("/print")
def print_page(desk: TheDesk, round: int | None = None) -> Response:
    warning = font_warning(unprintable_names(desk.file))
    with desk.file.reading() as event:
        order = Order(origin=desk.hall.origin)
        documents = [
            (kind, each, _why_not(event, each, order))
            for kind, each in DOCUMENTS.items()
            if kind != "bracket" or event.playoffs.planned
        ]
        return desk.page(event, "print", documents=documents, chosen=round, font_warning=warning)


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


def _why_not(event: Event, document: Document, order: Order) -> str:
    try:
        document.needs(event, order)
    except Refusal as refusal:
        return str(refusal)
    return ""
