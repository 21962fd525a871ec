"""The commands that create a club, and set its table's rule and its seasons."""

from typing import Annotated

from typer import Argument, Option

from tilehall.cli.club.group import ClubPath, club_commands, open_club
from tilehall.cli.terminal import print_table, report
from tilehall.club.actions import settings
from tilehall.club.seasons import seasons
from tilehall.club.views.season import ranking_rule, summary
from tilehall.errors import Refusal


@club_commands.command(epilog='Example: tilehall club new tuesday.tilehall --name "Tuesday Club"')
def new(
    path: ClubPath, name: Annotated[str | None, Option(help="By default, the file's name.")] = None
) -> None:
    """Create a club. It never overwrites a file."""
    settings.create(path, path.stem if name is None else name)
    print(f"Created {path}.")


@club_commands.command("set", epilog="Example: tilehall club set tuesday.tilehall --rank-by wins")
def change(
    path: ClubPath,
    name: Annotated[str | None, Option(help="The club's name.")] = None,
    rank_by: Annotated[str | None, Option(help="share, wins, mean or rating.")] = None,
    least_games: Annotated[int | None, Option(help="In a season, to be ranked.")] = None,
) -> None:
    """Change the club's name or its table's rule. With no option, show them."""
    file = open_club(path)
    if (name, rank_by, least_games) != (None, None, None):
        report(settings.change_settings(file, name, rank_by, least_games))
        return
    with file.reading() as club:
        print(f"{club.settings.name}. {ranking_rule(club)}")


@club_commands.command(epilog="Example: tilehall club season tuesday.tilehall --starts 2027-09-01")
def season(
    path: ClubPath,
    name: Annotated[str, Argument(metavar="[NAME]", help="By default, its years.")] = "",
    starts: Annotated[str | None, Option(help="Its first day, as YYYY-MM-DD.")] = None,
    remove: Annotated[bool, Option("--remove", help="Join it to the season before.")] = False,
) -> None:
    """Start a season, past or to come, or remove one. With neither, list the seasons."""
    file = open_club(path)
    if starts is not None and not remove:
        report(settings.set_season(file, settings.first_day(starts), name))
    elif remove and starts is None:
        report(settings.remove_season(file, name))
    elif name or remove:
        raise Refusal("Give either the season's first day with --starts, or --remove.")
    else:
        with file.reading() as club:
            rows = [(each.name, summary(each)) for each in seasons(club)]
        print_table(["Season", "Played"], rows, left="Season Played")
