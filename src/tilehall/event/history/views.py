"""The lines of the history page."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.history.sentences import describe
from tilehall.event.log import Entry
from tilehall.event.results.facts import Forfeit
from tilehall.event.rulings.facts import Ruling
from tilehall.event.undo import State


class HistoryLine(NamedTuple):
    number: int
    at: datetime
    text: str
    undone_by: int | None
    undoable: bool

    @property
    def when(self) -> str:
        """The time, with its year only if that is past, as much of a club's history is."""
        year = "" if self.at.year == datetime.now().year else f" {self.at.year}"
        return f"{self.at.day} {self.at:%b}{year}, {self.at:%H:%M}"


def history(event: Event, start: int = 0, stop: int | None = None) -> list[HistoryLine]:
    return history_lines(event, event.log[start:stop], describe)


def history_lines(
    state: State, entries: list[Entry], describe: Callable[[State, Entry], str]
) -> list[HistoryLine]:
    return [
        HistoryLine(
            entry.number,
            datetime.fromtimestamp(entry.at),
            describe(state, entry),
            state.undone.get(entry.number),
            entry.number not in state.undone and not entry.permanent,
        )
        for entry in entries
    ]


def rulings(event: Event) -> list[HistoryLine]:
    """List the rulings in force, latest first. They give reasons, so are for the desk alone."""
    return [
        line
        for entry in reversed(event.log)
        if entry.number not in event.undone
        and any(isinstance(fact, Ruling | Forfeit) for fact in entry.facts)
        for line in history(event, entry.number - 1, entry.number)
    ]
