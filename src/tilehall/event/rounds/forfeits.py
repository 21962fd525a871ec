"""Forfeiting the games that a player has not played."""

from tilehall.event.absences.facts import Cancelled
from tilehall.event.action import Steps
from tilehall.event.event import Event
from tilehall.event.night.facts import CalledOff
from tilehall.event.results.facts import Forfeit
from tilehall.event.rounds.match import Match
from tilehall.prose import listing


def forfeit_unplayed(event: Event, entrant: int) -> Steps:
    """Forfeit each of an entrant's games that has no result or slip.

    A make-up game is called off instead, and so is any game of a night.
    """
    for game in event.rounds.missing:
        if entrant not in game.players:
            continue
        if game.slips:
            yield f"Table {game.table} has sent a slip, so it is not forfeited."
        elif not event.plan.pace.has_rounds:
            yield CalledOff(game.round, game.players)
        elif game.make_up:  # which would take away what both had for an earlier round
            yield Cancelled(game.round, game.players)
        else:
            yield from forfeit_game(event, game, entrant)


def forfeit_game(event: Event, game: Match, entrant: int, reason: str = "") -> Steps:
    """Forfeit one game. At a table of three or four, the others play on."""
    others_play_on = not game.two_player
    yield forfeit_by(game, entrant, reason)
    if others_play_on:
        yield (
            f"{listing(event.names.labels(game.players))} play on at table {game.table}. "
            "If that game was well under way, undo this and enter a resignation."
        )


def forfeit_by(game: Match, entrant: int, reason: str = "") -> Forfeit:
    """Return the forfeit of a game by an entrant, and by an opponent who has already forfeited."""
    earlier = game.outcome.losers if isinstance(game.outcome, Forfeit) else ()
    return Forfeit(game.round, game.revision, game.players, (*earlier, entrant), reason)
