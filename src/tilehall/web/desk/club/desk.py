"""What the routes of a club share: the club in the address, and its pages."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from tilehall.club.club import Club
from tilehall.event.start.views import version
from tilehall.store.club_file import ClubFile
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import FileDesk, TheCatalog, TheGames, TheHall


class ClubDesk(FileDesk[ClubFile]):
    """The desk, as opened on one club."""

    def page(self, club: Club, template: str, **values: object) -> Response:
        """Render a page of the desk, with the values that every such page needs."""
        values |= {"frame": "club", "settings": club.settings, "version": self.version(club)}
        return self.render(template, **values)

    def version(self, club: Club) -> str:
        return version(club)


def _club_desk(
    request: Request, club_slug: str, catalog: TheCatalog, registry: TheGames, hall: TheHall
) -> ClubDesk:
    file, home = catalog.club(club_slug), f"/clubs/{club_slug}"
    return ClubDesk(file, home, club_slug, registry, hall, request.app.state.sites)


TheClubDesk = Annotated[ClubDesk, Depends(_club_desk)]


def club_routes() -> APIRouter:
    return APIRouter(prefix="/clubs/{club_slug}", tags=[Role.DIRECTOR])
