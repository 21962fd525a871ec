"""Judging by a dictionary: at once where it is a list, or with help for an official."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.words.dictionary import Dictionary
from tilehall.words.word_list import WordList

_LONGEST_IN_THE_BOOK = 8


class ListJudge(NamedTuple):
    """A judge that goes by a word list and the organiser's exceptions."""

    dictionary: Dictionary
    words: WordList

    @classmethod
    def of(cls, words: WordList) -> "ListJudge":
        """Return a judge for a list of one's own that belongs to no event."""
        return cls(Dictionary("own", words.name), words)

    @property
    def name(self) -> str:
        title, changed = self.dictionary.title, self.dictionary.allow or self.dictionary.refuse
        if self._inoffensive:
            title += ", less offensive words"
        return f"{title}, with the organiser's changes" if changed else title

    @property
    def tiles(self) -> TileSet:
        return self.words.tiles

    def accepts(self, words: Iterable[str]) -> bool:
        words = list(map(self.tiles.as_played, words))
        doubtful = [word for word in words if word not in self.dictionary.allow]
        offensive = self._inoffensive and any(word in WordList.offensive() for word in doubtful)
        refused = any(word in self.dictionary.refuse for word in words)
        return self.words.accepts(doubtful) and not offensive and not refused

    @property
    def word_list(self) -> WordList:
        """The list of exactly those words that this judge accepts."""
        words = self.words.without(WordList.offensive()) if self._inoffensive else self.words
        changes = self.dictionary.allow, self.dictionary.refuse
        allowed, refused = (WordList.of(each, tile_set=words.tiles) for each in changes)
        return words.plus(allowed).without(refused)

    @property
    def _inoffensive(self) -> bool:
        return self.dictionary.inoffensive and self.dictionary.source == "open"


def look_up(
    dictionary: Dictionary, words: Iterable[str], tiles: TileSet = ENGLISH
) -> dict[str, str]:
    """Return each word with anything that an official needs to know beyond the book."""

    def note(word: str) -> str:
        if word in dictionary.allow or word in dictionary.refuse:
            return f"{'allowed' if word in dictionary.allow else 'refused'} by the organiser"
        if len(word) > _LONGEST_IN_THE_BOOK and tiles == ENGLISH:
            by = ListJudge(replace(dictionary, source="open"), WordList.bundled())
            verdict = "accepts" if by.accepts([word]) else "does not accept"
            return f"if it is too long for the book, the open word list {verdict} it"
        return ""

    return {word: note(word) for word in words}
