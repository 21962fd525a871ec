"""The commands on a club."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer

from tilehall.cli.terminal import AsJson, print_json, print_table
from tilehall.club.actions import settings
from tilehall.club.naming import find_member, full_names
from tilehall.club.ratings import rating
from tilehall.club.seasons import find_season
from tilehall.club.table import RULES, Totals, by_opponent, lines_of, table
from tilehall.prose import count, halves, signed
from tilehall.store.club_file import ClubFile

commands = Typer()
club_commands = Typer(
    help="Keep a club: its members, nights, seasons, ratings and records.",
    epilog="Example: tilehall club table tuesday.tilehall",
    rich_markup_mode=None,
)
commands.add_typer(club_commands, name="club")

ClubPath = Annotated[Path, Argument(metavar="CLUB", help="The club's file.")]
MemberName = Annotated[str, Argument(metavar="NAME", help="Any of a member's spellings.")]
SeasonName = Annotated[str | None, Option("--season", help='By default, the latest. Or "all".')]


@club_commands.command(epilog='Example: tilehall club new tuesday.tilehall --name "Tuesday Club"')
def new(
    path: ClubPath, name: Annotated[str | None, Option(help="By default, the file's name.")] = None
) -> None:
    """Create a club. It never overwrites a file."""
    settings.create(path, path.stem if name is None else name)
    print(f"Created {path}.")


@club_commands.command(
    "table", epilog="Example: tilehall club table tuesday.tilehall --season 2027"
)
def season_table(path: ClubPath, season: SeasonName = None, as_json: AsJson = False) -> None:
    """Show a season's table."""
    with ClubFile(path).reading() as club:
        span, names = find_season(club, season, date.today()), full_names(club)
        rows = [
            {"rank": row.rank, "name": names[row.member]}
            | _totals(row.totals)
            | {"rating": round(row.rating.value), "provisional": row.rating.provisional}
            for row in table(club, span)
        ]
    if as_json:
        print_json({"season": span.name, "table": rows})
        return
    print(f"{club.settings.name}, {span.name}")
    keys = ("rank", "name", "games", "wins", "losses", "spread", "mean", "rating")
    print_table(
        [key.title() for key in keys],
        ([_shown(row, key) for key in keys] for row in rows),
        left="Name",
    )
    least = count(club.settings.least_games, "game")
    print(f"Ranked by {RULES[club.settings.rank_by].label}, after {least}.")


@club_commands.command(epilog='Example: tilehall club member tuesday.tilehall "Ann Able"')
def member(path: ClubPath, name: MemberName, as_json: AsJson = False) -> None:
    """Show one member, with their record against each opponent."""
    with ClubFile(path).reading() as club:
        who, names = find_member(club, name), full_names(club)
        lines, now = lines_of(club, who.id), rating(club, who.id)
    own = _totals(Totals.of(lines)) | {"rating": round(now.value), "provisional": now.provisional}
    opponents = [{"name": names[id]} | _totals(each) for id, each in by_opponent(lines).items()]
    if as_json:
        about = {"spellings": who.spellings, "guest": who.guest, "child": who.child}
        print_json({"name": names[who.id]} | own | about | {"opponents": opponents})
        return
    record = f"{_shown(own, 'wins')}\u2013{_shown(own, 'losses')}, {_shown(own, 'spread')}"
    print(f"{names[who.id]}: {count(len(lines), 'game')}, {record}, rated {_shown(own, 'rating')}")
    keys = ("name", "wins", "losses", "spread")
    rows = ([_shown(row, key) for key in keys] for row in opponents)
    print_table(["Opponent", "Wins", "Losses", "Spread"], rows, left="Opponent")


def _totals(totals: Totals) -> dict[str, Any]:
    same = {key: getattr(totals, key) for key in ("games", "wins", "losses", "spread", "points")}
    return same | {"mean": round(totals.mean, 1)}


def _shown(row: dict[str, Any], key: str) -> object:
    if key == "rating":
        return f"{row[key]}{'?' if row['provisional'] else ''}"
    written: dict[str, Callable[[Any], str]] = {"wins": halves, "losses": halves, "spread": signed}
    return written[key](row[key]) if key in written else row[key]
