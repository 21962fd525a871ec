"""The commands that show a club's table, records and nights."""

from datetime import date
from typing import Any

from tilehall.cli.club.group import ClubPath, SeasonName, club_commands, open_club
from tilehall.cli.terminal import AsJson, print_json, print_table
from tilehall.club.glicko import Rating
from tilehall.club.seasons import find_season
from tilehall.club.table import Totals
from tilehall.club.views.audience import the_secretary
from tilehall.club.views.nights import night_list
from tilehall.club.views.records import as_text, record_lists
from tilehall.club.views.season import table_view


@club_commands.command(epilog="Example: tilehall club table tuesday.tilehall --season 2027")
def table(path: ClubPath, season: SeasonName = None, as_json: AsJson = False) -> None:
    """Show a season's table."""
    with open_club(path).reading() as club:
        view = table_view(the_secretary(club), find_season(club, season, date.today()))
    if as_json:
        rows = [
            {"rank": row.rank, "name": who.name} | totals_json(row.totals) | rating_json(row.rating)
            for who, _, row in view.places
        ]
        print_json({"season": view.season.name, "table": rows})
        return
    print(f"{club.settings.name}, {view.season.name}: {view.summary}")
    headings, *lines = view.as_text()
    print_table(headings, lines, left="Name")
    print(view.note)


@club_commands.command(epilog="Example: tilehall club records tuesday.tilehall --season all")
def records(path: ClubPath, season: SeasonName = None, as_json: AsJson = False) -> None:
    """Show the records of a season, or of all time."""
    with open_club(path).reading() as club:
        span = find_season(club, season, date.today())
        lists = record_lists(the_secretary(club), span.nights)
    if as_json:
        found = {
            name: [
                {"value": each.value, "name": each.who.name, "date": str(each.night.date)}
                | {"word": each.word, "how": each.how}
                for each in holders
            ]
            for name, holders in lists.items()
        }
        print_json({"season": span.name, "records": found})
        return
    print(f"{club.settings.name}, {span.name}{'' if lists else ': no records yet'}")
    for name, rows in as_text(lists).items():
        print(f"\n{name}")
        print_table(["", "Name", "How", "Night"], rows, left="Name How")


@club_commands.command(epilog="Example: tilehall club nights tuesday.tilehall --season all")
def nights(path: ClubPath, season: SeasonName = None, as_json: AsJson = False) -> None:
    """List a season's nights that have games."""
    with open_club(path).reading() as club:
        span = find_season(club, season, date.today())
        found = night_list(the_secretary(club), (each.night for each in span.nights))
    keys = ("night", "date", "title", "players", "games")
    rows = [
        (each.night.id, str(each.night.date), each.night.title, each.players, each.games)
        for each in found
    ]
    if as_json:
        listed = [dict(zip(keys, row, strict=True)) for row in rows]
        print_json({"season": span.name, "nights": listed})
    else:
        print_table([key.title() for key in keys], rows, left="Title")


def totals_json(totals: Totals) -> dict[str, Any]:
    same = {key: getattr(totals, key) for key in ("games", "wins", "losses", "spread", "points")}
    return same | {"mean": round(totals.mean, 1)}


def rating_json(rating: Rating) -> dict[str, Any]:
    return {"rating": round(rating.value), "provisional": rating.provisional}
