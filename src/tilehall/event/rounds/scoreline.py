"""A result in a few words."""

from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.results.facts import Forfeit, Result
from tilehall.prose import listing


def scoreline(event: Event, outcome: Result | Forfeit | Reported) -> str:
    if isinstance(outcome, Forfeit):
        return f"{listing(event.names.labels(outcome.losers))} forfeited"
    (a, b), (first, second), name = outcome.players, outcome.scores, event.names.label
    if outcome.resigned == a:
        return f"{name(a)} {first} (resigned), {name(b)} {second}"
    return f"{name(a)} {first}, {name(b)} {second}{' (resigned)' if outcome.resigned == b else ''}"
