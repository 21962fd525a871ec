"""Who plays whom, among those who are free."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import median_low

from tilehall.event.action import seeded_random
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.log import Entry
from tilehall.event.night.facts import Seating
from tilehall.event.pairing.candidate import Candidate, starting_first
from tilehall.event.pairing.matching import cheapest_pairs
from tilehall.event.pairing.tables import table_numbers

_SAME_WAIT = 5 * 60  # seconds; waits that differ by less are as good as equal

# Each cost outweighs all those below it, in a room of the size that is matched exactly.
_PASSED_OVER_AGAIN = 10**17
_REMATCH = 10**13
_LONGER_WAIT = 10**10
_BY_LOT = 10  # and above it, the square of the gap between two ratings


def chance_for(event: Event) -> Random:
    return seeded_random(event, f"seating {len(event.rounds.released)}")


def best_games(
    event: Event, waiting: Mapping[int, Entry], chance: Random
) -> tuple[list[Pair], list[int]]:
    """Pair those who are waiting. Return the games, longest wait first, and who is left over."""
    players = list(waiting)
    strength, met = _strengths(event), {id: _met(event, id) for id in players}
    lot = {id: chance.random() for id in players}
    turn = _turn_to_wait(event, waiting, lot)

    def cost(a: int, b: int) -> int:
        gap = (strength[a] - strength[b]) ** 2
        return _REMATCH * met[a][b] + _BY_LOT * gap + int(_BY_LOT * abs(lot[a] - lot[b]))

    def cost_of_waiting(id: int) -> int:
        return _PASSED_OVER_AGAIN * event.night.passed_over[id] + _LONGER_WAIT * turn[id]

    order = sorted(players, key=lambda id: (-strength[id], lot[id]))
    games, left = cheapest_pairs(order, cost, cost_of_waiting, _REMATCH)
    place = {id: at for at, id in enumerate(players)}
    return sorted(games, key=lambda game: min(map(place.__getitem__, game))), left


def _turn_to_wait(
    event: Event, waiting: Mapping[int, Entry], lot: Mapping[int, float]
) -> dict[int, int]:
    """Number the players from the one who should be left over first: the last to come free."""
    latest = max((entry.at for entry in waiting.values()), default=0)

    def claim_to_a_game(id: int) -> tuple[float, ...]:
        waited, night = (latest - waiting[id].at) // _SAME_WAIT, event.night
        games = len(night.games_of[id])
        return waited, night.times_left_waiting[id], -waiting[id].number, -games, lot[id]

    return {id: at for at, id in enumerate(sorted(waiting, key=claim_to_a_game))}


def _strengths(event: Event) -> dict[int, int]:
    """Give each player's rating. Somebody with none is taken to be in the middle."""
    ratings = {id: each.profile.rating for id, each in event.players.entrants.items()}
    middle = median_low([each for each in ratings.values() if each] or [0])
    return {id: rating or middle for id, rating in ratings.items()}


def _met(event: Event, player: int) -> Counter[int]:
    return Counter(game.opponent(player) for game in event.night.games_of[player])


def seating(
    event: Event, games: Sequence[Pair], chance: Random | None, left_waiting: Iterable[int] = ()
) -> Seating:
    """Put games at the first tables that are free. With no `chance`, nobody is told to start."""
    busy = {game.table for game in event.night.games if not game.outcomes}
    tables = table_numbers(event, event.players.division(), games, busy)
    starters = [
        starting_first(_starts(event, a), _starts(event, b), chance)[0] for a, b in games if chance
    ]
    round = len(event.rounds.released) + 1
    return Seating(round, tuple(games), tables, tuple(starters), tuple(left_waiting))


def _starts(event: Event, player: int) -> Candidate:
    starters = [game.starter for game in event.night.games_of[player] if game.starter]
    firsts = starters.count(player)
    return Candidate(player, firsts=firsts, seconds=len(starters) - firsts)
