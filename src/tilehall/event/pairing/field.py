"""The players to be paired, each with their record and past opponents."""

from collections.abc import Iterable

from tilehall.event.event import Event
from tilehall.event.pairing.candidate import Candidate
from tilehall.event.results.facts import Forfeit
from tilehall.event.rounds.match import Match
from tilehall.event.settings.plan import MOST_ROUNDS
from tilehall.names import fold


def candidates(
    event: Event,
    players: Iterable[int],
    without: Iterable[Match] = (),
    since: int = 1,
    before: int = MOST_ROUNDS + 1,
) -> dict[int, Candidate]:
    """Gather each player's opponents `since` a round, and their byes and starts `before` one.

    Games that are under way count, and so must be named if they are being changed.
    """
    skipped, found = set(without), {}
    for id in players:
        entrant = event.players.anyone(id)
        school = fold(entrant.profile.school) if event.plan.schools_apart else ""
        found[id] = player = Candidate(id, school, stand_in=entrant.stand_in)
        for round in event.rounds.released[: before - 1]:
            game = round.seats.get(id)
            if game and game not in skipped and game.round >= since:
                for other in game.players:
                    if other != id:
                        player.met[other] += 1
            if not game or (game.outcomes and isinstance(game.outcomes[-1], Forfeit)):
                if round.has_bye(id):
                    player.byes += 1
                elif not game and entrant.division in round.draws:
                    player.late = True
            elif game.starter and game not in skipped:
                if game.starter == id:
                    player.firsts += 1
                else:
                    player.seconds += 1
    for round in event.rounds.released[since - 1 : before - 1]:
        for id, game in round.replaced:
            if id in found:
                found[id].met.update(game.others(id))
    return found
