"""The command that creates an event."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from tilehall.cli.settings import Rounds, Title, Words, words_choice
from tilehall.cli.terminal import EventPath, note
from tilehall.errors import Refusal
from tilehall.event.start import actions as start
from tilehall.event.start.titles import next_title
from tilehall.prose import count
from tilehall.store.event_file import EventFile
from tilehall.words.dictionary import judging

commands = Typer()


@commands.command(epilog="Example: tilehall new spring.tilehall --format library")
def new(
    path: EventPath,
    format: Annotated[
        str | None, Option(help="library (the default), school, club or international.")
    ] = None,
    rounds: Rounds = None,
    seed: Annotated[int | None, Option(help="Makes the draws repeatable.")] = None,
    title: Title = None,
    words: Words = None,
    singles: Annotated[
        bool, Option("--singles", help="A school event for single players, and not teams.")
    ] = False,
    like: Annotated[
        Path | None, Option(metavar="OLD", help="Copy an earlier event's settings and prizes.")
    ] = None,
    players: Annotated[
        bool, Option("--players", help="With --like, enter its players with their new ratings.")
    ] = False,
) -> None:
    """Create an event. Never overwrites a file."""
    format, stem, choice = format and format.lower(), path.stem[:100], words_choice(words)
    if like:
        earlier = EventFile(like)
        with earlier.reading() as old:
            named = old.plan.title != like.stem[:100]
            title = title or (next_title(old.plan.title, date.today().year) if named else stem)
        file, notices = start.create_like(
            path, earlier, title, players, format, rounds, seed, choice, singles
        )
        for notice in notices:
            note(notice)
    elif players:
        raise Refusal("Say whose players to enter, with --like and the earlier event's file.")
    else:
        file = start.create(path, format or "library", title or stem, rounds, seed, choice, singles)
    with file.reading() as event:
        print(f"Created {path}. {judging(event.dictionary)}")
        if like:
            entered = count(len(event.players.entrants), event.plan.entrant)
            print(f"It is called {event.plan.title}, and has {entered} so far.")
