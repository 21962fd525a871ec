"""Commands on an event as a whole."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from tilehall.actions import events
from tilehall.actions.words import WordsChoice
from tilehall.cli.terminal import (
    AsJson,
    EventPath,
    print_json,
    print_table,
    read,
    report,
    word_list,
)
from tilehall.errors import Refusal
from tilehall.prose import count, listing, quoted
from tilehall.store.database import is_event_file
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder
from tilehall.views import history as log
from tilehall.views.exports import EXPORTS, is_replaceable

commands = Typer()

_EXPORTS = (*EXPORTS, "site")

Title = Annotated[str | None, Option(help="The event's name.")]
Words = Annotated[
    str | None,
    Option(
        metavar="book|open|LIST", help="What judges a challenge: the book, the open list or yours."
    ),
]
Rounds = Annotated[int | None, Option(help="How many rounds.")]


@commands.command(epilog="Example: tilehall new spring.tilehall --format library")
def new(
    path: EventPath,
    format: Annotated[str, Option(help="The kind of event.")] = "library",
    rounds: Rounds = None,
    seed: Annotated[int | None, Option(help="Makes the draws repeatable.")] = None,
    title: Title = None,
    words: Words = None,
) -> None:
    """Create an event. Never overwrites a file."""
    file = events.create(
        path, format.lower(), title or path.stem[:100], rounds, seed, _choice(words)
    )
    with file.reading() as event:
        print(f"Created {path}. {log.judging(event.dictionary)}")


@commands.command("set", epilog="Example: tilehall set spring.tilehall --prize '$50' --prize '$25'")
def replan(
    path: EventPath,
    title: Title = None,
    rounds: Rounds = None,
    minutes: Annotated[int | None, Option(help="How long a round lasts.")] = None,
    prize: Annotated[list[str] | None, Option(help="Once for each place, from first.")] = None,
) -> None:
    """Change the event's name, rounds, round length or prizes."""
    report(events.replan(EventFile(path), title, rounds, minutes, prize))


@commands.command(epilog="Example: tilehall words spring.tilehall --use open --refuse 'OK EW'")
def words(
    path: EventPath,
    use: Words = None,
    book: Annotated[str | None, Option(help="The printed dictionary's title.")] = None,
    allow: Annotated[str | None, Option(help="All the words to allow as well.")] = None,
    refuse: Annotated[str | None, Option(help="All the words to refuse.")] = None,
) -> None:
    """Show or change what judges a challenge."""
    file, choice = EventFile(path), _choice(use or (book and "book"))
    events.choose_words(file, choice._replace(book=book, allow=allow, refuse=refuse))
    with file.reading() as event:
        print(log.judging(event.dictionary))


def _choice(words: str | None) -> WordsChoice:
    if not words:
        return WordsChoice()
    if words in ("book", "open"):
        return WordsChoice("book" if words == "book" else "open")
    return WordsChoice("own", own=word_list(Path(words)))


@commands.command(epilog="Example: tilehall history spring.tilehall")
def history(path: EventPath, as_json: AsJson = False) -> None:
    """Show everything that has been done, oldest first."""
    with EventFile(path).reading() as event:
        lines = log.history(event)
    if as_json:
        entries = [
            {
                "entry": line.number,
                "at": line.at.astimezone().isoformat(timespec="seconds"),
                "text": line.text,
                "undone": bool(line.undone_by),
            }
            for line in lines
        ]
        print_json({"history": entries})
        return
    rows = (
        (line.number, f"{line.at:%Y-%m-%d %H:%M}", "(undone) " * bool(line.undone_by) + line.text)
        for line in lines
    )
    print_table(["Entry", "When", "What"], rows, left="When What")


@commands.command(epilog="Example: tilehall undo spring.tilehall 12")
def undo(
    path: EventPath,
    entry: Annotated[int | None, Argument(help="Its number in the history.")] = None,
) -> None:
    """Take back the latest entry of the history, or the one given."""
    report(events.undo(EventFile(path), entry))


@commands.command(epilog="Example: tilehall export spring.tilehall xlsx results.xlsx")
def export(
    path: EventPath,
    kind: Annotated[str, Argument(metavar="|".join(_EXPORTS))],
    out: Annotated[
        Path, Argument(metavar="OUT", help="The file to write, or a folder for a site.")
    ],
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace a file that is not an export.")
    ] = False,
) -> None:
    """Write the results as CSV, for Excel, or as pages for a website."""
    if kind.lower() == "site":
        _export_site(EventFile(path), out, overwrite)
        return
    if kind.lower() not in EXPORTS:
        raise Refusal(f"There is no export to {quoted(kind)}: choose {listing(_EXPORTS, 'or')}.")
    if is_event_file(out):
        raise Refusal(f"{out} is an event, which would be lost: export to another name.")
    if out.suffix.lower().lstrip(".") in EXPORTS.keys() - {kind.lower()}:
        raise Refusal(f"{out.name} would not open as {kind}: end its name in .{kind}.")
    if out.is_file() and not overwrite and not is_replaceable(read(out)):
        raise Refusal(
            f"{out} holds something else: choose another name, or replace it.", "overwrite"
        )
    with EventFile(path).reading() as event:
        out.write_bytes(EXPORTS[kind.lower()](event))
    print(f"Wrote {out}.")


def _export_site(file: EventFile, folder: Path, overwrite: bool) -> None:
    from tilehall.printing import site  # no other command should wait for its templates

    with file.reading() as event:
        pages = {folder / name: text for name, text in site.pages(event).items()}
    for page in pages:
        if page.exists() and not overwrite and not site.is_ours(page):
            raise Refusal(
                f"{page} is another page: choose another folder, or replace it.", "overwrite"
            )
    make_folder(folder)
    for page, text in pages.items():
        page.write_text(text, encoding="utf-8")
    print(f"Wrote {count(len(pages), 'page')} to {folder}.")
