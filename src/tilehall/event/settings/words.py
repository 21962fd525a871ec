"""Choosing the tile set, and what decides a challenge."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.players.entrants import full_division
from tilehall.event.settings.formats import Format
from tilehall.event.settings.plan import LONGEST_LABEL
from tilehall.names import tidy
from tilehall.rules.options import Rules
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.store import word_lists
from tilehall.words.dictionary import BOOK, OPEN_LIST, Dictionary, Source, check_open_list, judging
from tilehall.words.word_list import WordList, read_words


class WordsChoice(NamedTuple):
    """Whatever is None stays as it is, except that another tile set starts afresh by the book."""

    source: Source | None = None
    book: str | None = None
    own: WordList | None = None
    allow: str | None = None
    refuse: str | None = None
    tile_set: TileSet | None = None

    def applied_to(self, current: Dictionary, tiles: TileSet) -> tuple[Dictionary, TileSet]:
        """Return the dictionary and the tile set that follow from these two."""
        if self.tile_set and self.tile_set != tiles:
            tiles = self.tile_set
            current = Dictionary("book", usual_book(tiles), inoffensive=current.inoffensive)
        chosen = current
        if self.source == "book":
            kept = current.title if current.source == "book" else usual_book(tiles)
            typed = tidy(self.book or "")[:LONGEST_LABEL]
            chosen = Dictionary("book", usual_book(tiles) if typed == BOOK else typed or kept)
        elif self.source == "open":
            check_open_list(tiles)
            chosen = OPEN_LIST
        elif self.own:
            if self.own.tiles != tiles:
                sets = f"{self.own.tiles.title} tiles, not the {tiles.title}"
                raise Refusal(f"That list was read for the {sets}: name its tile set.", "word_list")
            chosen = Dictionary("own", self.own.name, len(self.own), self.own.sha256)
        elif self.source == "own" and current.source != "own":
            raise Refusal("Choose the file that holds your word list.", "word_list")
        allow, refuse = current.allow, current.refuse
        if self.allow is not None:
            allow = read_words(self.allow, "allow", tiles)
        if self.refuse is not None:
            refuse = read_words(self.refuse, "refuse", tiles)
        return replace(chosen, inoffensive=current.inoffensive, allow=allow, refuse=refuse), tiles

    def for_new_event(self, start: Format) -> Format:
        dictionary, tiles = self.applied_to(start.dictionary, start.rules.tiles)
        check_judging(start.rules, dictionary)
        return Format(start.plan, replace(start.rules, tile_set=tiles), dictionary)

    @property
    def left_out(self) -> str:
        """A sentence on the words of the organiser's list that cannot be played, if it had any."""
        return self.own.left_out if self.own else ""

    def keep_in(self, path: Path) -> None:
        if self.own:
            word_lists.keep(path, self.own)


def usual_book(tiles: TileSet) -> str:
    """Name the book that judges a set's words until the organiser names one."""
    if tiles == ENGLISH:
        return BOOK
    return f"a {tiles.title} dictionary" if tiles.shipped else "the organiser's dictionary"


def check_judging(rules: Rules, dictionary: Dictionary) -> None:
    if rules.refuse_false_words and dictionary.source == "book":
        raise Refusal("False words can be refused on entry only by a word list, not by the book.")


def how_judged(event: Event, most: int = 6) -> list[str]:
    """Say how challenges are judged, with a sentence for each division if they differ."""
    if common := event.common_dictionary:
        return [judging(common, most)]
    return [
        judging(dictionary, most, full_division(event.names.public(division)))
        for division, dictionary in event.dictionaries.items()
    ]
