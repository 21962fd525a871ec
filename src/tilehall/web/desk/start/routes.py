"""The start page: new, recent and sample events, opening a file, and Quit."""

from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from tilehall.club.actions import either
from tilehall.club.actions import settings as club_settings
from tilehall.club.actions.demo import demo_club
from tilehall.errors import Refusal
from tilehall.event.settings.formats import FORMATS
from tilehall.event.start import actions as start
from tilehall.event.start.titles import next_title
from tilehall.event.start.views import progress
from tilehall.play.views import screen
from tilehall.store import browse, damage
from tilehall.store.event_catalog import EventCatalog, slug
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import Flag, Text, TheCatalog, TheDesk, TheGames, go_to
from tilehall.web.shared.rules_form import WordsForm
from tilehall.web.shared.templating import render
from tilehall.web.shared.uploads import list_progress

routes = APIRouter(tags=[Role.DIRECTOR])

_MOST_RECENT = 12


class NewEvent(WordsForm):
    title: str = ""
    format: str = "library"
    singles: bool = False


class Recent(NamedTuple):
    address: str
    path: Path
    title: str
    summary: str
    changed: datetime
    over: bool


@routes.get("/")
def start_page(catalog: TheCatalog, registry: TheGames) -> Response:
    return HTMLResponse(
        render(
            "start",
            recent=[_recent(catalog, path) for path in catalog.paths()[:_MOST_RECENT]],
            clubs=[(f"/clubs/{slug(path)}", path.stem) for path in catalog.clubs()[:_MOST_RECENT]],
            folder=catalog.folder,
            formats=FORMATS,
            games=[
                (live.codes[()], screen(live.sitting, "")) for live in registry.friendly_games(5)
            ],
            year=date.today().year,
        )
    )


@routes.post("/events")
def new_event(catalog: TheCatalog, form: Annotated[NewEvent, Form()]) -> Response:
    path = start.path_for(catalog.folder, form.title)
    words = form.choice()
    file = start.create(path, form.format, form.title, words=words, singles=form.singles)
    return go_to(f"/events/{catalog.add(file.path)}", words.left_out)


@routes.get("/word-list/progress")
def word_list_progress() -> Response:
    return JSONResponse({"done": list_progress()})


@routes.post("/clubs")
def new_club(catalog: TheCatalog, name: Text = "") -> Response:
    return go_to(
        catalog.open(club_settings.create(start.path_for(catalog.folder, name), name).path)
    )


@routes.get("/events/{slug}/again")
def next_event_page(desk: TheDesk) -> Response:
    with desk.file.reading() as event:
        entrants = event.players.entrants.values()
        return desk.page(
            event,
            "again",
            title=next_title(event.plan.title, date.today().year),
            entrants=bool(entrants),
            rated=any(each.profile.rating for each in entrants),
        )


@routes.post("/events/{slug}/again")
def next_event(
    desk: TheDesk, catalog: TheCatalog, title: Text = "", players: Flag = False
) -> Response:
    file, notices = start.create_like(
        start.path_for(catalog.folder, title), desk.file, title, players
    )
    return go_to(f"/events/{catalog.add(file.path)}", " ".join(notices))


@routes.post("/demo")
def new_demo(catalog: TheCatalog, club: Flag = False) -> Response:
    """Open a new sample event, or else the sample `club`. The start page then lists both."""
    address = catalog.open(demo_club(catalog.folder, date.today()))
    return go_to(address if club else catalog.open(start.demo(catalog.folder).path))


@routes.get("/open")
def folders(
    folder: str = "", restore: str = "", of: Literal["events", "clubs"] = "events", add_to: str = ""
) -> Response:
    """List a folder's files, to open one, to `restore` from one, or to `add_to` a club."""
    places = browse.places()
    here = browse.typed_path(folder) if folder else next(iter(places.values()), Path.cwd())
    listing = browse.look_in(here)
    purpose = {"restore": restore, "of": of, "add_to": add_to}
    return HTMLResponse(render("open", here=here, places=places, listing=listing, **purpose))


@routes.post("/open")
def open_file(catalog: TheCatalog, path: Text) -> Response:
    return go_to(catalog.open(browse.typed_path(path)))


@routes.get("/damaged")
def damaged_page(catalog: TheCatalog, path: str = "") -> Response:
    file = either.event_or_club(browse.typed_path(path).absolute())
    if not damage.is_damaged(file):
        return RedirectResponse(catalog.open(file.path), 303)
    return HTMLResponse(render("damaged", path=file.path, backup=damage.newest_sound(file)))


@routes.post("/damaged")
def restore_newest(catalog: TheCatalog, registry: TheGames, path: Text) -> Response:
    file = catalog.event_or_club(browse.typed_path(path).resolve())
    message = either.restore(file) if damage.is_damaged(file) else "It was restored already."
    registry.reopen(file.path)
    return go_to(catalog.open(file.path), message)


@routes.get("/events/{slug}")
def where_the_day_stands(desk: TheDesk) -> Response:
    """Redirect to the page for the stage that the event has reached."""
    with desk.file.reading() as event:
        day = progress(event)
    if not day.plan.pace.has_rounds:
        return RedirectResponse(f"{desk.home}/night", 303)
    if day.stage in ("lots", "done"):
        return RedirectResponse(f"{desk.home}/prizes", 303)
    page = f"rounds/{day.round}" if day.paired else "players"
    return RedirectResponse(f"{desk.home}/{page}", 303)


@routes.post("/quit")
def quit_tilehall(request: Request) -> Response:
    request.app.state.server.should_exit = True
    return JSONResponse({"farewell": render("farewell")})


def _recent(catalog: EventCatalog, path: Path) -> Recent:
    try:
        with catalog.file(path).reading() as event:
            day = progress(event)
        title, summary, over = day.plan.title, day.summary, day.stage == "done"
    except Refusal as refusal:
        title, summary, over = path.stem, str(refusal), False
    changed = datetime.fromtimestamp(path.stat().st_mtime)
    return Recent(f"/events/{slug(path)}", path, title, summary, changed, over)
