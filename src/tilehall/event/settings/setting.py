"""How a setting is declared, and the kinds of value that one can hold.

The settings page, the `set` command, the history and the limits all follow from a declaration.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, Literal, TypeVar

from tilehall.errors import Refusal
from tilehall.names import tidy
from tilehall.prose import count, listing

T = TypeVar("T")

# The forms on the Settings page. Every event has "The event", and all but a library's also have
# "Pairing and standings".
Section = Literal["event", "pairing"]


class Value(ABC, Generic[T]):
    """A kind of value: how it is typed, checked and shown."""

    control: Literal["line", "text", "number", "date", "tick"] = "text"  # in a form
    option_type: type = str  # in the `set` command

    @abstractmethod
    def read(self, text: str) -> T:
        """Return the value that somebody typed, or raise a `Refusal`."""

    def check(self, value: T) -> None:
        """Raise a `Refusal` if the value is outside its limits."""

    def typed(self, value: T) -> str:
        """Write the value as it is typed into a form."""
        return str(value)

    def in_words(self, value: T) -> str:
        """Write the value for a sentence in the history."""
        return str(value)


class YesOrNo(Value[bool]):
    control, option_type = "tick", bool

    def read(self, text: str) -> bool:
        return text.lower() in ("on", "true", "yes", "1")

    def in_words(self, value: bool) -> str:
        return "yes" if value else "no"


@dataclass
class Number(Value[int]):
    least: int
    most: int
    refusal: str  # in which {} stands for "from 1 to 100"
    unit: str = ""
    blank_for_0: bool = False

    control, option_type = "number", int

    def read(self, text: str) -> int:
        if not text.strip() and self.blank_for_0:
            return 0
        try:
            return int(text)
        except ValueError:
            raise Refusal("Type a whole number." if text else "Fill this in first.") from None

    def check(self, value: int) -> None:
        if not self.least <= value <= self.most:
            raise Refusal(self.refusal.format(f"from {self.least:,} to {self.most:,}"))

    def typed(self, value: int) -> str:
        return "" if self.blank_for_0 and not value else str(value)

    def in_words(self, value: int) -> str:
        return count(value, self.unit) if self.unit else str(value)


@dataclass
class NumberByRound(Value[tuple[int, ...]]):
    """One number for every round, or a list with one for each, or none."""

    each: Number
    longest: int
    refusal: str

    def read(self, text: str) -> tuple[int, ...]:
        words = [] if text.strip().lower() in ("none", "0") else text.replace(",", " ").split()
        if len(words) > self.longest or not all(w.isdecimal() and len(w) < 6 for w in words):
            raise Refusal(self.refusal)
        return tuple(map(int, words))

    def check(self, value: tuple[int, ...]) -> None:
        for number in value:
            self.each.check(number)

    def typed(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))

    def in_words(self, value: tuple[int, ...]) -> str:
        return listing(value) or "none"


@dataclass
class Text(Value[str]):
    shortest: int
    longest: int
    refusal: str  # in which {} stands for the longest

    control = "line"  # which takes the form's whole width

    def read(self, text: str) -> str:
        return tidy(text)

    def check(self, value: str) -> None:
        if not self.shortest <= len(value) <= self.longest:
            raise Refusal(self.refusal.format(self.longest))

    def in_words(self, value: str) -> str:
        return value or "none"


class Date(Value[str]):
    """A day written as 2027-03-06, or nothing."""

    control = "date"

    def read(self, text: str) -> str:
        return text

    def check(self, value: str) -> None:
        try:
            date.fromisoformat(value or "2000-01-01")
        except ValueError:
            raise Refusal("Write the date as year, month and day: 2027-03-06.") from None

    def in_words(self, value: str) -> str:
        return value or "none"


@dataclass(frozen=True)
class Setting:
    """The declaration of one field of the plan."""

    label: str  # on the settings page
    value: Value[Any]
    section: Section | None = "event"  # with none, it is not on the settings page
    formats: tuple[str, ...] = ()  # if only some have it, such as ("club", "international")
    help: str | None = ""  # for the `set` command: by default the label, and None for no option
    option: str = ""  # by default, the field's name with dashes
    history: str = ""  # a sentence in which {} stands for the value: by default, "Label: {}."

    def applies_to(self, format: str) -> bool:
        return not self.formats or format in self.formats

    def sentence(self, value: object) -> str:
        """Say that the setting was changed to this value."""
        return (self.history or f"{self.label}: {{}}.").format(self.value.in_words(value))
