"""The command that creates an event."""

from datetime import date
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from tilehall.cli.settings import Rounds, Title, Words, words_choice
from tilehall.cli.terminal import EventPath, TileSetOption, note, tile_set
from tilehall.errors import Refusal
from tilehall.event.settings.sentences import language_in_words
from tilehall.event.start import actions as start
from tilehall.event.start.titles import next_title
from tilehall.prose import count
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile

commands = Typer()


@commands.command(epilog="Example: tilehall new spring.tilehall --format library")
def new(
    path: EventPath,
    format: Annotated[
        str | None, Option(help="library (the default), school, club, international or night.")
    ] = None,
    rounds: Rounds = None,
    seed: Annotated[int | None, Option(help="Makes the draws repeatable.")] = None,
    title: Title = None,
    words: Words = None,
    tiles: TileSetOption = None,
    singles: Annotated[
        bool, Option("--singles", help="A school event for single players, and not teams.")
    ] = False,
    like: Annotated[
        Path | None, Option(metavar="OLD", help="Copy an earlier event's settings and prizes.")
    ] = None,
    players: Annotated[
        bool, Option("--players", help="With --like, enter its players with their new ratings.")
    ] = False,
    club: Annotated[
        Path | None, Option(help="Start a night of this club, with its members ready to tick.")
    ] = None,
    day: Annotated[str, Option("--date", help="With --club, as 2027-03-06; or else today.")] = "",
) -> None:
    """Create an event. Never overwrites a file."""
    format, stem, chosen = format and format.lower(), path.stem[:100], tile_set(tiles)
    if like and not chosen:
        with EventFile(like).reading() as old:
            chosen = old.rules.tiles
    choice = words_choice(words, chosen)
    if club:
        from tilehall.club.actions.nights import NightOptions  # few need it
        from tilehall.club.actions.nights import start as start_night

        if players:
            raise Refusal("A club's night has its members as players: leave out --players.")
        old_file = EventFile(like) if like else None
        options = NightOptions(
            format or "night", title or stem, day, rounds, seed, choice, old_file
        )
        file = start_night(ClubFile(club), path, options)
    elif day:
        raise Refusal("Only a club's night takes --date here: use tilehall set --date afterwards.")
    elif like:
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
        print(f"Created {path}. {language_in_words(event.dictionary, event.rules.tiles)}")
        if club:
            entered = count(len(event.players.entrants), "member")
            print(f"It has {entered} entered: say who has come with tilehall here, or add.")
        elif like:
            entered = count(len(event.players.entrants), event.plan.entrant)
            print(f"It is called {event.plan.title}, and has {entered} so far.")
