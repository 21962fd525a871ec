"""Naming the age groups, and putting players into them."""

from typing import Annotated

from fastapi import Form, UploadFile
from fastapi.responses import Response

from tilehall.event.groups import actions as groups
from tilehall.event.groups import views
from tilehall.event.sheets.teams import read_entrants
from tilehall.web.shared.pages import Flag, Text, TheDesk, event_routes
from tilehall.web.shared.paging import ThePager

routes = event_routes()


@routes.get("/groups")
def groups_page(desk: TheDesk, pager: ThePager) -> Response:
    with desk.file.reading() as event:
        event.plan.pace.need_rounds()
        members = views.members(event)
        return desk.page(
            event,
            "groups",
            names=event.plan.groups or views.suggested_groups(event),
            members=members,
            rows=pager.cut(members, lambda each: f"{each.name} {each.group}"),
            pager=pager,
        )


@routes.post("/groups")
def form_groups(
    desk: TheDesk,
    names: Annotated[str, Form(alias="groups")] = "",
    apart: Flag = False,
    initials: Flag = False,
) -> Response:
    apart = apart and bool(names.strip())
    return desk.reply(groups.form_groups(desk.file, [names], apart, full_names=not initials))


@routes.post("/groups/{id}/move")
def move(desk: TheDesk, id: int, group: Text = "") -> Response:
    return desk.reply(groups.put_in_groups(desk.file, {id: group}))


@routes.post("/groups/sheet")
def take_ages(desk: TheDesk, file: UploadFile) -> Response:
    with desk.file.reading() as event:
        plan = event.plan
    return desk.reply(groups.take_ages(desk.file, list(read_entrants(file.file.read(), plan))))
