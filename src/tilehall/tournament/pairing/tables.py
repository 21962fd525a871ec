"""Which game goes at which table."""

from collections.abc import Collection, Sequence
from itertools import count

from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair


def table_numbers(
    event: Event, division: str, games: Sequence[Pair], taken: Collection[int]
) -> tuple[int, ...]:
    """Each division has its own run of tables, and a fixed table is kept for its player."""
    before = event.divisions[: event.divisions.index(division)]
    first = 1 + sum(event.sizes[each] // 2 for each in before)
    reserved = {each.profile.table for each in event.entrants.values() if each.playing}
    used = set(taken)
    numbers: dict[Pair, int] = {}
    for game in games:
        wanted = (event.entrants[player].profile.table for player in game)
        if table := min((each for each in wanted if each and each not in used), default=0):
            used.add(numbers.setdefault(game, table))
    own = {event.entrants[player].profile.table for game in games for player in game}
    kept = used | (reserved - own)
    free = (table for table in count(first) if table not in kept)
    return tuple(numbers.get(game) or next(free) for game in games)
