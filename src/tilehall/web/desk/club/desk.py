"""What the routes of a club share: the club in the address, and its pages."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from fastapi import APIRouter, Depends, Request
from fastapi.responses import Response

from tilehall.club.actions.catching_up import catch_up
from tilehall.club.club import Club
from tilehall.club.views.season import SeasonName
from tilehall.errors import Refusal
from tilehall.event.start.views import version
from tilehall.store.club_file import ClubFile
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import FileDesk, TheCatalog, TheGames, TheHall, event_desk

MOST_ROWS = 500  # of members on one page, so that all but the largest clubs are seen whole


class DeskLinks(NamedTuple):
    """The addresses for the templates that the desk shares with the website."""

    home: str

    def member(self, id: int) -> str:
        return f"{self.home}/members/{id}"

    def night(self, id: int) -> str:
        return f"{self.home}/nights/{id}"

    def season(self, page: str, season: SeasonName) -> str:
        return f"{self.home}/{page}?{urlencode({'season': season.name})}"


@dataclass(frozen=True)
class ClubDesk(FileDesk[ClubFile]):
    """The desk, as opened on one club."""

    troubles: dict[int, str]  # by night, with following its event

    def page(self, club: Club, template: str, /, **values: object) -> Response:
        """Render a page of the desk, with the values that every such page needs."""
        values |= {
            "frame": "club",
            "settings": club.settings,
            "version": self.version(version(club)),
            "links": DeskLinks(self.home),
            "troubles": self.troubles,
        }
        return self.render(template, **values)

    def version(self, of_the_file: str) -> str:
        return f"{of_the_file} {crc32(self.site_trouble.encode())}"


def club_desk(
    request: Request, club_slug: str, catalog: TheCatalog, registry: TheGames, hall: TheHall
) -> ClubDesk:
    file, home = catalog.club(club_slug), f"/clubs/{club_slug}"
    troubles = {}
    with suppress(Refusal):  # a club that is damaged can still be restored
        troubles = catch_up(file)
    return ClubDesk(file, home, club_slug, registry, hall, request.app.state.sites, troubles)


TheClubDesk = Annotated[ClubDesk, Depends(club_desk)]


def _either_desk(
    request: Request, catalog: TheCatalog, registry: TheGames, hall: TheHall
) -> FileDesk[Any]:
    if club_slug := request.path_params.get("club_slug"):
        return club_desk(request, club_slug, catalog, registry, hall)
    return event_desk(request, catalog, registry, hall)


EitherDesk = Annotated[FileDesk[Any], Depends(_either_desk)]  # for a page that events have too


def club_routes() -> APIRouter:
    return APIRouter(prefix="/clubs/{club_slug}", tags=[Role.DIRECTOR])
