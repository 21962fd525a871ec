"""The commands that write a club's website, paper and spreadsheets."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tilehall.cli.club.group import ClubPath, SeasonName, club_commands, open_club
from tilehall.cli.printing import Address, Paper, PdfPath, check_pdf_name, origin_of
from tilehall.cli.site import SiteFolderPath, StopSite, keep_site
from tilehall.cli.terminal import note
from tilehall.club.seasons import find_season
from tilehall.errors import Refusal
from tilehall.prose import listing, quoted
from tilehall.store.writing import write_files


@club_commands.command(epilog="Example: tilehall club site tuesday.tilehall www/club")
def site(path: ClubPath, folder: SiteFolderPath = None, stop: StopSite = False) -> None:
    """Write the club's website, now and again after every change."""
    keep_site(open_club(path), folder, stop)


@club_commands.command("print", epilog="Example: tilehall club print tuesday.tilehall season a.pdf")
def print_pdf(
    path: ClubPath,
    document: Annotated[
        str, Argument(metavar="season|cards", help="The table and records, or members' codes.")
    ],
    out: PdfPath,
    season: SeasonName = None,
    paper: Paper = "letter",
    address: Address = None,
) -> None:
    """Make a document to print."""
    from tilehall.printing.club import paper as club_paper  # no other command should wait for it
    from tilehall.printing.pdf import typeset
    from tilehall.web.server.launch import hall_network

    check_pdf_name(out)
    network, kind = hall_network(), document.lower()
    with open_club(path).reading() as club:
        data = club_paper.fill(club, kind, season, origin_of(address, network))
        if warning := club_paper.warning(club):
            note(warning)
    write_files({out: typeset(kind, paper.lower(), data)})
    if kind == "cards" and not address:
        network.note_given_out()
    print(f"Wrote {out}.")


@club_commands.command(epilog="Example: tilehall club export tuesday.tilehall games games.csv")
def export(
    path: ClubPath,
    kind: Annotated[
        str,
        Argument(metavar="csv|games|xlsx|site", help="The table, all games, both, or the website."),
    ],
    out: Annotated[Path, Argument(metavar="OUT", help="The file to write, or a site's folder.")],
    season: SeasonName = None,
    full_names: Annotated[bool, Option("--full-names", help="With children's surnames.")] = False,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace a file that may not be an earlier export.")
    ] = False,
) -> None:
    """Write a season's table, or every game, for a spreadsheet. club add reads the games back."""
    from tilehall.cli.interchange import check_destination, write_export
    from tilehall.club.views.audience import Audience
    from tilehall.club.views.exports import EXPORTS, is_replaceable

    if (kind := kind.lower()) not in (kinds := (*EXPORTS, "site")):
        raise Refusal(f"There is no export to {quoted(kind)}: choose {listing(kinds, 'or')}.")
    if kind == "site":
        if full_names:
            raise Refusal("A website never has children's surnames: leave out --full-names.")
        from tilehall.printing import live_site

        live_site.write_once(open_club(path), out)
        print(f"Wrote the site to {out}.")
        return
    check_destination(path, EXPORTS[kind].ending, out)
    with open_club(path).reading() as club:
        span = find_season(club, season, date.today())
        data = EXPORTS[kind].write(Audience(club, is_public=not full_names), span)
    write_export(out, {out: data}, lambda old, _: overwrite or is_replaceable(old))
