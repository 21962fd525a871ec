"""Giving divisions their own tables, from the settings page."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import Response

from tilehall.event.settings.actions import give_tables
from tilehall.event.settings.tables import read_tables
from tilehall.web.shared.pages import TheDesk, event_routes

routes = event_routes()


@routes.post("/settings/tables")
def give(
    desk: TheDesk, division: Annotated[list[str], Form()], tables: Annotated[list[str], Form()]
) -> Response:
    wanted = zip(division, map(read_tables, tables), strict=False)
    return desk.reply(give_tables(desk.file, dict(wanted)))
