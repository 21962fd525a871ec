"""The commands that change an event's settings and word list."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option, Typer

from tilehall.cli.terminal import EventPath, TileSetOption, report, tile_set, word_list
from tilehall.errors import Refusal
from tilehall.event.prizes.lines import read_for
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.plan import SETTINGS, read_setting
from tilehall.event.settings.sentences import language_in_words
from tilehall.event.settings.words import WordsChoice
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.store.event_file import EventFile

commands = Typer()

Title = Annotated[str | None, Option(help=SETTINGS["title"].help)]
Words = Annotated[
    str | None,
    Option(
        metavar="book|open|LIST",
        help="What judges a challenge: the book, your list, or the open list, which may accept "
        "words that your dictionary lacks and refuse some that it has.",
    ),
]
Rounds = Annotated[int | None, Option(help=SETTINGS["rounds"].help)]


def _with_an_option_for_each_setting(command: Callable[..., None]) -> Callable[..., None]:
    """Put the declared settings in place of `**given`, in the signature that Typer reads."""
    *own, _ = signature(command).parameters.values()
    options = []
    for name, setting in SETTINGS.items():
        if setting.help is not None:
            names = [f"--{setting.option}"] if setting.option else []
            option = Option(*names, help=setting.help or f"{setting.label}.")
            annotation = Annotated[setting.value.option_type | None, option]  # type: ignore[name-defined]
            options.append(
                Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
            )
    command.__signature__ = Signature([*own, *options])  # type: ignore[attr-defined]
    return command


@commands.command("set", epilog="Example: tilehall set spring.tilehall --prize '$50' --prize '$25'")
@_with_an_option_for_each_setting
def replan(
    path: EventPath,
    prize: Annotated[
        list[str] | None,
        Option(help='Once for each, as "1st: $50", "High game: $10" or "Best hat: a pen".'),
    ] = None,
    tiles: TileSetOption = None,
    division: Annotated[
        str | None, Option(help="Give --rounds or --tile-set to this division alone.")
    ] = None,
    first_method: Annotated[str | None, Option(help="How round 1 is paired.")] = None,
    method: Annotated[str | None, Option(help="How later rounds are paired.")] = None,
    last_method: Annotated[str | None, Option(help="How the last round is paired.")] = None,
    **given: Any,
) -> None:
    """Change the event's name, rounds, prizes, tile set, pairing or ranking."""
    file = EventFile(path)
    settings: dict[str, object] = {
        "first_method": first_method,
        "method": method,
        "last_method": last_method,
    }
    if prize is not None:
        with file.reading() as event:
            settings["prizes"] = read_for(event, prize)
    for name, value in given.items():
        if value is not None:
            settings[name] = read_setting(name, str(value))
    chosen, rounds = tile_set(tiles), settings.pop("rounds", None) if division else None
    if division and rounds is None and not chosen:
        raise Refusal("A division has only its --rounds and its --tile-set to set.")
    if chosen:
        report(settings_actions.choose_words(file, WordsChoice(tile_set=chosen), division))
    if division and rounds is not None:
        report(settings_actions.shorten(file, division, given["rounds"]))
    done = settings_actions.replan(file, **settings)
    if done.entry or not (division or chosen):
        report(done)


@commands.command(epilog="Example: tilehall words spring.tilehall --use open --refuse 'OK EW'")
def words(
    path: EventPath,
    use: Words = None,
    book: Annotated[str | None, Option(help="The printed dictionary's title.")] = None,
    allow: Annotated[str | None, Option(help="All the words to allow as well.")] = None,
    refuse: Annotated[str | None, Option(help="All the words to refuse.")] = None,
    tiles: TileSetOption = None,
    division: Annotated[
        str | None, Option(help="For this division alone, until it is given --use event.")
    ] = None,
) -> None:
    """Show or change what judges a challenge, and the tile set that goes with it."""
    file = EventFile(path)
    if use == "event" and division:
        if (book, allow, refuse, tiles) != (None, None, None, None):
            raise Refusal("A division that goes by the event's words has no changes of its own.")
        done = settings_actions.share_words(file, division)
    else:
        with file.reading() as event:
            chosen = tile_set(tiles) or event.tile_set_for(event.players.only(division) or "")
        choice = words_choice(use or (book and "book"), chosen)
        choice = choice._replace(book=book, allow=allow, refuse=refuse)
        done = settings_actions.choose_words(file, choice, division)
    with file.reading() as event:
        only = event.players.only(division)
        apart = only or not event.common_dictionary
        said = [
            language_in_words(
                event.dictionary_for(each), event.tile_set_for(each), each if apart else ""
            )
            for each in ([only] if only else event.players.divisions)
        ]
    report(done._replace(message="\n".join(dict.fromkeys(said))))


def words_choice(words: str | None, tiles: TileSet | None) -> WordsChoice:
    if not words:
        return WordsChoice(tile_set=tiles)
    if words in ("book", "open"):
        return WordsChoice("book" if words == "book" else "open", tile_set=tiles)
    return WordsChoice("own", own=word_list(Path(words), tiles or ENGLISH), tile_set=tiles)
