"""What decides a challenge: a printed book, the open list or an organiser's own."""

from dataclasses import dataclass
from typing import Literal

from tilehall.errors import Refusal
from tilehall.prose import count, listing
from tilehall.rules.tiles import ENGLISH, TileSet

Source = Literal["book", "open", "own"]

BOOK = "The Official Scrabble Players Dictionary, 4th edition"
MOST_EXCEPTIONS = 5_000


@dataclass(frozen=True, slots=True)
class Dictionary:
    source: Source
    title: str
    size: int = 0
    sha256: str = ""  # of an organiser's list, which is stored under it
    allow: tuple[str, ...] = ()
    refuse: tuple[str, ...] = ()
    inoffensive: bool = False  # whether the open list refuses offensive words

    def __post_init__(self) -> None:
        if both := set(self.allow) & set(self.refuse):
            raise Refusal(f"{listing(sorted(both))} cannot be both allowed and refused.", "refuse")
        if max(len(self.allow), len(self.refuse)) > MOST_EXCEPTIONS:
            raise Refusal(f"Allow or refuse at most {MOST_EXCEPTIONS:,} words: import a list.")


BY_THE_BOOK = Dictionary("book", BOOK)
OPEN_LIST = Dictionary("open", "the open word list")


def check_open_list(tile_set: TileSet) -> None:
    """Refuse the open list for any tiles but the English ones."""
    if tile_set != ENGLISH:
        raise Refusal(
            f"The open word list is English: give a word list for the {tile_set.title} tiles."
        )


def judging(dictionary: Dictionary, most: int = 6, where: str = "") -> str:
    """Say in a sentence how challenges are judged, naming at most `most` exceptions of a kind."""
    how = dictionary.title
    if dictionary.source == "book":
        how = f"an official, with {dictionary.title}"
    elif dictionary.source == "own":
        how += f", a list of {count(dictionary.size, 'word')}"
    elif dictionary.inoffensive:
        how += ", less offensive words"
    changes = (("allowed", dictionary.allow), ("refused", dictionary.refuse))
    exceptions = "".join(
        f", with {listing(words, most=most)} {verb}" for verb, words in changes if words
    )
    start = f"In {where}, challenges" if where else "Challenges"
    return f"{start} are judged by {how}{exceptions}."
