"""Commands on who is here, and on a club night's games."""

from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import EventPath, Name, find, find_both, report
from tilehall.errors import Refusal
from tilehall.event.absences.actions import check_in
from tilehall.event.night import actions as night
from tilehall.store.event_file import EventFile

commands = Typer()

Names = Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Names or entry numbers.")]
Everyone = Annotated[bool, Option("--all", help="Everyone who is entered.")]


@commands.command(epilog='Example: tilehall here tuesday.tilehall "Ann Able" "Bo Baker"')
def here(path: EventPath, names: Names = None, everyone: Everyone = False) -> None:
    """Say who has arrived, so that they are paired."""
    _mark(EventFile(path), names, everyone, is_here=True)


@commands.command(epilog='Example: tilehall gone tuesday.tilehall "Ann Able"')
def gone(path: EventPath, names: Names = None, everyone: Everyone = False) -> None:
    """Say who is not here, or has gone home. Their games stay."""
    _mark(EventFile(path), names, everyone, is_here=False)


def _mark(file: EventFile, names: list[str] | None, everyone: bool, is_here: bool) -> None:
    if bool(names) == everyone:
        raise Refusal("Give one or more names, or else --all.")
    report(check_in(file, is_here, *(find(file, name) for name in names or ())))


@commands.command(epilog='Example: tilehall call-off tuesday.tilehall "Ann Able" "Bo Baker"')
def call_off(path: EventPath, name: Name, other: Name) -> None:
    """On a night, take away a seated game that will not be finished."""
    file = EventFile(path)
    report(night.call_off(file, None, find_both(file, name, other), sure=True))
