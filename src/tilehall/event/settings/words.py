"""Choosing what decides a challenge."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.players.entrants import full_division
from tilehall.event.settings.plan import LONGEST_LABEL
from tilehall.names import tidy
from tilehall.rules.options import Rules
from tilehall.store import word_lists
from tilehall.words.dictionary import BOOK, OPEN_LIST, Dictionary, Source, judging
from tilehall.words.word_list import WordList, read_words


class WordsChoice(NamedTuple):
    """Whatever is None stays as it is."""

    source: Source | None = None
    book: str | None = None
    own: WordList | None = None
    allow: str | None = None
    refuse: str | None = None

    def applied_to(self, current: Dictionary) -> Dictionary:
        chosen = current
        if self.source == "book":
            kept = current.title if current.source == "book" else BOOK
            chosen = Dictionary("book", tidy(self.book or "")[:LONGEST_LABEL] or kept)
        elif self.source == "open":
            chosen = OPEN_LIST
        elif self.own:
            chosen = Dictionary("own", self.own.name, len(self.own), self.own.sha256)
        elif self.source == "own" and current.source != "own":
            raise Refusal("Choose the file that holds your word list.", "word_list")
        return replace(
            chosen,
            inoffensive=current.inoffensive,
            allow=current.allow if self.allow is None else read_words(self.allow, "allow"),
            refuse=current.refuse if self.refuse is None else read_words(self.refuse, "refuse"),
        )

    def keep_in(self, path: Path) -> None:
        if self.own:
            word_lists.keep(path, self.own)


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
