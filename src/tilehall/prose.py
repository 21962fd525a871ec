"""Small helpers for writing plain sentences."""

from collections.abc import Iterable
from datetime import date

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def count(number: int, noun: str) -> str:
    """Write a number with its noun, as "1 tile" or "2 tiles"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[object], joiner: str = "and", most: int = 6) -> str:
    """Join items as "A, B and C", cut short when there are too many to read."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return f"{number}{_ORDINAL_ENDINGS.get(number % 10, 'th')}"


def quoted(text: str, most: int = 40) -> str:
    """Quote someone's own text so that it is safe to put in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:most])
    return f'"{shown}{"..." if len(text.strip()) > most else ""}"'


def spaced(code: str) -> str:
    """Split a code in two with a hyphen, so that it can be read aloud."""
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def halves(games: float) -> str:
    """Write a number of games that may include a half, as 2 or 2.5."""
    return f"{games:g}"


def signed(spread: int) -> str:
    return f"{spread:+}" if spread else "0"


def day(when: date) -> str:
    """Write a date as "5 Jan 2027", which cannot be read two ways."""
    return f"{when.day} {when:%b %Y}"


def aside(text: str) -> str:
    """Put text in brackets after a space, or give nothing if there is none."""
    return f" ({text})" if text else ""
