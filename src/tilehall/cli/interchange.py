"""Commands that take an event from another program, or hand it on."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.cli.terminal import Division, EventPath, note, read
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.interchange.views.exports import EXPORTS, is_replaceable
from tilehall.event.interchange.views.notes import notes
from tilehall.event.pairing.views.draft import OPEN_ENDED
from tilehall.prose import count, listing, quoted
from tilehall.store.database import is_event_file
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder
from tilehall.store.site_folder import is_our_page
from tilehall.store.writing import write_files

commands = Typer()

_KINDS = (*EXPORTS, "tsh", "tou", "naspa", "site")


@commands.command("import", epilog="Example: tilehall import config.tsh spring.tilehall")
def import_event(
    source: Annotated[
        Path, Argument(metavar="FILE", help="tsh's folder, zip, config, archive or .t; or a .TOU.")
    ],
    path: EventPath,
    format: Annotated[str | None, Option(help="By default, as the file suggests.")] = None,
    rounds: Annotated[int | None, Option(help="How many there will be in all.")] = None,
) -> None:
    """Make an event from another program's files, to carry on from its next round."""
    from tilehall.event.interchange.actions.import_kind import assumed
    from tilehall.event.interchange.actions.importing import save

    event = foreign_event(source, format.lower() if format else format, rounds)
    save(event, path)
    if not format:
        note(f"{assumed(event.plan)} For another kind, import it with --format.")
    if event.plan.open_ended:
        note(OPEN_ENDED)
    players = count(len(event.players.entrants), "player")
    played = count(len(event.rounds.released), "round")
    if event.plan.rounds > len(event.rounds.released) and not event.plan.open_ended:
        played += f" of {event.plan.rounds}"
    print(
        f"Created {path}: {players}, {count(len(event.players.divisions), 'division')}, {played}."
    )


def foreign_event(source: Path, format: str | None = None, rounds: int | None = None) -> Event:
    """Read another program's file or folder as an event, and print the notes on it."""
    # Few commands need these readers.
    from tilehall.event.interchange.actions.importing import files_at, imported

    if is_event_file(source):
        raise Refusal(f"{source.name} is a Tilehall event already: use it as it is.")
    event = imported(files_at(source), format, rounds)
    for each in notes(event):
        note(each)
    return event


@commands.command(epilog="Example: tilehall export spring.tilehall xlsx results.xlsx")
def export(
    path: EventPath,
    kind: Annotated[str, Argument(metavar="|".join(_KINDS))],
    out: Annotated[
        Path, Argument(metavar="OUT", help="The file to write, or a folder for a site or for tsh.")
    ],
    division: Division = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace a file that may not be an earlier export.")
    ] = False,
) -> None:
    """Write the results for a spreadsheet, for tsh, for rating, or as pages for a website."""
    if (kind := kind.lower()) not in _KINDS:
        raise Refusal(f"There is no export to {quoted(kind)}: choose {listing(_KINDS, 'or')}.")
    check_destination(path, kind, out)
    with EventFile(path).reading() as event:
        files, notices = _files(event, kind, out, division)
    write_export(out, files, lambda old, new: overwrite or _replaceable(kind, old, new))
    for notice in notices:
        note(notice)


def check_destination(path: Path, kind: str, out: Path) -> None:
    """Refuse to export over a Tilehall file, or under the ending of another kind."""
    if (out.is_file() and is_event_file(out)) or out.suffix == path.suffix == ".tilehall":
        raise Refusal(f"{out} is an event, which would be lost: export to another name.")
    if out.suffix.lower().lstrip(".") in EXPORTS.keys() - {kind}:
        ending = {"naspa": ".txt", "site": "nothing"}.get(kind, f".{kind}")
        raise Refusal(f"{out.name} would not open as {kind}: end its name in {ending}.")


def write_export(
    out: Path, files: dict[Path, bytes], may_replace: Callable[[bytes, bytes], bool]
) -> None:
    for each, data in files.items():
        if each.is_file() and not may_replace(read(each), data):
            raise Refusal(
                f"{each} holds something else: choose another name, or replace it.", "overwrite"
            )
    if out not in files:
        make_folder(out)
    write_files(files)
    print(
        f"Wrote {out}."
        if len(files) == 1
        else f"Wrote {count(len(files), 'file')} to {min(files).parent}."
    )


def _files(
    event: Event, kind: str, out: Path, division: str | None
) -> tuple[dict[Path, bytes], list[str]]:
    """Return the files of an export by their paths, and the notices that go with them."""
    if kind in EXPORTS:
        return {out: EXPORTS[kind](event, division)}, []
    if kind == "site":
        from tilehall.printing import site  # no other command should wait for its templates

        return {out / name: text.encode() for name, text in site.pages(event).items()}, []

    from tilehall.event.interchange import tou, tsh
    from tilehall.event.interchange.views.crosstable import crosstable

    table = crosstable(event, division)
    if kind == "tsh" and (not out.suffix or out.is_dir() or out.name == tsh.CONFIG):
        folder = out.parent if out.name == tsh.CONFIG else out
        return {folder / name: data for name, data in tsh.write_folder(table).items()}, table.notes
    if kind == "tou":
        data = tou.write(table)
    elif kind == "naspa":
        data = tsh.write_naspa(table)
    elif out.suffix.lower() == ".t":
        data = tsh.write_division(table)
    elif out.suffix.lower() == ".zip":
        data = tsh.write_zipped(table)
    else:
        data = tsh.write_archive(table)
    return {out: data}, table.notes


def _replaceable(kind: str, old: bytes, new: bytes) -> bool:
    """Whether a file is empty, unchanged or an earlier export, and so may be written over.

    A .t or .TOU file may be the director's own, so it is never taken for an earlier export.
    """
    if kind == "site":
        return is_our_page(old)
    return old in (b"", new) or (kind in EXPORTS and is_replaceable(old))
