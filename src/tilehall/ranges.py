"""Lists of numbers as people type them, such as "1-10, 15"."""

import re
from collections.abc import Iterable
from itertools import groupby

from tilehall.errors import Refusal
from tilehall.prose import quoted

_RANGE = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


def read_ranges(text: str, noun: str, highest: int, field: str) -> tuple[int, ...]:
    """Read numbers from 1 to `highest`, in the order typed and each only once."""
    joined = re.sub(r" ?(?:-|\u2013|\.\.|\bto\b) ?", "-", " ".join(text.split()))
    numbers: dict[int, None] = {}
    for part in re.sub(r",|&|\band\b", " ", joined).split():
        found = _RANGE.fullmatch(part)
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= first <= last <= highest:
            raise Refusal(
                f"{quoted(part)} is not a {noun} from 1 to {highest:,}, or a range such as 1-3.",
                field,
            )
        if len(numbers) + last - first >= highest:
            raise Refusal(f"Those ranges repeat each other: give each {noun} once.", field)
        numbers |= dict.fromkeys(range(first, last + 1))
    return tuple(numbers)


def ranges(numbers: Iterable[int]) -> str:
    """Write numbers as they would be typed."""
    runs = groupby(enumerate(numbers), key=lambda each: each[1] - each[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """Write numbers after their noun, as "table 4" or "tables 1-10, 15"."""
    numbers = list(numbers)
    return f"{noun}{'s' if numbers[1:] else ''} {ranges(numbers)}"
