"""Commands on what the results add up to."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import AsJson, Division, EventPath, Name, find, print_json, print_table
from tilehall.event.event import Event
from tilehall.event.standings.views import table as views
from tilehall.store.database import is_event_file
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall standings spring.tilehall --json")
def standings(
    path: Annotated[Path, Argument(metavar="FILE", help="An event, or a tsh or .TOU file.")],
    division: Division = None,
    crosstable: Annotated[bool, Option("--crosstable", help="Show every round.")] = False,
    after: Annotated[int | None, Option(help="As they were after this round.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the standings."""
    if path.exists() and path.suffix != ".tilehall" and not is_event_file(path):
        from tilehall.cli.interchange import foreign_event  # an event file should not wait for it

        _show(foreign_event(path), division, after, crosstable, as_json)
        return
    with EventFile(path).reading() as event:
        _show(event, division, after, crosstable, as_json)


@commands.command(epilog='Example: tilehall card spring.tilehall "Ann Able"')
def card(path: EventPath, name: Name, division: Division = None) -> None:
    """Show one player's scorecard."""
    file = EventFile(path)
    player = find(file, name, division)
    with file.reading() as event:
        print(event.names.full_label(player))
        worth = event.plan.ranked_by.worth_heading
        game = "Game" if event.plan.pace.has_rounds else "Result"
        rows = [
            (line.round, line.start, line.in_full, line.worth, line.so_far)
            for line in views.card(event, player)
        ]
    print_table([event.plan.pace.turn.title(), "Start", game, worth, "So far"], rows, left=game)
    if penalties := views.penalty_note(event, player):
        print(penalties)


def _show(
    event: Event, division: str | None, after: int | None, crosstable: bool, as_json: bool
) -> None:
    tables = views.every_division(event, division, after, cards=crosstable or as_json)
    if as_json:
        divisions = [
            {"name": each.division, "standings": [_as_json(event, row) for row in each.rows]}
            for each in tables
        ]
        schools = [each._asdict() for each in views.schools(event, after)]
        print_json({"divisions": divisions} | ({"schools": schools} if schools else {}))
        return
    for view in tables:
        if view.title:
            print(view.title)
        columns = view.crosstable() if crosstable else view.columns()
        names = [
            event.names.full_label(row.id) + (f" ({row.remark})" if row.remark else "")
            for row in view.rows
        ]
        rows = zip((row.place for row in view.rows), names, *columns.values(), strict=True)
        print_table(["Rank", "Name", *columns], rows, left="Name School")
        if view is tables[-1] and view.note:
            print(view.note)
        elif view.title:
            print()
    if not division and (table := views.school_table(event, after)):
        print()
        print_table(table[0], table[1:], left="School")


def _as_json(event: Event, row: views.Row) -> dict[str, object]:
    same = "wins losses spread points penalty status by_lot rating new_rating playoff"
    rounds = [{"round": line.round, "kind": line.kind, "points": line.points} for line in row.card]
    about = {"rank": row.rank, "number": row.number, "name": event.names.full_label(row.id)}
    more = {"school": event.players.get(row.id).profile.school, "rounds": rounds}
    return about | {key: getattr(row, key) for key in same.split()} | more
