"""The command for byes that are asked for in advance."""

from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import (
    AsJson,
    Division,
    EventPath,
    find,
    print_json,
    print_table,
    report,
)
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.facts import Worth
from tilehall.event.absences.requests import read_rounds
from tilehall.event.absences.views import requested_byes
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog='Example: tilehall byes spring.tilehall "Ann Able" 1-2 --worth half')
def byes(
    path: EventPath,
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A player's name or entry number.")
    ] = None,
    rounds: Annotated[
        list[str] | None, Argument(metavar="[ROUNDS]...", help="To miss, as 3 or 1-2.")
    ] = None,
    worth: Annotated[
        Worth | None,
        Option(help="Of each round. By default a loss, or where points decide, nothing."),
    ] = None,
    cancel: Annotated[
        bool, Option("--cancel", help="Pair them after all: by default, in every round.")
    ] = False,
    division: Division = None,
    as_json: AsJson = False,
) -> None:
    """Leave a player out of rounds to come, or with no rounds, list the byes asked for."""
    file, numbers = EventFile(path), read_rounds(" ".join(rounds or ()))
    player = find(file, name, division) if name else None
    if not (numbers or worth or cancel):
        _list(file, player, division, as_json)
    elif not player:
        raise Refusal("Say whose byes: give a player's name after the event.")
    elif cancel:
        report(absences.cancel_byes(file, player, numbers))
    else:
        with file.reading() as event:
            usual: Worth = "loss" if event.plan.ranked_by.bye_is_a_win else "nothing"
        report(absences.request_byes(file, player, numbers, worth or usual))


def _list(file: EventFile, player: int | None, division: str | None, as_json: bool) -> None:
    with file.reading() as event:
        only = event.players.only(division)
        rows = [
            (bye.round, each.division, each.number, event.names.full_label(each.id), bye.worth)
            for bye in requested_byes(event, player)
            if only in (None, (each := event.players.get(bye.player)).division)
        ]
    keys = ("round", "division", "number", "name", "worth")
    if as_json:
        print_json({"byes": [dict(zip(keys, row, strict=True)) for row in rows]})
    elif rows:
        print_table([key.title() for key in keys], rows, left="Division Name Worth")
    else:
        print("No bye is asked for in a round to come.")
