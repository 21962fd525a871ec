"""The commands that show the history, undo an entry and restore a backup."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from tilehall.cli.terminal import AsJson, EventPath, print_json, print_table, report
from tilehall.club import sentences as club_sentences
from tilehall.club.actions import history as club_actions
from tilehall.event.history import actions, views
from tilehall.store.club_file import ClubFile
from tilehall.store.database import is_club_file
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall history spring.tilehall")
def history(path: EventPath, as_json: AsJson = False) -> None:
    """Show everything that has been done, oldest first."""
    if is_club_file(path):
        with ClubFile(path).reading() as club:
            lines = views.history_lines(club, club.log, club_sentences.describe)
    else:
        with EventFile(path).reading() as event:
            lines = views.history(event)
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
    if is_club_file(path):
        report(club_actions.undo(ClubFile(path), entry))
    else:
        report(actions.undo(EventFile(path), entry))


@commands.command(epilog="Example: tilehall restore spring.tilehall")
def restore(
    path: EventPath,
    copy: Annotated[
        Path | None, Argument(metavar="[COPY]", help="By default, its newest sound backup.")
    ] = None,
) -> None:
    """Put a backup in the event's place, even if the event is damaged. Nothing is deleted."""
    if is_club_file(path):
        print(club_actions.restore(ClubFile(path), copy))
    else:
        print(actions.restore(EventFile(path), copy))
