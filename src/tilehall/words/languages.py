"""Telling which tile set a word list is for, by its name or by the words that it holds."""

import re
from collections.abc import Callable

from tilehall.rules.tiles import TileSet, tile_set_named

_LEXICONS = {
    "english": r"(CSW|NWL|NSWL|TWL|OWL|OTCWL|OSPD|WOW)\d|SOWPODS",
    "catalan": r"DISC\d",
    "dutch": r"DSW\d",
    "french": r"(ODS|FRA)\d",
    "german": r"RD\d",
    "norwegian": r"NSF\d",
    "polish": r"OSPS\d",
    "slovene": r"SLV\d",
    "spanish": r"FILE\d\d|FISE\d",
}
# Everyday words, with only the letters that every set has, so that they survive in any list.
_EVERYDAY_WORDS = {
    "english": "the should people house mother through little because night friend",
    "catalan": "sempre amb menjar dona germana temps molt ciutat parlar ocell",
    "dutch": "altijd huis niet goed zijn meisje tijd brood slapen mooi",
    "french": "toujours maison enfant beaucoup oiseau manger soleil jamais chanter pomme",
    "german": "nicht immer sprechen lesen machen schnell heute essen genug gehen",
    "norwegian": "alltid hjemme gutt jente spise noen sammen hjelpe etter mellom",
    "polish": "bardzo dobrze teraz jeszcze dlaczego czasem dzisiaj szczur chleb ziemia",
    "slovene": "danes jutri zelo tudi mesto ljudje zdaj cesta sonce beseda",
    "spanish": "mujer ciudad trabajo siempre hermano tiempo fuego hacer noche puerta",
}
_ENOUGH = 7  # of the ten


def set_of_lexicon(name: str) -> TileSet | None:
    """Return the set that a well-known list is played with, such as French for FRA24."""
    for language, pattern in _LEXICONS.items():
        if re.match(pattern, name, flags=re.IGNORECASE):
            return tile_set_named(language)
    return None


def languages_of(holds: Callable[[str, TileSet], bool]) -> list[TileSet]:
    """Return the sets whose everyday words a list holds. A short list may have none."""
    sets = map(tile_set_named, _EVERYDAY_WORDS)
    return [
        each
        for each in sets
        if sum(holds(word, each) for word in _EVERYDAY_WORDS[each.name].split()) >= _ENOUGH
    ]
