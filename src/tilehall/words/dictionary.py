"""What decides a challenge: a printed book, the open list or an organiser's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilehall.errors import Refusal
from tilehall.prose import listing
from tilehall.words.word_list import WordList

Source = Literal["book", "open", "own"]

BOOK = "The Official Scrabble Players Dictionary, 4th edition"
LONGEST_IN_THE_BOOK = 8
MOST_EXCEPTIONS = 5_000


@dataclass(frozen=True, slots=True)
class Dictionary:
    source: Source
    title: str
    size: int = 0
    sha256: str = ""  # of an organiser's list, which is stored under it
    allow: tuple[str, ...] = ()
    refuse: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if both := set(self.allow) & set(self.refuse):
            raise Refusal(f"{listing(sorted(both))} cannot be both allowed and refused.", "refuse")
        if max(len(self.allow), len(self.refuse)) > MOST_EXCEPTIONS:
            raise Refusal(f"Allow or refuse at most {MOST_EXCEPTIONS:,} words: import a list.")

    def ruling_on(self, word: str) -> str:
        """What an official with the book needs to know about a word, if anything."""
        if word in self.allow or word in self.refuse:
            return "allowed by the organiser" if word in self.allow else "refused by the organiser"
        if len(word) > LONGEST_IN_THE_BOOK:
            verdict = "accepts" if word in WordList.bundled() else "does not accept"
            return f"if it is too long for the book, the open word list {verdict} it"
        return ""


BY_THE_BOOK = Dictionary("book", BOOK)
OPEN_LIST = Dictionary("open", "the open word list")


class ListJudge(NamedTuple):
    """A list, with the organiser's exceptions."""

    dictionary: Dictionary
    words: WordList

    @property
    def name(self) -> str:
        title, changed = self.dictionary.title, self.dictionary.allow or self.dictionary.refuse
        return f"{title}, with the organiser's changes" if changed else title

    def accepts(self, words: Iterable[str]) -> bool:
        words = [word.upper() for word in words]
        listed = self.words.accepts(word for word in words if word not in self.dictionary.allow)
        return listed and not set(words) & set(self.dictionary.refuse)
