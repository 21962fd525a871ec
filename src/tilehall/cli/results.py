"""Entering results."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli import sheets
from tilehall.cli.terminal import Division, EventPath, RoundNumber, find, find_both, read, report
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.sheets.result_tables import read_results
from tilehall.notation import gcg
from tilehall.prose import quoted
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(
    epilog='Example: tilehall result spring.tilehall "Ann Able" 350 "Bo Baker" 24+31+250',
    context_settings={"ignore_unknown_options": True},  # a score may be below zero
)
def result(
    path: EventPath,
    words: Annotated[list[str] | None, Argument(metavar="[NAME SCORE NAME SCORE]")] = None,
    round: RoundNumber = None,
    division: Division = None,
    left: Annotated[
        tuple[str, str] | None,
        Option(metavar="TILES TILES", help="Racks still to count, with - for who went out."),
    ] = None,
    overtime: Annotated[
        tuple[str, str] | None, Option(metavar="M:SS M:SS", help="Each side's time over, or 0.")
    ] = None,
    resigned: Annotated[str | None, Option(metavar="NAME", help="Who resigned.")] = None,
    bingos: Annotated[
        tuple[str, str] | None, Option(metavar="N N", help="How many bingos each side played.")
    ] = None,
    best: Annotated[
        tuple[str, str] | None,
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
    column: sheets.Columns = None,
    encoding: sheets.Encoding = "",
    tab: sheets.Tab = "",
) -> None:
    """Record a game of the current round, or correct one."""
    file, words = EventFile(path), words or []
    for word in words:
        if word.startswith("--"):
            raise Refusal(f"There is no option {quoted(word)}; --help has an example.")
    typed = left or resigned or overtime or bingos or best
    if table and not (words or record or typed):
        sheet = read_results(read(table), sheets.choices(column, encoding, tab))
        report(results.enter_many(file, round, sheets.rows_of(sheet), division))
        sheets.say_what_was_left(sheet)
    elif record and len(words) < 2 and not (table or typed):
        report(_from_record(file, round, record, words, corrected))
    elif len(words) == 4 and not words[1][:1].isalpha() and not (table or record):
        players = find_both(file, words[0], words[2], division)
        slip = Slip((words[1], words[3]), overtime=overtime or ("", ""))
        slip = slip._replace(bingos=bingos or (), best=best or ())
        if left:
            first, second = (rack.strip("-") for rack in left)
            out = (first, second).index("") if "" in (first, second) else None
            slip = slip._replace(racks=(first, second), went_out=out, nobody_out=out is None)
        if resigned:
            if (who := find(file, resigned, division)) not in players:
                raise Refusal(f"{resigned} is not one of these two: say which of them resigned.")
            slip = slip._replace(resigned=players.index(who))
        report(results.enter(file, round, players, slip, sure=True))
    else:
        raise Refusal("Give NAME SCORE NAME SCORE, with names in quotes, or --file, or --record.")


def _from_record(
    file: EventFile, round: int | None, path: Path, names: list[str], corrected: bool
) -> Done:
    record = gcg.read(read(path))
    with file.reading() as event:
        first = find(file, names[0]) if names else results.first_player(event, round, record)
    if first is None:
        name = quoted(record.players[0].name)
        raise Refusal(
            f"The record's names fit no table: add the NAME of the player it calls {name}."
        )
    return results.enter_record(file, round, record, first, corrected)
