"""The cheapest way to put everyone in pairs."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import ceil
from typing import TypeVar

import rustworkx

T = TypeVar("T")
Cost = Callable[[T, T], int]

_EXACT = 64  # a field this small has every pair tried
_NEIGHBOURS = 10
_FURTHEST = 200  # twice the most rounds, so there is always a way round those already met
_BLOCK = 1_000


def cheapest_pairs(
    order: Sequence[T], cost: Cost[T], bye_cost: Callable[[T], int], fault: int
) -> tuple[list[tuple[T, T]], list[T]]:
    """Return the cheapest pairs, and the bye if any. Ideal opponents are adjacent in `order`.

    Matching is quadratic or worse, so a large field goes in blocks, and each player is offered only
    the nearest opponents who cost less than `fault`: and more, while a pair still costs that much.
    """
    if len(order) <= _EXACT:
        costs = _costs(order, cost, len(order), fault)
        if len(order) % 2:
            costs |= {(at, len(order)): bye_cost(each) for at, each in enumerate(order)}
        matched = _match(costs)
        return (
            [(order[i], order[j]) for i, j in matched if j < len(order)],
            [order[i] for i, j in matched if j == len(order)],
        )
    bye = [min(order, key=bye_cost)] if len(order) % 2 else []
    rest = [each for each in order if not bye or each is not bye[0]]
    size = 2 * ceil(len(rest) / 2 / ceil(len(rest) / _BLOCK))
    blocks = (rest[start : start + size] for start in range(0, len(rest), size))
    return [pair for block in blocks for pair in _widening(block, cost, fault)], bye


def cheapest_of_all(order: Sequence[T], cost: Cost[T]) -> list[tuple[T, T]]:
    """Return the cheapest pairs of an even number, having tried every pair."""
    costs = {(i, j): cost(order[i], order[j]) for i, j in combinations(range(len(order)), 2)}
    return [(order[i], order[j]) for i, j in _match(costs)]


def _widening(order: Sequence[T], cost: Cost[T], fault: int) -> list[tuple[T, T]]:
    """Pair a block, offering each player more opponents for as long as some pair is a fault."""
    reach = _NEIGHBOURS
    while True:
        matched = _match(costs := _costs(order, cost, reach, fault))
        if reach >= min(len(order), _FURTHEST) or all(costs[pair] < fault for pair in matched):
            return [(order[i], order[j]) for i, j in matched]
        reach *= 5


def _costs(order: Sequence[T], cost: Cost[T], reach: int, fault: int) -> dict[tuple[int, int], int]:
    """Price each player against those below, until `reach` of them cost less than `fault`."""
    costs = {}
    for i, player in enumerate(order):
        wanted = reach
        for j in range(i + 1, min(i + 1 + 4 * reach, len(order))):
            costs[i, j] = each = cost(player, order[j])
            if each < fault:
                wanted -= 1
                if not wanted:
                    break
    return costs


def _match(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Return the pairs of positions that place the most players at the least cost."""
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    ceiling = max(costs.values(), default=0) + 1
    graph.extend_from_weighted_edge_list([(*pair, ceiling - cost) for pair, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
