"""The command for age groups."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli import sheets
from tilehall.cli.terminal import AsJson, EventPath, note, print_json, print_table, read
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.groups import actions, views
from tilehall.event.sheets.teams import read_entrants
from tilehall.prose import listing
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog='Example: tilehall groups spring.tilehall "Under 12" 12-17 Adults --apart')
def groups(
    path: EventPath,
    names: Annotated[
        list[str] | None, Argument(metavar="[GROUP]...", help="The groups, youngest first.")
    ] = None,
    apart: Annotated[
        bool | None,
        Option("--apart/--together", help="As divisions, or in one field with their own prizes."),
    ] = None,
    remove: Annotated[bool, Option("--remove", help="Have no groups.")] = False,
    sheet: Annotated[
        Path | None, Option(help="Sort those who are entered, by the ages on a sign-up sheet.")
    ] = None,
    column: sheets.Columns = None,
    encoding: sheets.Encoding = "",
    tab: sheets.Tab = "",
    as_json: AsJson = False,
) -> None:
    """Show or set the age groups, each with its own prizes."""
    file = EventFile(path)
    changing = bool(names or remove or apart is not None)
    if (sheet and changing) or (names and remove):
        raise Refusal("Do one thing at a time: name the groups, or --remove them, or give --sheet.")
    with file.reading() as event:
        plan, suggested = event.plan, views.suggested_groups(event)
    if sheet:
        listed = read_entrants(read(sheet), plan, sheets.choices(column, encoding, tab))
        _say(actions.take_ages(file, sheets.rows_of(listed)))
    elif changing:
        _say(actions.form_groups(file, [] if remove else names or plan.groups or suggested, apart))
    with file.reading() as event:
        plan, members = event.plan, views.members(event)
    found = {name: [each.name for each in members if each.group == name] for name in plan.groups}
    if as_json:
        shown = [{"name": name, "players": own} for name, own in found.items()]
        print_json({"apart": plan.groups_apart, "groups": shown})
    elif found:
        rows = ((name, len(own), listing(own, most=6)) for name, own in found.items())
        print_table(["Group", "Size", "Who"], rows, left="Group Who")
    else:
        print("This event has no age groups.")


def _say(done: Done) -> None:
    for sentence in (done.message, *done.notices):
        note(sentence)
