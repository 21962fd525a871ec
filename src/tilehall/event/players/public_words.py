"""Bingos and best words, as the public may be shown them."""

from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.results.facts import Result
from tilehall.event.results.highlights import Highlights
from tilehall.prose import count
from tilehall.rules.tiles import ENGLISH
from tilehall.words.word_list import WordList


def fit_to_show(word: str, on_trust: bool = False) -> bool:
    """Whether a word is in the open list and is not offensive. Anyone can type one on a phone."""
    return (on_trust or word in WordList.bundled()) and word not in WordList.offensive()


def public_word(event: Event, word: str) -> str:
    """Return a played word, or nothing if it is unknown, offensive or a child's surname."""
    if not word or event.names.public(word.title()) != word.title():
        return ""
    allowed = any(word in each.allow for each in event.dictionaries.values())
    return word if allowed or fit_to_show(word, _takes_on_trust(event)) else ""


def _takes_on_trust(event: Event) -> bool:
    """No list here can vet another language's words, so only an event for adults shows them."""
    other_language = any(each != ENGLISH for each in event.tile_sets)
    for_adults = event.plan.full_names and event.plan.format != "school"
    return other_language and for_adults


def best_play(event: Event, side: Highlights) -> str:
    """Write a side's best word as "QUARTZ for 86", or as its score if the word is not shown."""
    return _play(side, public_word(event, side.best_word))


def _play(side: Highlights, word: str) -> str:
    return f"{word} for {side.best_score}" if word else f"a play of {side.best_score}"


def highlights_in_words(event: Event, side: Highlights) -> str:
    """Write a side's bingos and best word for the public, or nothing if it has neither."""
    return in_words(side, public_word(event, side.best_word))


def in_words(side: Highlights, word: str) -> str:
    """Write a side's bingos and best play, whose `word` is empty if it may not be shown."""
    said = [count(side.bingos, "bingo")] if side.bingos else []
    return ", ".join([*said, _play(side, word)] if side.best_score else said)


def highlights_by_name(event: Event, game: Result | Reported) -> list[str]:
    """Write a line for each side of a result or a slip that has bingos or a best word."""
    return [
        f"{event.names.label(player)}: {said}"
        for player, side in zip(game.players, game.highlights, strict=False)
        if (said := highlights_in_words(event, side))
    ]
