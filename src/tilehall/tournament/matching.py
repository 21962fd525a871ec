"""The cheapest way to put everyone in pairs."""

from collections.abc import Callable, Sequence

import rustworkx

from tilehall.tournament.facts import Pair

_NEIGHBOURS = 8
_BLOCK = 100


def cheapest_pairs(
    order: Sequence[int], cost: Callable[[int, int], int], bye_cost: Callable[[int], int]
) -> tuple[list[Pair], list[int]]:
    """The pairs and the bye, if any, of the least total cost.

    Matching is quadratic, so a large field is tried in blocks first. Nothing beats no cost at all.
    """
    if len(order) > _BLOCK:
        bye = [min(order, key=bye_cost)] if len(order) % 2 else []
        rest = [player for player in order if player not in bye]
        blocks = (rest[start : start + _BLOCK] for start in range(0, len(rest), _BLOCK))
        pairs = [pair for block in blocks for pair in _widening(block, cost, bye_cost)[0]]
        if not any(cost(*pair) for pair in pairs):
            return pairs, bye
    return _widening(order, cost, bye_cost)


def _widening(
    order: Sequence[int], cost: Callable[[int, int], int], bye_cost: Callable[[int], int]
) -> tuple[list[Pair], list[int]]:
    """Tries only neighbours in `order`, and then more for as long as that might be cheaper."""
    odd = len(order) % 2
    byes = [bye_cost(player) for player in order] if odd else []
    cheapest_bye = min(byes, default=0)
    reach = _NEIGHBOURS
    while True:
        costs = {
            (i, j): cost(order[i], order[j])
            for i in range(len(order))
            for j in range(i + 1, min(i + 1 + reach, len(order)))
        }
        costs |= {(i, len(order)): each - cheapest_bye for i, each in enumerate(byes)}
        matched = _match(len(order) + odd, costs)
        if reach >= len(order) or not any(costs[pair] for pair in matched):
            break
        reach *= 4
    return (
        [(order[i], order[j]) for i, j in matched if j < len(order)],
        [order[i] for i, j in matched if j == len(order)],
    )


def _match(nodes: int, costs: dict[Pair, int]) -> list[Pair]:
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * nodes)
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(i, j, ceiling - cost) for (i, j), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
