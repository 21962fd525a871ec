"""What came of adding a file, or would."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from tilehall.prose import count, listing, quoted

NEW = "new"  # the answer for somebody who is none of the members
_MOST_SAID = 20


class Name(NamedTuple):
    """Somebody in a file."""

    label: str  # as the file has it, and numbered if it has two of them
    member: str  # whom they are taken for, in full
    new: bool
    games: int
    asked: bool = False  # whether somebody has said who they are
    suggestions: tuple[str, ...] = ()
    doubt: str = ""


@dataclass
class Report:
    file: str
    days: list[date] = field(default_factory=list)
    new: int = 0
    known: int = 0
    alike: bool = False  # whether some are known only by having the same players and scores
    mended: list[str] = field(default_factory=list)  # each as it is now
    removed: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    names: list[Name] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def newcomers(self) -> list[Name]:
        return [name for name in self.names if name.new]

    @property
    def doubtful(self) -> list[Name]:
        return [name for name in self.newcomers if name.suggestions and not name.asked]

    @property
    def summary(self) -> str:
        """Say what was found, in words that suit a preview too."""
        found = [count(self.new, "new game")] if self.days else []
        for number, what in (
            (self.known, "in the club already"),
            (len(self.mended), "corrected"),
            (self.removed, "taken away"),
        ):
            found += [f"{number:,} {what}"] if number else []
        if self.newcomers or not self.days:
            found.append(count(len(self.newcomers), "new name"))
        said = f"{self.file}{self._when}: {listing(found)}."
        left = [count(number, what) for what, number in self.left_out.items() if number]
        return f"{said} Left out: {listing(left, most=len(left))}." if left else said

    @property
    def remarks(self) -> list[str]:
        return [*self.notes, *_first([f"Corrected: {game}." for game in self.mended])]

    @property
    def doubts(self) -> list[str]:
        return _first(
            [
                f"{quoted(name.label)} is taken as somebody new, but may be "
                f"{listing(name.suggestions, 'or')}{f' ({name.doubt})' if name.doubt else ''}."
                for name in self.doubtful
            ]
        )

    @property
    def _when(self) -> str:
        if len(self.days) > 1:
            return f", {len(self.days):,} dates from {min(self.days)} to {max(self.days)}"
        return "".join(f", {day}" for day in self.days)


def _first(sentences: list[str]) -> list[str]:
    more = len(sentences) - _MOST_SAID
    return (
        [*sentences[:_MOST_SAID], f"There are {more:,} more like that."] if more > 0 else sentences
    )
