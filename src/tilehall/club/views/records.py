"""The records of a night, a season or all time, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.club.ratings import RatedNight
from tilehall.club.records import STREAK, Record, records
from tilehall.club.views.audience import Audience, Occasion, Who
from tilehall.prose import count, day


class Holder(NamedTuple):
    value: int
    who: Who
    word: str  # for a best word, if it may be shown
    how: str
    night: Occasion


def record_lists(audience: Audience, nights: Sequence[RatedNight]) -> dict[str, list[Holder]]:
    return {
        name: [_holder(audience, name, each) for each in found]
        for name, found in records(nights).items()
    }


def as_text(lists: dict[str, list[Holder]]) -> dict[str, list[list[str]]]:
    """Give each holder's figure, name, story and date, for paper or a terminal."""
    return {
        name: [
            [
                str(each.value),
                each.who.name,
                f"{each.word} {each.how}".strip(),
                day(each.night.date),
            ]
            for each in holders
        ]
        for name, holders in lists.items()
    }


def _holder(audience: Audience, name: str, record: Record) -> Holder:
    line, word = record.line, ""
    how = f"against {audience.who[line.opponent].name}"
    if name == "Best word":
        word = audience.word(line.highlights.best_word)
    elif name == "Biggest upset":
        how = f"beat {audience.who[line.opponent].name}, rated {record.value} higher"
    elif name == STREAK:
        how = f"{count(record.value, 'win')} in a row"
    else:
        how = f"{line.score}\u2013{line.against} {how}"
    return Holder(record.value, audience.who[line.member], word, how, audience.occasion(line.night))
