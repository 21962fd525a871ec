"""Entering results."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperCommand

from tilehall.cli import sheets
from tilehall.cli.terminal import Division, EventPath, RoundNumber, find, read, report
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.base_fact import MOST_AT_A_TABLE
from tilehall.event.night.actions import meeting
from tilehall.event.players.lookup import find_players
from tilehall.event.results import actions as results
from tilehall.event.results import records
from tilehall.event.results.slips import Slip
from tilehall.event.sheets.result_tables import read_results
from tilehall.prose import quoted
from tilehall.store.event_file import EventFile

commands = Typer()

_PER_SIDE = ("--left", "--overtime", "--bingos", "--best")


class _WithValuesPerSide(TyperCommand):
    """Lets an option take a value for each of two, three or four players, as --left - QI E."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread, rest = [], list(args)
        while rest:
            if (word := rest.pop(0)) in _PER_SIDE and rest:
                run = list(takewhile(lambda each: not each.startswith("--"), rest))
                values = run if len(run) <= MOST_AT_A_TABLE else run[:2]
                spread += [each for value in values or [""] for each in (word, value)]
                del rest[: len(values)]
            else:
                spread.append(word)
        return super().parse_args(ctx, spread)


@commands.command(
    epilog='Example: tilehall result spring.tilehall "Ann Able" 350 "Bo Baker" 24+31+250',
    cls=_WithValuesPerSide,
    context_settings={"ignore_unknown_options": True},  # a score may be below zero
)
def result(
    path: EventPath,
    words: Annotated[list[str] | None, Argument(metavar="[NAME SCORE NAME SCORE]...")] = None,
    round: RoundNumber = None,
    division: Division = None,
    left: Annotated[
        list[str] | None,
        Option(metavar="TILES TILES", help="Racks still to count, with - for who went out."),
    ] = None,
    overtime: Annotated[
        list[str] | None, Option(metavar="M:SS M:SS", help="Each side's time over, or 0.")
    ] = None,
    resigned: Annotated[str | None, Option(metavar="NAME", help="Who resigned.")] = None,
    bingos: Annotated[
        list[str] | None, Option(metavar="N N", help="How many bingos each side played.")
    ] = None,
    best: Annotated[
        list[str] | None,
        Option(metavar="PLAY PLAY", help='Each side\'s best word, as "QUARTZ 86", or - for none.'),
    ] = None,
    table: Annotated[
        Path | None, Option("--file", help="Many results: player, score, opponent, opponent score.")
    ] = None,
    record: Annotated[
        Path | None, Option(help="A GCG record. One NAME may say who its first player is.")
    ] = None,
    corrected: Annotated[
        bool, Option("--corrected", help="Count the record's recomputed scores.")
    ] = False,
    correct: Annotated[
        bool, Option("--correct", help="On a night, correct these two's latest game.")
    ] = False,
    game: Annotated[
        int | None, Option(help="On a night, correct this one of their games, counted from 1.")
    ] = None,
    column: sheets.Columns = None,
    encoding: sheets.Encoding = "",
    tab: sheets.Tab = "",
) -> None:
    """Record a game of the current round, or correct one. On a night, record a new game."""
    file, words = EventFile(path), words or []
    for word in words:
        if word.startswith("--"):
            raise Refusal(f"There is no option {quoted(word)}; --help has an example.")
    correct = correct or game is not None
    typed = correct or left or resigned or overtime or bingos or best
    if table and not (words or record or typed):
        sheet = read_results(read(table), sheets.choices(column, encoding, tab))
        report(results.enter_many(file, round, sheets.rows_of(sheet), division))
        sheets.say_what_was_left(sheet)
    elif record and len(words) < 2 and not (table or typed):
        report(_from_record(file, round, record, words, corrected))
    elif len(words) in (4, 6, 8) and not words[1][:1].isalpha() and not (table or record):
        with file.reading() as event:
            players = find_players(event, words[::2], division)
        for option, given in zip(_PER_SIDE, (left, overtime, bingos, best), strict=True):
            if given and len(given) != len(players):
                raise Refusal(f"Give {option} one value for each of the {len(players)} players.")
        slip = Slip(tuple(words[1::2]), overtime=tuple(overtime or ("", "")))
        slip = slip._replace(bingos=tuple(bingos or ()), best=tuple(best or ()))
        if left:
            racks = tuple(rack.strip("-") for rack in left)
            out = racks.index("") if "" in racks else None
            slip = slip._replace(racks=racks, went_out=out, nobody_out=out is None)
        if resigned:
            if (who := find(file, resigned, division)) not in players:
                raise Refusal(f"{resigned} is not at this table: say which of them resigned.")
            slip = slip._replace(resigned=players.index(who))
        if correct:
            with file.reading() as event:
                round = meeting(event, players, game).round
        report(results.enter(file, round, players, slip, sure=True))
    else:
        raise Refusal("Give NAME SCORE NAME SCORE, with names in quotes, or --file, or --record.")


def _from_record(
    file: EventFile, round: int | None, path: Path, names: list[str], corrected: bool
) -> Done:
    named = find(file, names[0]) if names else None
    with file.reading() as event:
        record = records.read_for(event, read(path), named)
        first = named or results.first_player(event, round, record)
    if first is None:
        name = quoted(record.players[0].name)
        raise Refusal(
            f"The record's names fit no table: add the NAME of the player it calls {name}."
        )
    return results.enter_record(file, round, record, first, corrected)
