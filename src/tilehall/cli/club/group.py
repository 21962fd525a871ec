"""What the commands on a club share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import note
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.naming import find_member
from tilehall.prose import count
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

_MOST_TROUBLES = 3


def open_club(path: Path) -> ClubFile:
    """Open a club, once it has caught up with its nights' events."""
    file = ClubFile(path)
    troubles = list(catch_up(file).values())
    for trouble in troubles[-_MOST_TROUBLES:]:
        note(trouble)
    if more := troubles[:-_MOST_TROUBLES]:
        note(f"The files of {count(len(more), 'more night')} cannot be followed either.")
    return file


def find(file: ClubFile, name: str) -> int:
    with file.reading() as club:
        return find_member(club, name).id
