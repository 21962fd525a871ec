"""What the commands share: their arguments, and the way they print."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tilehall.event.base_fact import Pair
from tilehall.event.players.lookup import find_pair, find_player
from tilehall.rules.tiles import ENGLISH, SHIPPED, TileSet, read_tile_set, tile_set_named
from tilehall.store.event_file import EventFile
from tilehall.words.word_list import WordList

if TYPE_CHECKING:  # slow to import, and commands that only read do not need it
    from tilehall.event.action import Done

EventPath = Annotated[Path, Argument(metavar="EVENT", help="The event file.")]
Name = Annotated[str, Argument(metavar="NAME", help="A player's name or entry number.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Division = Annotated[str | None, Option(help="Where the event has several.")]
TileSetOption = Annotated[
    str | None,
    Option("--tile-set", metavar="NAME|FILE", help=f"{', '.join(SHIPPED)}, or a file of your own."),
]
RoundNumber = Annotated[int | None, Option("--round", help="By default, the current round.")]

_MOST_BYTES = 101_000_000  # above every reader's own limit, so that the reader names it
_SLOW_BYTES = 3_000_000  # a word list that takes about a second


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def tile_set(typed: str | None) -> TileSet | None:
    """Return the set for --tile-set, if one is given."""
    if typed is None:
        return None
    if typed.lower() in SHIPPED or not (path := Path(typed)).is_file():
        return tile_set_named(typed)
    return read_tile_set(read(path), path.stem)


def word_list(path: Path, tiles: TileSet = ENGLISH) -> WordList:
    """Read a list, and say what was left out of it."""
    from tilehall.words.reading import read_word_list  # few commands need its patterns

    data = read(path)
    if len(data) < _SLOW_BYTES:
        words = read_word_list(data, path.name, tiles)
    else:
        with progress_bar(f"Reading {path.name}", 1) as advance:
            words = read_word_list(data, path.name, tiles, advance)
    if words.left_out:
        note(words.left_out)
    return words


@contextmanager
def progress_bar(doing: str, total: int | None = None) -> Iterator[Callable[[float], object]]:
    """Show a progress bar on standard error while a job runs, if that is a terminal."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(escape(doing), total=total)
        yield lambda done: progress.advance(task, done)


def find(file: EventFile, name: str, division: str | None = None) -> int:
    with file.reading() as event:
        return find_player(event, name, division)


def find_both(file: EventFile, name: str, other: str, division: str | None = None) -> Pair:
    with file.reading() as event:
        return find_pair(event, name, other, division)


def note(text: str) -> None:
    """Print to standard error, so that it stays out of piped output."""
    print(text, file=sys.stderr)


def report(done: "Done") -> None:
    print(done.message)
    for notice in done.notices:
        note(notice)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], left: str) -> None:
    """Print a table, aligned right but for the columns in `left`. No line is cut, for pipes."""
    columns = zip(headings, *rows, strict=True)
    padded = [_aligned(column, column[0] in left.split()) for column in columns]
    print("\n".join("  ".join(cells).rstrip() for cells in zip(*padded, strict=True)))


def _aligned(column: Sequence[object], left: bool) -> list[str]:
    """Pad the cells of a column to one width on the screen, where some characters take two."""
    cells = ["" if cell is None else str(cell) for cell in column]
    pad = str.ljust if left else str.rjust
    if all(map(str.isascii, cells)):
        width = max(map(len, cells))
        return [pad(cell, width) for cell in cells]
    from rich.cells import cell_len  # slow to import, and to ask

    lengths = [len(cell) if cell.isascii() else cell_len(cell) for cell in cells]
    width = max(lengths)
    return [pad(cell, len(cell) + width - own) for cell, own in zip(cells, lengths, strict=True)]
