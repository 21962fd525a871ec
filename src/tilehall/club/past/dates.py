"""Reading a sheet's dates, as people write them. None is guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from tilehall.errors import Refusal
from tilehall.names import fold
from tilehall.prose import listing, quoted

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: dict[Order, str] = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
FIRST_YEAR, LAST_YEAR = 1938, 2100

_MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
_TIME = re.compile(
    r"(?:[ t]|, | at )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|[+-]\d\d:?\d\d)?$"
)
_FILLER = re.compile(
    r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b|\b(?:date|of|the)\b"
    r"|(?<=\d)(?:st|nd|rd|th)\b"
)
_DAY_NUMBERS = range(20_000, 70_000)  # a date cell that lost its format: days from 30 December 1899


class TwoWays(Refusal):
    """A file's dates can be read in more ways than one."""

    def __init__(self, text: str, ways: dict[Order, date]) -> None:
        self.text, self.ways = text, {order: in_words(day) for order, day in ways.items()}
        could_be = listing(dict.fromkeys(self.ways.values()), "or")
        super().__init__(f"{quoted(text)} could be {could_be}: say which.", "dates")


class Dates(NamedTuple):
    read: dict[str, date]
    doubt: TwoWays | None  # if nothing in them said which way round they are


def in_words(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1].title()} {day.year}"


def read_date(text: str) -> date:
    """Read one date that somebody typed."""
    days = set(readings(text).values())
    if len(days) != 1:
        problem = "could be more than one date" if days else "is not a date"
        raise Refusal(f"{quoted(text)} {problem}: write it as 2027-03-06.", "date")
    return days.pop()


def read_dates(texts: Iterable[str], order: Order | None = None) -> Dates:
    """Read a file's dates, in the one order that suits them all. What is no date is left out."""
    found = {text: ways for text in dict.fromkeys(texts) if (ways := readings(text))}
    orders = [each for each in ORDERS if all(each in ways for ways in found.values())]
    if not orders:
        first = next(text for text, ways in found.items() if "dmy" not in ways)
        other = next(text for text, ways in found.items() if not ways.keys() & found[first].keys())
        raise Refusal(
            f"{quoted(first)} and {quoted(other)} have the day and the month in different orders: "
            "write them one way.",
            "dates",
        )
    possible = ((text, {each: ways[each] for each in orders}) for text, ways in found.items())
    doubt = next((TwoWays(*each) for each in possible if len(set(each[1].values())) > 1), None)
    if doubt and order not in orders:
        raise doubt
    chosen = order if order and order in orders else orders[0]
    return Dates({text: ways[chosen] for text, ways in found.items()}, doubt)


def readings(text: str) -> dict[Order, date]:
    """Return what a text means in each order in which it is a date at all."""
    plain = _FILLER.sub(" ", _TIME.sub("", fold(text[:60])))
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", plain)
    if len(parts) == 1 and parts[0].isdecimal():
        if len(parts[0]) == 5 and int(parts[0]) in _DAY_NUMBERS and not plain.startswith("-"):
            return dict.fromkeys(ORDERS, date(1899, 12, 30) + timedelta(int(parts[0])))
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]] if len(parts[0]) == 8 else []
    if len(parts) != 3:
        return {}
    a, b, c = parts
    if len(a) == 4 and a.isdecimal():
        plainly = _date(a, b, c)
    elif not a.isdecimal() or not b.isdecimal():
        plainly = _date(c, b, a) if a.isdecimal() else _date(c, a, b)
    else:
        ways: dict[Order, date | None] = {"dmy": _date(c, b, a), "mdy": _date(c, a, b)}
        if "/" not in plain and len(a) == len(b) == len(c) == 2:  # as 26-03-04
            ways["ymd"] = _date(a, b, c)
        return {order: day for order, day in ways.items() if day}
    return dict.fromkeys(ORDERS, plainly) if plainly else {}


def _date(year: str, month: str, day: str) -> date | None:
    named = [at for at, name in enumerate(_MONTHS, 1) if len(month) > 2 and name.startswith(month)]
    with suppress(ValueError, OverflowError):
        full, soon = int(year), date.today().year + 1
        if len(year) == 2:  # the latest such year that is not far off
            full = soon - (soon - full) % 100
        if FIRST_YEAR <= full <= LAST_YEAR:
            return date(full, named[0] if named else int(month), int(day))
    return None
