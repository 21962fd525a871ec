"""Commands on pairings."""

from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.actions import rounds
from tilehall.cli.terminal import (
    AsJson,
    EventPath,
    Name,
    RoundNumber,
    find,
    note,
    print_json,
    print_table,
    report,
)
from tilehall.errors import Refusal
from tilehall.prose import quoted
from tilehall.store.event_file import EventFile
from tilehall.views.rounds import round_view

commands = Typer()


@commands.command(epilog="Example: tilehall pair spring.tilehall --draft")
def pair(
    path: EventPath,
    method: Annotated[str, Option(help="How to pair.")] = "lot",
    draft: Annotated[bool, Option("--draft", help="Draw, but do not release.")] = False,
    early: Annotated[bool, Option("--early", help="Even though results are missing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Pair the next round and release it. A draft that is waiting is released as it stands."""
    if method.lower() != "lot":
        raise Refusal(f"There is no pairing method {quoted(method)}: choose lot.")
    file = EventFile(path)
    if draft:
        rounds.draw(file, early)
    else:
        rounds.pair(file, early)
    pairings(path, None, as_json)


@commands.command(epilog="Example: tilehall pairings spring.tilehall --round 1")
def pairings(path: EventPath, round: RoundNumber = None, as_json: AsJson = False) -> None:
    """Show a round's tables, with their results so far."""
    with EventFile(path).reading() as event:
        view = round_view(event, max(len(event.rounds), 1) if round is None else round)
    for warning in view.warnings:
        note(warning)
    if as_json:
        games = [
            {
                "table": table.number,
                "players": [seat.name for seat in table.seats],
                "scores": [seat.score for seat in table.seats],
            }
            for table in view.tables
        ]
        byes = [seat.name for seat in view.byes]
        print_json({"round": view.number, "games": games, "byes": byes, "draft": not view.released})
        return
    print(f"Round {view.number}{'' if view.released else ', draft'}")
    rows = [(t.number, t.seats[0].name, t.seats[1].name, t.outcome) for t in view.tables]
    byes_rows = [("Bye", seat.name, "", "") for seat in view.byes]
    headings = ["Table", "Player", "Opponent", "Result"]
    print_table(headings, [*rows, *byes_rows], left="Player Opponent Result")


@commands.command(epilog='Example: tilehall swap spring.tilehall "Ann Able" "Bo Baker"')
def swap(path: EventPath, name: Name, other: Name) -> None:
    """Have two players change places in the latest round. This also moves the bye."""
    file = EventFile(path)
    with file.reading() as event:
        latest = max(len(event.rounds), 1)
    report(rounds.swap(file, latest, (find(file, name), find(file, other))))


@commands.command(epilog="Example: tilehall make-up spring.tilehall")
def make_up(
    path: EventPath,
    names: Annotated[tuple[str, str] | None, Argument(metavar="[NAME NAME]")] = None,
) -> None:
    """Give a game to players who had a bye or missed a round: all who can meet, or two."""
    file = EventFile(path)
    report(rounds.seat(file, [(find(file, names[0]), find(file, names[1]))] if names else []))
