"""Sheets that are dropped or pasted, and their preview."""

import re
from collections.abc import Sequence
from typing import Annotated

from fastapi import Form, UploadFile
from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.event.players import actions as players
from tilehall.event.results import actions as results
from tilehall.event.sheets.result_tables import read_results
from tilehall.event.sheets.roster import Roster
from tilehall.event.sheets.teams import read_entrants
from tilehall.event.sheets.views import roster as views
from tilehall.web.desk.results.routes import preview_record
from tilehall.web.desk.sheets.sheet_form import SheetForm, beside_the_button, pieces
from tilehall.web.shared.pages import Desk, Text, TheDesk, event_routes

routes = event_routes()

_RECORD = re.compile(rb"^(?:#player1 |>\S+: )", flags=re.MULTILINE)


class RosterForm(SheetForm):
    division: str = ""
    asked: Sequence[int] = ()  # rows whose teams' children are not known
    children: Sequence[str] = ()  # for each of those
    may_show: Sequence[int] = ()

    def answers(self) -> views.Answers:
        if not self.is_current:
            return views.Answers({}, set())
        return views.Answers(dict(zip(self.asked, self.children, strict=False)), set(self.may_show))


@routes.post("/roster/text")
def preview_text(desk: TheDesk, text: Text = "") -> Response:
    if not text.strip():
        raise Refusal("Type or paste some names first.", "text")
    return preview_roster(desk, RosterForm(source=pieces(text.encode()), pasted=True))


@routes.post("/roster/file")
def preview_file(desk: TheDesk, file: UploadFile) -> Response:
    return preview_roster(desk, RosterForm(source=pieces(file.file.read())))


@routes.post("/roster/preview")
def preview_roster(desk: TheDesk, form: Annotated[RosterForm, Form()]) -> Response:
    roster, answers = _roster(desk, form), form.answers()
    with desk.file.reading() as event:
        view = views.preview(event, roster, answers)
        plan = event.plan
        divisions = plan.groups[::-1] if plan.groups_apart else event.players.divisions
        about = {"divisions": divisions, "noun": event.plan.entrant}
    return desk.dialog(
        "roster", view=view, answers=answers, **about, **form.shown(roster, view.asked)
    )


@routes.post("/roster")
def add_many(desk: TheDesk, form: Annotated[RosterForm, Form()]) -> Response:
    with beside_the_button():
        roster = _roster(desk, form)
        with desk.file.reading() as event:
            views.preview(event, roster, form.answers())
        placed = [each._replace(division=each.division or form.division) for each in roster]
        if not placed:
            raise Refusal("Tick at least one name.")
        return desk.reply(players.add(desk.file, placed, sure=True))


@routes.post("/rounds/{number}/file")
def preview_round_file(desk: TheDesk, number: int, file: UploadFile) -> Response:
    """Preview a file that holds a table of results, or one game's record."""
    data = file.file.read()
    if (file.filename or "").lower().endswith(".gcg") or _RECORD.search(data):
        file.file.seek(0)
        return preview_record(desk, number, file)
    return preview_results(desk, number, SheetForm(source=pieces(data)))


@routes.post("/rounds/{number}/results/preview")
def preview_results(desk: TheDesk, number: int, form: Annotated[SheetForm, Form()]) -> Response:
    table = read_results(form.data(), form.choices())
    with desk.file.reading() as event:
        outcomes = results.try_table(event, number, table)
    return desk.dialog("result_table", round=number, outcomes=outcomes, **form.shown(table, []))


@routes.post("/rounds/{number}/results")
def enter_results(desk: TheDesk, number: int, form: Annotated[SheetForm, Form()]) -> Response:
    with beside_the_button():
        if not (rows := list(read_results(form.data(), form.choices()))):
            raise Refusal("Tick at least one result.")
        return desk.reply(results.enter_many(desk.file, number, rows))


def _roster(desk: Desk, form: RosterForm) -> Roster:
    with desk.file.reading() as event:
        plan = event.plan
    return read_entrants(form.data(), plan, form.choices())
