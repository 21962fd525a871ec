"""What leaving in the middle of a round costs a player.

A bye stands in for a game that the player was there to play. Where points decide, it is worth as
much as a game, so whoever leaves during a round has no bye in it.
"""

from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round
from tilehall.prose import listing


class Lost(NamedTuple):
    games: list[Match]  # forfeited, with the opponent still there to play
    waiting: list[Match]  # forfeited, with the opponent gone too
    seats: list[Match]  # of three or four players, which the others have yet to finish
    byes: list[int]  # by round
    unplayed: list[int]  # rounds whose game still waits, with no bye if the opponent forfeits


def byes_at_stake(event: Event, player: int, being_played: set[int] | None = None) -> list[Round]:
    """Find the rounds in which a player who left now would lose a bye, or the chance of one."""
    if event.plan.ranked_by.bye_is_a_win:
        return []
    if being_played is None:
        being_played = {game.round for game in event.rounds.missing}
    found = []
    for round in event.rounds.released:
        game = round.seats.get(player)
        if game and game.playoff:
            continue
        if game and (game.round == round.number or player not in round.byes):
            waiting = not game.outcomes or round.has_bye(player)
            if waiting and (game.round in being_played or _left_together(event, game, player)):
                found.append(round)
        elif not game and round.number in being_played and round.has_bye(player):
            found.append(round)
    return [round for round in found if player not in round.absent]


def lost_by_leaving(event: Event, player: int) -> Lost:
    """Find what a player could still get back of their division's latest round."""
    lost = Lost([], [], [], [], [])
    rounds = event.rounds.of_division(event.players.get(player).division)
    for round in rounds:
        game, absent = round.seats.get(player), player in round.absent
        current = (game.round if game else round.number) == len(rounds)
        if game and current and _is_still_forfeited(event, game):
            opponent_here = event.players.get(game.opponent(player)).playing
            if not round.is_due_a_bye(player):
                if opponent_here:
                    lost.games.append(game)
                else:
                    lost.waiting.append(game)
            elif absent and opponent_here:  # both left, and the other came back first
                lost.games.append(game)
                continue
        if game and current and not game.two_player:
            left = (each for each in round.missing if player in each.forfeited)
            lost.seats.extend(filter(round.has_a_spare_seat, left))
        if absent and game and not game.outcomes:
            lost.unplayed.append(round.number)
        elif absent and current and round.is_due_a_bye(player):
            lost.byes.append(round.number)
    return lost


def _is_still_forfeited(event: Event, game: Match) -> bool:
    """Whether one player forfeited a game, and the other has not been given another instead."""
    seats = zip(game.players, game.counts_for, strict=True)
    seated = all(event.rounds.get(number).seats[player] is game for player, number in seats)
    return seated and isinstance(game.outcome, Forfeit) and len(game.outcome.losers) == 1


def _left_together(event: Event, game: Match, player: int) -> bool:
    """Whether the opponent's withdrawal is all that closed the round, with no result since."""
    if (
        game.round != len(event.rounds.released)
        or not event.players.get(game.opponent(player)).withdrawn
    ):
        return False
    for entry in reversed(event.log):
        if entry.number in event.undone:
            continue
        for fact in entry.facts:
            if fact is game.outcome:
                return True
            if isinstance(fact, Result) and not fact.revision:
                return False
    return False


def cost_of_leaving(event: Event, id: int) -> str:
    """Name what a player who comes back now could have restored, if anything."""
    lost = lost_by_leaving(event, id)
    games = [
        f"the forfeit of round {game.round}'s game with {event.names.label(game.opponent(id))}"
        for game in lost.games
    ]
    games += [f"the forfeit of the seat at table {game.table}" for game in lost.seats]
    return listing(games + [f"the loss of the bye in round {number}" for number in lost.byes])
