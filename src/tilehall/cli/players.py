"""Commands on players."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.actions import erasing, players, rulings
from tilehall.cli.terminal import (
    AsJson,
    EventPath,
    Name,
    RoundNumber,
    find,
    note,
    print_json,
    print_table,
    read,
    report,
)
from tilehall.errors import Question, Refusal
from tilehall.prose import listing, quoted
from tilehall.store.event_file import EventFile
from tilehall.tournament.erasure import everyone_named
from tilehall.tournament.names import fold
from tilehall.views import players as views

commands = Typer()

Reason = Annotated[str, Option(help="Kept in the history, and never exported.")]


@commands.command(epilog="Example: tilehall add spring.tilehall sign-up.xlsx")
def add(
    path: EventPath,
    roster: Annotated[Path | None, Argument(metavar="[ROSTER]", help="The sign-up sheet.")] = None,
    name: Annotated[list[str] | None, Option(help="A player to add. May be repeated.")] = None,
    stand_in: Annotated[str | None, Option(help="Someone to make up an odd number.")] = None,
    namesakes: Annotated[
        bool, Option("--namesakes", help="Add names that are already entered, too.")
    ] = False,
) -> None:
    """Enter players from a text, CSV or spreadsheet file, or by name."""
    from tilehall.formats.roster import read_roster  # its libraries would slow other commands

    file = EventFile(path)
    if bool(roster or name) == bool(stand_in):
        raise Refusal("Give a roster or --name for players, or else --stand-in.")
    if stand_in:
        report(players.add_stand_in(file, stand_in, sure=True))
        return
    if roster and not roster.exists():
        raise Refusal(
            f"There is no file at {roster}: check the path, or use --name for one player."
        )
    names, left_out = read_roster(read(roster)) if roster else ([], [])
    with file.reading() as event:
        found = views.candidates(event, names + (name or []))
    new = [each.name for each in found if namesakes or not each.entered]
    report(players.add(file, new, sure=True))
    if len(new) > 4:  # more than that sentence has room for, and a sheet may hold surprises
        print("\n".join(f"  {name}" for name in new))
    if len(new) < len(found):
        entered = listing(each.name for each in found if each.entered)
        note(f"Already entered, so not added again (use --namesakes for that): {entered}.")
    if left_out:
        note(f"Not read as names: {listing(f'line {r.line} {quoted(str(r))}' for r in left_out)}.")


@commands.command("players", epilog="Example: tilehall players spring.tilehall")
def list_players(path: EventPath, as_json: AsJson = False) -> None:
    """List the players with their entry numbers."""
    with EventFile(path).reading() as event:
        rows = [
            (each.number, each.label, each.status or ("" if each.here else "not here"))
            for each in views.players(event)
        ]
    if as_json:
        keys = ("number", "name", "status")
        print_json({"players": [dict(zip(keys, row, strict=True)) for row in rows]})
    else:
        print_table(["Number", "Name", "Status"], rows, left="Name Status")


@commands.command(epilog='Example: tilehall rename spring.tilehall 7 "Ann Able"')
def rename(path: EventPath, name: Name, new_name: str) -> None:
    """Change a player's name."""
    file = EventFile(path)
    report(players.rename(file, find(file, name), new_name, sure=True))


@commands.command(epilog='Example: tilehall remove spring.tilehall "Ann Able"')
def remove(path: EventPath, name: Name) -> None:
    """Take out a player who has not been paired."""
    file = EventFile(path)
    report(players.remove(file, find(file, name)))


@commands.command(epilog='Example: tilehall withdraw spring.tilehall "Ann Able"')
def withdraw(
    path: EventPath,
    name: Name,
    forfeit: Annotated[bool, Option(help="Forfeit a game that has no result yet.")] = True,
) -> None:
    """Leave a player out of later rounds. Their earlier games stay."""
    file = EventFile(path)
    report(players.withdraw(file, find(file, name), forfeit))


@commands.command(epilog='Example: tilehall forfeit spring.tilehall "Ann Able"')
def forfeit(
    path: EventPath,
    name: Name,
    round: RoundNumber = None,
    reason: Reason = "",
    replace: Annotated[bool, Option("--replace", help="Even if the game has a result.")] = False,
) -> None:
    """Score a player's game as 0, and give the opponent a bye."""
    file = EventFile(path)
    try:
        report(rulings.forfeit(file, find(file, name), round, reason, sure=replace))
    except Question as question:
        raise Refusal("That game has its result: add --replace to forfeit it.") from question


@commands.command(epilog='Example: tilehall warn spring.tilehall "Ann Able" --reason "phone rang"')
def warn(path: EventPath, name: Name, reason: Reason = "") -> None:
    """Record a warning."""
    file = EventFile(path)
    report(rulings.warn(file, find(file, name), reason))


@commands.command(
    epilog='Example: tilehall penalty spring.tilehall "Ann Able" 25',
    context_settings={"ignore_unknown_options": True},
)
def penalty(path: EventPath, name: Name, points: int, reason: Reason = "") -> None:
    """Take points off a player's total."""
    file = EventFile(path)
    report(rulings.penalise(file, find(file, name), points, reason))


@commands.command(epilog='Example: tilehall eject spring.tilehall "Ann Able" --reason cheating')
def eject(path: EventPath, name: Name, reason: Reason = "") -> None:
    """Put a player out of the event and its prizes."""
    file = EventFile(path)
    report(rulings.eject(file, find(file, name), reason))


@commands.command(epilog='Example: tilehall erase spring.tilehall "Ann Able" --yes')
def erase(
    path: EventPath,
    name: Name,
    yes: Annotated[bool, Option("--yes", help="Confirm it: there is no undo.")] = False,
) -> None:
    """Take a person's name, code and contact out of the event and its backups. Scores stay."""
    file = EventFile(path)
    with file.reading() as event:
        gone = fold(name) in map(fold, everyone_named(event))
    try:
        report(erasing.erase(file, name if gone else find(file, name), yes))
    except Question as question:
        raise Refusal(str(question).removesuffix(" Go ahead?"), "yes") from question
