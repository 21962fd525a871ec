"""A club's website, paper and spreadsheets. The site's folder is chosen as an event's is."""

from datetime import date

from fastapi.responses import Response

from tilehall.club.seasons import find_season
from tilehall.club.views.audience import Audience, the_public, the_secretary
from tilehall.club.views.exports import EXPORTS
from tilehall.club.views.season import season_names
from tilehall.errors import Refusal
from tilehall.event.interchange.spreadsheets import write_zip
from tilehall.printing import live_site
from tilehall.printing.club import paper as club_paper
from tilehall.printing.club import site
from tilehall.prose import listing, quoted
from tilehall.web.desk.club.desk import TheClubDesk, club_routes
from tilehall.web.desk.printing.routes import keep_site_in, stop_keeping_site
from tilehall.web.shared.pages import Text, download

routes = club_routes()


@routes.get("/publish")
def publish_page(desk: TheClubDesk) -> Response:
    with desk.file.reading() as club:
        return desk.page(
            club,
            "publish",
            seasons=season_names(the_secretary(club)),
            children=any(each.child for each in club.members.all.values()),
            font_warning=club_paper.warning(club),
            site_folder=live_site.folder_of(desk.file),
        )


@routes.get("/print/{document}")
def pdf(
    desk: TheClubDesk,
    document: str,
    paper: str = "letter",
    season: str = "",
    member: int | None = None,
) -> Response:
    from tilehall.printing.pdf import typeset  # Typst would slow the desk's start

    with desk.file.reading() as club:
        data = club_paper.fill(club, document, season, desk.hall.origin, member)
    if document == "cards":
        desk.hall.network.note_given_out()
    return download(f"{data['event']} {data['title']}.pdf", typeset(document, paper, data))


@routes.get("/export/{kind}")
def export(desk: TheClubDesk, kind: str, season: str = "", full_names: bool = False) -> Response:
    if kind not in EXPORTS:
        raise Refusal(f"There is no export to {quoted(kind)}: choose {listing(EXPORTS, 'or')}.")
    with desk.file.reading() as club:
        audience, span = Audience(club, not full_names), find_season(club, season, date.today())
        name = f"{audience.title} {'games' if kind == 'games' else audience.text(span.name)}"
        return download(f"{name}.{EXPORTS[kind].ending}", EXPORTS[kind].write(audience, span))


@routes.get("/site")
def website(desk: TheClubDesk) -> Response:
    with desk.file.reading() as club:
        return download(f"{the_public(club).title} website.zip", write_zip(site.pages(club)))


@routes.post("/site")
def keep_site(desk: TheClubDesk, folder: Text = "") -> Response:
    return keep_site_in(desk, folder, "publish")


@routes.post("/site/stop")
def stop_site(desk: TheClubDesk) -> Response:
    return stop_keeping_site(desk, "publish")
