"""Dividing players into tables by lot, with as few repeated opponents as a search can find."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random

from tilehall.event.base_fact import Seats

_REMATCH = 10_000  # outweighs any sharing of the larger tables
_SWAPS = 60_000  # to try in all, over as many fresh starts as they allow
_SWAPS_A_PLAYER = 100  # from each start


def group(
    met: Mapping[int, Counter[int]], crowding: Mapping[int, int], tables: int, chance: Random
) -> list[Seats]:
    """Seat everyone, with the smaller tables first.

    `met` counts each player's games with each other. The larger tables go to those with the least
    `crowding` so far, unless that would bring a rematch.
    """
    smaller, larger = divmod(len(met), tables)
    sizes = [smaller] * (tables - larger) + [smaller + 1] * larger
    least_crowding = sum(sorted(crowding.values())[: larger * (smaller + 1)])

    def cost(table: list[int]) -> int:
        again = sum(met[a].get(b, 0) ** 2 for at, a in enumerate(table) for b in table[:at])
        return _REMATCH * again + (sum(crowding[id] for id in table) if table[smaller:] else 0)

    found = []
    swaps = _SWAPS_A_PLAYER * len(met)
    for _ in range(max(1, _SWAPS // swaps)):
        order = chance.sample(list(met), len(met))
        order.sort(key=crowding.__getitem__)
        seating = [[order.pop() for _ in range(size)] for size in sizes]
        found.append((_improve(seating, cost, least_crowding, swaps, chance), seating))
        if found[-1][0] == least_crowding:
            break
    _, best = min(found, key=lambda each: each[0])
    return [tuple(table) for table in best]


def _improve(
    seating: list[list[int]],
    cost: Callable[[list[int]], int],
    ideal: int,
    swaps: int,
    chance: Random,
) -> int:
    """Swap players at random, keeping each swap that does no harm, and return the cost."""
    costs = list(map(cost, seating))
    total = sum(costs)
    for _ in range(swaps if seating[1:] else 0):
        if total == ideal:
            break
        a, b = chance.sample(range(len(seating)), 2)
        one, other = seating[a].copy(), seating[b].copy()
        i, j = chance.randrange(len(one)), chance.randrange(len(other))
        one[i], other[j] = other[j], one[i]
        after = cost(one), cost(other)
        if (change := sum(after) - costs[a] - costs[b]) <= 0:
            seating[a], seating[b], (costs[a], costs[b]) = one, other, after
            total += change
    return total
