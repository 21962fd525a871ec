"""A result in a few words."""

from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.results.facts import Forfeit, Result
from tilehall.prose import listing


def scoreline(event: Event, outcome: Result | Forfeit | Reported) -> str:
    if isinstance(outcome, Forfeit):
        return f"{listing(event.names.labels(outcome.losers))} forfeited"
    return ", ".join(
        f"{event.names.label(player)} {score}{' (resigned)' if player == outcome.resigned else ''}"
        for player, score in zip(outcome.players, outcome.scores, strict=True)
    )
