"""Files that are added to a club, and their preview."""

from pathlib import Path
from typing import Annotated

from fastapi import Form, UploadFile
from fastapi.responses import Response

from tilehall.club.actions import adding
from tilehall.club.actions.arrivals import Arrival
from tilehall.club.past.report import Report
from tilehall.club.views.past import preview_of
from tilehall.errors import Refusal
from tilehall.event.sheets.views.preview import NOTED
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.folders import SUFFIX
from tilehall.web.desk.club.desk import ClubDesk, TheClubDesk, club_routes
from tilehall.web.desk.club.past.past_form import PastForm
from tilehall.web.desk.sheets.sheet_form import beside_the_button, pieces
from tilehall.web.shared.pages import TheCatalog

routes = club_routes()


@routes.post("/past/file")
def preview_files(desk: TheClubDesk, catalog: TheCatalog, file: list[UploadFile]) -> Response:
    files = {each.filename or "The file": each.file.read() for each in file}
    if events := [name for name in files if name.lower().endswith(SUFFIX)]:
        if len(files) > 1:
            raise Refusal(f"Add {events[0]} on its own.")
        return preview(desk, PastForm(path=str(_where(catalog, events[0], files[events[0]]))))
    sizes, source = list(map(len, files.values())), pieces(b"".join(files.values()))
    return preview(desk, PastForm(files=list(files), sizes=sizes, source=source))


@routes.post("/past/preview")
def preview(desk: TheClubDesk, form: Annotated[PastForm, Form()]) -> Response:
    sheet = form.sheet()
    try:
        reports, trouble = _try_out(desk, form, form.arrivals(sheet))
    except Refusal as refusal:
        if not sheet and refusal.field != "date":
            raise
        reports, trouble = [], refusal
    with desk.file.reading() as club:
        view = preview_of(club, reports, form.answers)
    if sheet and sheet.faults:
        form.page = NOTED
    shown = form.shown(sheet, []) if sheet else {"form": form, "sheet": None}
    return desk.dialog("past_preview", view=view, trouble=trouble, **shown)


@routes.post("/past")
def add(desk: TheClubDesk, form: Annotated[PastForm, Form()]) -> Response:
    with beside_the_button():
        arrivals = form.arrivals(form.sheet())
        done, reports = adding.add(desk.file, arrivals, form.wishes(arrivals))
    if done.entry and len(reports) == 1:
        done = done._replace(message=f"Added {reports[0].summary}")
    return desk.reply(done, goto="/nights")


def _try_out(
    desk: ClubDesk, form: PastForm, arrivals: list[Arrival]
) -> tuple[list[Report], Refusal | None]:
    """Preview the files. If an answer is refused, the names are still listed to put it right."""
    wishes = form.wishes(arrivals)
    try:
        return adding.preview(desk.file, arrivals, wishes), None
    except Refusal as refusal:
        return adding.preview(desk.file, arrivals, wishes._replace(answers={})), refusal


def _where(catalog: EventCatalog, name: str, data: bytes) -> Path:
    """Find the event that was dropped, since a browser does not say which folder it is in."""
    for path in catalog.paths():
        if path.name == name and path.read_bytes() == data:
            return path
    raise Refusal(f"Choose {name} with “Add an event”, so that the club can follow it where it is.")
