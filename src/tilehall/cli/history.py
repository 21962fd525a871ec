"""The commands that show the history, undo an entry and restore a backup."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from tilehall.cli.terminal import AsJson, EventPath, print_json, print_table, report
from tilehall.club.actions import either
from tilehall.event.history.views import history_lines

commands = Typer()


@commands.command(epilog="Example: tilehall history spring.tilehall")
def history(path: EventPath, as_json: AsJson = False) -> None:
    """Show everything that has been done, oldest first."""
    with either.event_or_club(path).reading() as state:
        lines = history_lines(state, state.log, either.describe)
    if as_json:
        entries = [
            {
                "entry": line.number,
                "at": line.at.astimezone().isoformat(timespec="seconds"),
                "text": line.text,
                "undone": bool(line.undone_by),
            }
            for line in lines
        ]
        print_json({"history": entries})
        return
    rows = (
        (
            line.number,
            line.at.isoformat(" ", "minutes"),
            f"(undone) {line.text}" if line.undone_by else line.text,
        )
        for line in lines
    )
    print_table(["Entry", "When", "What"], rows, left="When What")


@commands.command(epilog="Example: tilehall undo spring.tilehall 12")
def undo(
    path: EventPath,
    entry: Annotated[int | None, Argument(help="Its number in the history.")] = None,
) -> None:
    """Take back the latest entry of the history, or the one given."""
    report(either.undo(either.event_or_club(path), entry))


@commands.command(epilog="Example: tilehall restore spring.tilehall")
def restore(
    path: EventPath,
    copy: Annotated[
        Path | None, Argument(metavar="[COPY]", help="By default, its newest sound backup.")
    ] = None,
) -> None:
    """Put a backup in the event's place, even if the event is damaged. Nothing is deleted."""
    print(either.restore(either.event_or_club(path), copy))
