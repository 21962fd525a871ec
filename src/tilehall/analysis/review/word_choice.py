"""Choosing the word list to review a game by, and saying how far it can be trusted."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.prose import quoted
from tilehall.rules.record import Record
from tilehall.rules.tiles import ENGLISH
from tilehall.words.dictionary import OPEN_LIST, Dictionary
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList


class ReviewList(NamedTuple):
    judge: ListJudge
    stands_in: bool  # for the list that the game was played by, so it shows no word to be false
    note: str


def choose_list(
    record: Record,
    offered: Iterable[ListJudge],
    loaded: Iterable[ListJudge] = (),
    played_by: Dictionary | None = None,
) -> ReviewList:
    """Return the list that a record names, or else the first that is offered for its tiles.

    A list that is merely `loaded` is used only by name. `played_by` is an event's dictionary.
    """

    def fits(judge: ListJudge) -> bool:
        return judge.words.tiles.tiles == record.tile_set.tiles

    fitting = list(filter(fits, offered))
    named = dict(record.remarks).get("lexicon", "").strip()
    for judge in chain(fitting, filter(fits, loaded)) if named else ():
        if same_name(judge.dictionary.title, named):
            return ReviewList(judge, False, f"The words are from {judge.name}.")
    if not fitting and record.tile_set != ENGLISH:
        raise Refusal(
            f"Finding better plays takes a word list for the {record.tile_set.title} tiles: "
            "import one in the event's settings, or for a file, on the word judge's page."
        )
    judge = fitting[0] if fitting else ListJudge(OPEN_LIST, WordList.bundled())
    if named or played_by not in (None, judge.dictionary):
        if played_by and played_by.inoffensive:
            judge = ListJudge(replace(judge.dictionary, inoffensive=True), judge.words)
        own = quoted(named) if named or not played_by else played_by.title
        return ReviewList(
            judge,
            True,
            f"This game was played by {own}, which is not loaded, so the review uses {judge.name}. "
            "A better play may not have been allowed, and no word is called false.",
        )
    unsure = "" if played_by else ", since the record names no list of its own"
    return ReviewList(judge, False, f"The words are from {judge.name}{unsure}.")


def same_name(one: str, other: str) -> bool:
    """Whether two names are of one list, as NWL23, nwl2023 and "NWL 2023" are."""
    return _plain(one) == _plain(other)


def _plain(name: str) -> str:
    return re.sub(r"(?<=\D)20(?=\d\d$)", "", re.sub(r"[\W_]", "", name.casefold()))
