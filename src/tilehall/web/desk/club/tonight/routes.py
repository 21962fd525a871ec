"""Starting tonight's games, and opening an earlier night's event."""

from typing import Annotated, Literal

from fastapi import Form
from fastapi.responses import RedirectResponse, Response

from tilehall.club.actions.catching_up import event_path
from tilehall.club.actions.nights import start_tonight
from tilehall.errors import Refusal
from tilehall.web.desk.club.desk import TheClubDesk, club_routes
from tilehall.web.shared.pages import TheCatalog, go_to

routes = club_routes()


@routes.post("/tonight")
def tonight(
    desk: TheClubDesk,
    catalog: TheCatalog,
    here: Annotated[list[int] | None, Form()] = None,
    format: Annotated[Literal["night", "club"], Form()] = "night",
) -> Response:
    return go_to(catalog.open(start_tonight(desk.file, format, here or [])))


@routes.get("/nights/{id}/event")
def event_of_a_night(desk: TheClubDesk, catalog: TheCatalog, id: int) -> Response:
    with desk.file.reading() as club:
        night = club.night(id)
    if not night.path:
        raise Refusal("That night has no event file: its games are kept in the club alone.")
    return RedirectResponse(catalog.open(event_path(desk.file.path, night)), 303)
