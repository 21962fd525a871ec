"""An event as anyone in the hall sees it: pairings, standings, signing up, and the wall."""

from math import ceil
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response

from tilehall.errors import Refusal
from tilehall.event.chances.views import public_chances
from tilehall.event.event import Event
from tilehall.event.hall.actions import phones
from tilehall.event.hall.views import public
from tilehall.event.playoffs.views import public_brackets
from tilehall.event.prizes.views import prize_giving
from tilehall.event.standings.views import ranks
from tilehall.store.codes import new_code
from tilehall.web.hall import feed
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import Text, TheCatalog, go_to
from tilehall.web.shared.templating import render

routes = APIRouter(prefix="/hall/{slug}", tags=[Role.HALL, Role.DIRECTOR])

Showing = Literal["pairings", "standings"]
_ROWS = 50


@routes.get("")
def lists_page(
    request: Request, catalog: TheCatalog, slug: str, show: Showing = "pairings", page: int = 1
) -> Response:
    parts = _lists(show, page)
    return feed.first_page(request, catalog[slug], "lists", parts, home=f"/hall/{slug}", show=show)


@routes.get("/stream")
def lists_stream(
    request: Request, catalog: TheCatalog, slug: str, show: Showing = "pairings", page: int = 1
) -> Response:
    return feed.stream(request, catalog[slug], _lists(show, page))


@routes.get("/sign-up")
def sign_up_page(catalog: TheCatalog, slug: str) -> Response:
    with catalog[slug].reading() as event:
        return HTMLResponse(render("sign_up", home=f"/hall/{slug}", day=public.headline(event)))


@routes.post("/sign-up")
def sign_up(
    request: Request, catalog: TheCatalog, slug: str, name: Text = "", contact: Text = ""
) -> Response:
    if request.app.state.sign_ups.too_many(request):
        raise Refusal("This device has signed up many people. Wait a minute, and try again.")
    phones.sign_up(catalog[slug], name, contact, code := new_code())
    request.app.state.sign_ups.add(request, code)
    return go_to(f"/me/{code}")


@routes.get("/wall")
def wall_page(request: Request, catalog: TheCatalog, slug: str) -> Response:
    return feed.first_page(request, catalog[slug], "wall", _wall(request, slug))


@routes.get("/wall/stream")
def wall_stream(request: Request, catalog: TheCatalog, slug: str) -> Response:
    return feed.stream(request, catalog[slug], _wall(request, slug))


def _lists(show: Showing, wanted: int) -> feed.Parts:
    def parts(event: Event, _: feed.OnScreen) -> dict[str, object]:
        rows = public.places(event) if show == "pairings" else _ranks(event)
        pages = max(1, ceil(len(rows) / _ROWS))
        page = min(max(1, wanted), pages)
        shown = rows[(page - 1) * _ROWS : page * _ROWS]
        at_the_top = show == "standings" and page == 1
        return {
            "headline": public.headline(event),
            "playoff": public_brackets(event) if at_the_top else [],
            "chances": list(public_chances(event).values()) if at_the_top else [],
            show: shown,
            "pages": (show, page, pages),
        }

    return parts


def _wall(request: Request, slug: str) -> feed.Parts:
    desk = f"/events/{slug}" if request.state.director else ""
    hall = request.app.state.server.hall

    def parts(event: Event, _: feed.OnScreen) -> dict[str, object]:
        headline, giving = public.headline(event), prize_giving(event)
        origin = hall.origin if slug in hall.events else ""
        places = public.places(event) if headline.playing else []
        return {
            "wall_code": origin,
            "wall_address": origin,
            "wall_headline": headline,
            "wall_pairings": (headline.round, places, len(event.rounds.released)),
            "wall_playoff": public_brackets(event),
            "wall_standings": _ranks(event),
            "wall_chances": list(public_chances(event).values()),
            "wall_timer": headline.timer,
            "wall_prizes": giving,
            "wall_controls": (giving, desk),
        }

    return parts


def _ranks(event: Event) -> list[ranks.Rank]:
    return [*ranks.ranks(event).values(), *ranks.school_ranks(event)]
