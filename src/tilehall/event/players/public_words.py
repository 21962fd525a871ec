"""Which played words the public may be shown."""

from tilehall.event.event import Event
from tilehall.words.word_list import WordList


def fit_to_show(word: str) -> bool:
    """Whether a word is in the open list and is not offensive. Anyone can type one on a phone."""
    return word in WordList.bundled() and word not in WordList.offensive()


def public_word(event: Event, word: str) -> str:
    """Return a played word, or nothing if it is unknown, offensive or a child's surname."""
    if not word or event.names.public(word.title()) != word.title():
        return ""
    allowed = any(word in each.allow for each in event.dictionaries.values())
    return word if allowed or fit_to_show(word) else ""
