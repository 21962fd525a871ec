"""The command that gives a division its own tables."""

from typing import Annotated

from typer import Argument, Typer

from tilehall.cli.terminal import AsJson, Division, EventPath, print_json, print_table, report
from tilehall.event.pairing.views.tables import division_tables
from tilehall.event.settings.actions import give_tables
from tilehall.event.settings.tables import read_tables
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall tables spring.tilehall 21-30 --division B")
def tables(
    path: EventPath,
    numbers: Annotated[
        list[str] | None, Argument(metavar="[TABLES]...", help="As 1-10 15, or none.")
    ] = None,
    division: Division = None,
    as_json: AsJson = False,
) -> None:
    """Show or set the tables that a division plays at."""
    file = EventFile(path)
    if numbers:
        done = give_tables(file, {division: read_tables(" ".join(numbers))})
        if not as_json:
            report(done)
            return
    with file.reading() as event:
        only = event.players.only(division)
        rows = [each for each in division_tables(event) if only in (None, each.division)]
    if as_json:
        found = [{"name": row.division, "tables": row.tables, "needed": row.needed} for row in rows]
        print_json({"divisions": found})
    else:
        shown = ((row.division, row.typed or "any", row.needed) for row in rows)
        print_table(["Division", "Tables", "Needed"], shown, left="Division Tables")
