"""The rulings in force, with their reasons. For the desk alone."""

from tilehall.tournament.event import Event
from tilehall.tournament.facts import Forfeit, Ruling
from tilehall.views.history import HistoryLine, history


def rulings(event: Event) -> list[HistoryLine]:
    return [
        line
        for entry in reversed(event.log)
        if entry.number not in event.undone
        and any(isinstance(fact, Ruling | Forfeit) for fact in entry.facts)
        for line in history(event, entry.number - 1, entry.number)
    ]
