"""Extra games, for those who were left without one."""

from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.pairing.field import candidates
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round


def open_rounds(event: Event, player: int) -> list[int]:
    """List the rounds for which a player could still be given a game."""
    division = event.players.entrants[player].division
    return [
        round.number
        for round in _to_make_up(event, division)
        if round.is_open(player) and round.counts_for(player, division)
    ]


def round_to_fill(event: Event, player: int) -> int | None:
    """Choose the round that an extra game counts for: a missed round first, and then a bye."""
    rounds = open_rounds(event, event.players.get(player).id)
    missed = [number for number in rounds if not event.rounds.get(number).has_bye(player)]
    return max(missed or rounds, default=None)


def short_of_a_game(event: Event) -> list[int]:
    """List the players who have had a bye or missed a round, the most recent first."""
    waiting: dict[int, None] = {}
    for division in event.players.divisions:
        away = event.rounds.requested_byes.get(len(event.rounds.of_division(division)), {})
        playing = [
            each.id
            for each in event.players.members(division)
            if each.playing and not each.stand_in and each.id not in away
        ]
        for round in reversed(_to_make_up(event, division)):
            waiting |= dict.fromkeys(
                id for id in playing if round.is_open(id) and round.counts_for(id, division)
            )
    return list(waiting)


def extra_games(event: Event) -> list[Pair]:
    """Find games that would make up for byes and missed rounds, with no rematch."""
    stand_ins = [
        id
        for id, each in event.players.entrants.items()
        if each.stand_in and each.playing and open_rounds(event, id)
    ]
    # Two who are waiting gain more from playing each other, so stand-ins are chosen last.
    waiting = [*stand_ins, *reversed(short_of_a_game(event))]
    games = []
    while waiting:
        player = event.players.entrants[waiting.pop()]
        if player.stand_in:
            break
        for at in reversed(range(len(waiting))):
            together = event.players.entrants[waiting[at]].division == player.division
            if together and not any(event.rounds.meetings((player.id, waiting[at]))):
                games.append((player.id, waiting.pop(at)))
                break
    return games


def spare_seat(event: Event, player: int) -> Match | None:
    """Find a table that a player could join: the smallest, and then the one with fewest met."""
    division = event.players.get(player).division
    round = event.rounds.get(None, player)
    if not event.plan.boards or round.number not in open_rounds(event, player):
        return None
    games = (
        game
        for game in round.missing
        if round.has_a_spare_seat(game)
        and event.players.anyone(game.players[0]).division == division
    )
    met = candidates(event, [player])[player].met
    return min(
        games,
        key=lambda game: (len(game.players), sum(met[id] for id in game.players)),
        default=None,
    )


def _to_make_up(event: Event, division: str) -> list[Round]:
    """List the rounds that can be made up. A bye that is a win stands once its round is over.

    Qualifying is closed once a playoff begins.
    """
    rounds = event.playoffs.rounds(division) or event.rounds.of_division(division)
    if event.plan.ranked_by.bye_is_a_win:
        return [each for each in rounds[-1:] if each.missing]
    return rounds
