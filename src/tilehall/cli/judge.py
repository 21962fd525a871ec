"""The word judge."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from tilehall.cli.terminal import AsJson, Division, TileSetOption, print_json, tile_set, word_list
from tilehall.errors import Refusal
from tilehall.prose import listing
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.store.database import is_event_file
from tilehall.store.event_file import EventFile
from tilehall.store.word_lists import judge_for
from tilehall.words.dictionary import OPEN_LIST, check_open_list
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList, read_words

commands = Typer()

Words = Annotated[
    Path | None,
    Option(
        metavar="LIST",
        help="A word list or an event. By default, the open list, which may accept words that your "
        "dictionary lacks and refuse some that it has.",
    ),
]


@commands.command(epilog="Example: tilehall judge QI ZA")
def judge(
    typed: Annotated[list[str], Argument(metavar="WORD...", help="Every word challenged.")],
    words: Words = None,
    division: Division = None,
    tiles: TileSetOption = None,
    as_json: AsJson = False,
) -> None:
    """Give one verdict for all the words. Exits with 1 if the play is not acceptable."""
    by = judge_by(words, division, tile_set(tiles))
    challenged = read_words(" ".join(typed), tiles=by.tiles)
    if not challenged:
        raise Refusal("Give at least one word to judge.")
    good = by.accepts(challenged)
    if as_json:
        print_json({"words": challenged, "acceptable": good, "list": by.name})
    else:
        verdict = "acceptable" if good else "not acceptable"
        print(f"{listing(challenged, most=len(challenged))}: the play is {verdict}, by {by.name}.")
    raise Exit(0 if good else 1)


def judge_by(
    path: Path | None, division: str | None = None, tiles: TileSet | None = None
) -> ListJudge:
    """Return the judge for --words: the open list, a list in a file, or an event's.

    With no tile set given, an event's list has its own, and any other is for English.
    """
    if division and not (path and is_event_file(path)):
        raise Refusal("Only an event has divisions: give its file with --words.")
    if not path or str(path) == "open":
        check_open_list(tiles or ENGLISH)
        return ListJudge(OPEN_LIST, WordList.bundled())
    if not is_event_file(path):
        own = word_list(path, tiles or ENGLISH)
        return ListJudge.of(own)
    with EventFile(path).reading() as event:
        dictionary = None if division else event.common_dictionary
        dictionary = dictionary or event.dictionary_for(event.players.division(division))
    if found := judge_for(path, dictionary):
        if tiles and tiles.tiles != (own_tiles := found.tiles).tiles:
            raise Refusal(f"That event's list is for the {own_tiles.title} tiles.")
        return found
    who = "division" if division else "event"
    raise Refusal(f"That {who} goes by the book: look the words up in {dictionary.title}.")
