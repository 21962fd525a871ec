"""What keeps a game on screen from going on: its players, the director, or its event."""

from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.rounds.scoreline import scoreline
from tilehall.prose import listing
from tilehall.rules.sitting import Sitting


def waiting_for(sitting: Sitting, obstacle: str) -> str:
    """Say why nobody can move just now, or return "" if they can."""
    names = sitting.game.names
    if sitting.game.over:
        return ""
    if obstacle:
        return obstacle
    if sitting.paused:
        return "The director has paused the game."
    if not sitting.started:
        late = listing(name for side, name in enumerate(names) if side not in sitting.ready)
        return f"Waiting for {late} to be ready."
    return ""


def at_table(
    event: Event, round: int | None, players: Seats | None
) -> tuple[str, tuple[str, ...], str]:
    """Return a game's title, its players' names, and anything that keeps it from going on."""
    assert round
    assert players
    names = tuple(event.names.labels(players))
    table = event.rounds.released_game(round, players)
    if not table:
        title = f"Round {round}" if event.plan.pace.has_rounds else "Called off"
        return title, names, "The desk has changed this pairing."
    outcome = table.outcome
    obstacle = f"The desk already has a result: {scoreline(event, outcome)}." if outcome else ""
    return event.plan.pace.table(round, table.table), names, obstacle
