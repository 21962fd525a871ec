"""Who plays whom: the draw for a round, and extra games for those left without one."""

from random import Random

from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair, Paired
from tilehall.tournament.matching import cheapest_pairs
from tilehall.tournament.rounds import Game, either_way

# Costs. A second bye while someone has had none is never worth it, even to avoid rematches.
REMATCH = 1
REPEATED_BYE = 1_000_000


def by_lot(event: Event, chance: Random) -> Paired:
    field = event.field()
    chance.shuffle(field)
    met = {players for round in event.released for players in round.games}
    tables, byes = cheapest_pairs(
        field,
        cost=lambda a, b: REMATCH * (either_way((a, b)) in met),
        bye_cost=lambda player: REPEATED_BYE * event.byes(player),
    )
    return Paired(len(event.released) + 1, tuple(tables), tuple(byes))


def changed_since_draw(event: Event) -> bool:
    draft = event.draft
    return draft is not None and {*draft.seats, *draft.byes} != set(event.field())


def rematches(event: Event, number: int) -> list[Game]:
    earlier = event.rounds[: number - 1]
    return [
        game
        for game in event.any_round(number).tables
        if any(round.between(game.players) for round in earlier)
    ]


def open_rounds(event: Event, player: int) -> list[int]:
    """The rounds in which a player has had no game."""
    return [round.number for round in event.released if round.is_open(player)]


def short_of_a_game(event: Event) -> list[int]:
    """Players who have had a bye or missed a round, the most recent first."""
    playing = {id for id, each in event.entrants.items() if each.playing and not each.stand_in}
    waiting: dict[int, None] = {}
    for round in reversed(event.released):
        waiting |= dict.fromkeys(sorted(filter(round.is_open, playing)))
    return list(waiting)


def extra_games(event: Event) -> list[Pair]:
    """Games that would make up for byes and missed rounds, with no rematch."""
    stand_ins = [
        id
        for id, each in event.entrants.items()
        if each.stand_in and each.playing and open_rounds(event, id)
    ]
    # Two who are waiting gain more from playing each other, so stand-ins are chosen last.
    waiting = [*stand_ins, *reversed(short_of_a_game(event))]
    games = []
    while waiting and not event.entrants[player := waiting.pop()].stand_in:
        for at in reversed(range(len(waiting))):
            if not any(event.meetings((player, waiting[at]))):
                games.append((player, waiting.pop(at)))
                break
    return games
