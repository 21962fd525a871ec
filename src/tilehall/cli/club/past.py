"""The command that adds files to a club."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tilehall.cli import sheets
from tilehall.cli.club.group import ClubPath, club_commands, open_club
from tilehall.cli.terminal import note, print_table, read
from tilehall.club.past.dates import ORDERS, Order, TwoWays, read_date
from tilehall.errors import Refusal
from tilehall.event.sheets.layout import Choices
from tilehall.prose import listing, quoted
from tilehall.store.database import is_event_file

if TYPE_CHECKING:
    from tilehall.club.actions.arrivals import Arrival
    from tilehall.club.past.report import Report

_MOST_NAMED = 20


@club_commands.command(epilog="Example: tilehall club add tuesday.tilehall old-results.xlsx")
def add(
    path: ClubPath,
    files: Annotated[
        list[Path], Argument(metavar="FILE...", help="Events, tsh or TOU files, or spreadsheets.")
    ],
    day: Annotated[
        str | None, Option("--date", help="Of an event, or of a sheet's rows that have none.")
    ] = None,
    dates: Annotated[
        str | None, Option(help="For dates such as 3/4/2026: day-first or month-first.")
    ] = None,
    preview: Annotated[
        bool, Option("--preview", help="Show who each name is, and change nothing.")
    ] = False,
    match: Annotated[
        list[str] | None,
        Option(metavar="NAME=MEMBER", help='As "A. Able=Ann Able" or "Bo=new". May be repeated.'),
    ] = None,
    guests: Annotated[bool, Option("--guests", help="Take new names as guests.")] = False,
    children: Annotated[bool, Option("--children", help="Everyone in it is a child.")] = False,
    members: Annotated[bool, Option("--members", help="It is a list of members.")] = False,
    separate: Annotated[
        bool, Option("--separate", help="Count its games even if the club has the same.")
    ] = False,
    column: sheets.Columns = None,
    encoding: sheets.Encoding = "",
    tab: sheets.Tab = "",
) -> None:
    """Add the games in some files. Whatever the club has already counts once."""
    from tilehall.club.actions import adding  # few commands need the readers

    file, choices = open_club(path), sheets.choices(column, encoding, tab)
    when, order = None if day is None else read_date(day), _order(dates)
    wishes = adding.Wishes(_answers(match or []), guests, children, separate)
    arrivals = [_named(each, when, order, choices, members) for each in files]
    if preview:
        reports = adding.preview(file, arrivals, wishes)
    else:
        done, reports = adding.add(file, arrivals, wishes)
    for report in reports:
        _show(report, preview)
    if any(report.doubtful for report in reports):
        again = "" if preview else "undo this and "
        note(f'If a name is somebody else\'s, {again}use --match "NAME=MEMBER", or merge the two.')
    if preview or not done.entry:
        print("Nothing has changed.")


def _named(
    path: Path, day: date | None, order: Order | None, choices: Choices, members: bool
) -> "Arrival":
    """Read a file, and name it in any refusal, since there may be several."""
    try:
        return _read(path, day, order, choices, members)
    except TwoWays as doubt:
        options = (f"--dates {ORDERS[each].replace(' ', '-')}" for each in doubt.ways)
        raise Refusal(f"{path.name}: {str(doubt)[:-1]}, with {listing(options, 'or')}.") from doubt
    except Refusal as refusal:
        if path.name in str(refusal):
            raise
        raise Refusal(f"{path.name}: {refusal}", refusal.field) from refusal


def _read(
    path: Path, day: date | None, order: Order | None, choices: Choices, members: bool
) -> "Arrival":
    from tilehall.club.actions import arrivals
    from tilehall.club.past.spreadsheets import EXPECTED, Results
    from tilehall.event.interchange.actions.importing import files_at
    from tilehall.event.interchange.reading import is_an_event
    from tilehall.event.sheets.roster import read_roster

    if members:
        sheets.rows_of(roster := read_roster(read(path), True, choices))
        sheets.say_what_was_left(roster)
        return arrivals.members(path.name, roster)
    if is_event_file(path):
        return arrivals.our_event(path, day)
    if path.is_dir() or is_an_event(path.name, data := read(path)):
        return arrivals.other_event(path.name, files_at(path), day)
    sheets.rows_of(sheet := Results(data, choices).read(day, order))
    sheets.say_what_was_left(sheet, EXPECTED)
    if day and not sheet.day_used:
        note(f"{path.name} has dates of its own, so --date is not used for it.")
    return arrivals.results(path.name, sheet)


def _order(typed: str | None) -> Order | None:
    if typed is None:
        return None
    for order, words in ORDERS.items():
        if typed.lower().replace("-", " ") in (order, words, words.split()[0]):
            return order
    raise Refusal(f"Dates cannot be {quoted(typed)}: say day-first, month-first or year-first.")


def _answers(typed: list[str]) -> dict[str, str]:
    parts = [each.partition("=") for each in typed]
    for each, (name, _, member) in zip(typed, parts, strict=True):
        if not (name.strip() and member.strip()):
            raise Refusal(f'Write --match as "NAME=MEMBER" or "NAME=new", not as {quoted(each)}.')
    return {name.strip(): member.strip() for name, _, member in parts}


def _show(report: "Report", names: bool) -> None:
    print(report.summary)
    if names and report.names:
        rows = (
            (
                each.label,
                each.games,
                "new" if each.new else each.member,
                listing(each.suggestions, "or") if each.new else "",
            )
            for each in report.names
        )
        print_table(["Name", "Games", "Member", "Perhaps"], rows, left="Name Member Perhaps")
    elif report.newcomers:
        print(f"New: {listing((each.member for each in report.newcomers), most=_MOST_NAMED)}.")
    for sentence in report.remarks + ([] if names else report.doubts):
        note(sentence)
