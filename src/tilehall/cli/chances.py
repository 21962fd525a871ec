"""The command that shows each player's chance of each prize place."""

from typing import Annotated

from typer import Option, Typer

from tilehall.cli.terminal import AsJson, Division, EventPath, print_json, print_table
from tilehall.event.chances import views
from tilehall.event.chances.odds import MOST_FINISHES
from tilehall.event.event import Event
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall chances spring.tilehall --simulations 100000")
def chances(
    path: EventPath,
    simulations: Annotated[
        int | None,
        Option(min=1, max=MOST_FINISHES, help="By default 100,000, or fewer in a large event."),
    ] = None,
    division: Division = None,
    as_json: AsJson = False,
) -> None:
    """Show each player's chance of each prize place, and in the last round, what they need."""
    with EventFile(path).reading() as event:
        event.plan.pace.need_rounds()
        only = event.players.only(division)
        divisions = [only] if only else event.players.divisions
        divisions = [each for each in divisions if not views.why_not(event, each)] or divisions
        asked = [views.ask(event, each) for each in divisions]
    games = views.GAMES_FOR_A_COMMAND // len(asked)
    found = [each.answer(games, simulations) for each in asked]
    if as_json:
        print_json({"divisions": [_as_json(event, each) for each in found]})
        return
    for each in found:
        _print(event, each)


def _print(event: Event, chances: views.Chances) -> None:
    name = event.names.full_label
    for table in chances.tables:
        if title := chances.title_of(table):
            print(title)
        rows = ((row.rank, name(row.id), row.total, *table.cells(row)) for row in table.hopeful)
        print_table(["Rank", "Name", "So far", *table.headings], rows, left="Name")
        print()
    for id, need in chances.needs.items():
        print(f"{name(id)}: {need}")
    if chances.needs:
        print(f"That assumes that no game is won by more than {chances.margin}.")
    print(f"From {chances.finishes:,} simulated finishes. Anyone not listed has less than 1%.")


def _as_json(event: Event, chances: views.Chances) -> dict[str, object]:
    def rows(table: views.Table) -> list[dict[str, object]]:
        return [
            {
                "number": row.number,
                "name": event.names.full_label(row.id),
                "places": row.places,
                "needs": chances.needs.get(row.id),
            }
            for row in table.rows
        ]

    overall, *classes = chances.tables
    return {
        "name": chances.division,
        "simulations": chances.finishes,
        "chances": rows(overall),
        "classes": [{"name": each.prize_class, "chances": rows(each)} for each in classes],
    }
