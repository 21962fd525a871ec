"""The options and notes that every command which reads a sheet shares."""

from collections.abc import Collection
from typing import Annotated, Any, TypeVar

from typer import Option

from tilehall.cli.terminal import note
from tilehall.errors import Refusal
from tilehall.event.sheets.layout import LEAVE_OUT, Choices, Reading, letter
from tilehall.event.sheets.views import preview as views
from tilehall.prose import count, listing, quoted

T = TypeVar("T")

Columns = Annotated[
    list[str] | None,
    Option(
        metavar="HEADING=ROLE",
        help='What a column holds, as "Elo=rating", "B=name" or "3=leave out". May be repeated.',
    ),
]
Encoding = Annotated[str, Option(help="Of a text file, as cp1251 or mac-roman.")]
Tab = Annotated[str, Option(help="Of a workbook that has several.")]

_MOST_QUERIES = 20


def choices(columns: list[str] | None, encoding: str, tab: str) -> Choices:
    parts = [each.rpartition("=") for each in columns or ()]
    for key, _, role in parts:
        if not key.strip():
            raise Refusal(f'Write --column as "HEADING=ROLE", not as {quoted(role)}.')
    return Choices([(key.strip(), role) for key, _, role in parts], encoding, tab)


def rows_of(sheet: Reading[T]) -> list[T]:
    """Return the rows that were read, or refuse and name the option that would settle it."""
    try:
        rows = list(sheet)
    except Refusal as refusal:
        if refusal.field in ("encoding", "tab"):
            raise Refusal(f"{refusal} Use --{refusal.field}.") from refusal
        if (
            refusal.field in ("date", "dates")
            or not sheet.roles
            or (len(sheet.roles) == 1 and not sheet.problem)
        ):
            raise
        guess = (f"{letter(at)} as {role}" for at, role in sheet.roles.items() if role != LEAVE_OUT)
        raise Refusal(
            f"{refusal} Its columns are {listing(map(sheet.title, sheet.roles), most=20)}, and it "
            f'read {listing(guess, most=20) or "none"}. To change that, use --column "HEADING=ROLE"'
            f" with {listing((*sheet.kind.roles, LEAVE_OUT), 'or', most=30)}."
        ) from refusal
    if not rows:
        say_what_was_left(sheet)
        raise Refusal("Every row of the file was left out, so there is nothing to enter.")
    return rows


def say_what_was_left(sheet: Reading[Any], but: Collection[str] = ()) -> None:
    """Note what was left out or is doubtful, `but` for the rows left out for some reasons."""
    for sentence in views.columns_and_tabs_left_out(sheet):
        note(sentence)
    for at, reason in views.rows_left_out(sheet):
        if reason not in but:
            note(f"Left out {views.line(sheet, at)}: {reason}.")
    queries = sorted(sheet.queries.items())
    for at, doubt in queries[:_MOST_QUERIES]:
        note(f"Check {views.line(sheet, at)}: {doubt}.")
    if more := queries[_MOST_QUERIES:]:
        note(f"Check {count(len(more), 'more line')}, from line {sheet.rows[more[0][0]].line}.")
