"""The names that would be printed with empty boxes, because no font has their characters."""

import json
import re

from tilehall.event.event import Event
from tilehall.event.players.views import players
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.prose import aside, listing
from tilehall.store.event_file import EventFile

# FiraGO has all the rest, so an event with only Latin names never waits for the fonts.
_BEYOND_LATIN = re.compile(r"[^\x20-\x7e\xa0-\u017f\u2013\u2014\u2018\u2019\u201c\u201d]")
_MOST_NAMED = 30


def unprintable_names(file: EventFile, only: tuple[str, Order] | None = None) -> list[str]:
    """List the names that cannot be printed, in the whole event or in `only` one document.

    Each says whose it is, because a screen with no font for a name shows boxes too.
    """
    with file.reading() as event:
        names = {name: whose for name, whose in _names(event) if _BEYOND_LATIN.search(name)}
        if names and only:
            kind, order = only
            text = _as_json([event.title, DOCUMENTS[kind].fill(event, order)])
            names = {name: whose for name, whose in names.items() if _as_json(name)[1:-1] in text}
    return without_a_font(names)


def without_a_font(names: dict[str, str]) -> list[str]:
    """List those that cannot be printed, among some names and whose they are."""
    if not (names := {name: whose for name, whose in names.items() if _BEYOND_LATIN.search(name)}):
        return []
    from tilehall.printing.fonts import can_print  # Typst is slow to load

    return [name + aside(whose) for name, whose in names.items() if not can_print(name)]


def font_warning(names: list[str]) -> str:
    """Say which names cannot be printed and what to do about it, or nothing if all can."""
    if not names:
        return ""
    return (
        f"This laptop has no font for {listing(names, 'or', _MOST_NAMED)}, so the missing "
        "characters will print as empty boxes. Change the spelling to Latin letters, or install "
        "a font that has them and start Tilehall again. Noto Sans CJK is a free font for Chinese, "
        "Japanese and Korean."
    )


def _names(event: Event) -> list[tuple[str, str]]:
    """List each name that a document may hold, and whose it is."""
    names = [(event.title, "the event")]
    names += [(division, "a division") for division in event.players.divisions]
    for prize in event.plan.prizes:
        names += [(text, "a prize") for text in (prize.name, prize.gift, prize.prize_class)]
    for player in players(event):
        texts = event.names.label(player.id), event.names.about_team(player.id)
        names += [(text, f"No. {player.number}") for text in texts]
    return names


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
