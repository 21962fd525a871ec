"""Choosing a draw that leaves later rounds free of rematches.

In a small field, the best draw for one round can leave no good draw for the next.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence

from tilehall.event.base_fact import Pair, Seats
from tilehall.event.pairing.candidate import Candidate
from tilehall.event.rounds.round import either_way

MOST_PLAYERS = 40  # a larger field does not run short of opponents

_MOST_ROUNDS = 8  # dead ends lie in the last few rounds before everyone has met everyone
_MOST_STEPS = 20_000
_MOST_DRAWS = 200

Games = list[Pair]  # with (player, 0) for a bye


def cheapest_that_lasts(
    field: Sequence[Candidate],
    fixed: Games,
    rounds: int,
    cheapest: Callable[[frozenset[Seats]], tuple[int, Games]],
) -> Games:
    """Find the cheapest draw after which the most rounds can go by with no rematch.

    `cheapest` pairs those who are not in a `fixed` game, avoiding the games that it is given.
    """
    cost, games = cheapest(frozenset())
    for reach in range(min(rounds, _MOST_ROUNDS), 1, -1):
        if (sure := _Search(field).finish(fixed, [], reach)) is None:
            continue
        queue = [(cost, games, 0, frozenset[Seats]())]
        tried: set[frozenset[Seats]] = set()
        while queue and len(tried) < _MOST_DRAWS:
            _, draw, _, barred = heapq.heappop(queue)
            if _Search(field).finish(fixed, draw, reach) is not None:
                return draw
            for wider in {barred | {either_way(game)} for game in draw} - tried:
                tried.add(wider)
                heapq.heappush(queue, (*cheapest(wider), hash(wider), wider))
        return sure
    return games


def can_go_on(field: Sequence[Candidate], games: Games, rounds: int) -> bool:
    """Whether so many more rounds can follow these games, with no rematch and no unfair bye."""
    return _Search(field).finish(games, [], 1 + min(rounds, _MOST_ROUNDS)) is not None


class _Search:
    """A depth-first search for whole rounds, which gives up after a fixed number of steps."""

    def __init__(self, field: Sequence[Candidate]) -> None:
        self._turns = {each.id: each.turn_for_a_bye for each in field}
        self._unmet = {each.id: self._turns.keys() - each.met.keys() - {each.id} for each in field}
        self._steps = 0

    def finish(self, fixed: Games, chosen: Games, rounds: int) -> Games | None:
        """Complete the present round so that `rounds` can be played, or give None."""
        waiting = set(self._turns).difference(*fixed)
        for game in fixed:
            self._play(game)
        for a, b in chosen:
            if not (b in self._unmet[a] if b else a in self._next_for_a_bye(waiting)):
                return None
            self._play((a, b))
        return self._complete(waiting.difference(*chosen), rounds)

    def _complete(self, waiting: set[int], rounds: int) -> Games | None:
        if not waiting:
            if rounds == 1:
                return []
            if not self._enough_opponents(rounds - 1):
                return None
            return None if self._complete(set(self._turns), rounds - 1) is None else []
        for game in self._options(waiting):
            self._steps += 1
            if self._steps > _MOST_STEPS:
                return None
            self._play(game)
            rest = self._complete(waiting.difference(game), rounds)
            if rest is not None:
                return [game, *rest]
            self._take_back(game)
        return None

    def _options(self, waiting: set[int]) -> Iterator[Pair]:
        """List the ways to place whoever has the least choice: first of all, the bye."""
        if len(waiting) % 2:
            for player in sorted(self._next_for_a_bye(waiting), key=self._opponents_left):
                yield player, 0
        else:
            player = min(waiting, key=lambda id: len(self._unmet[id] & waiting))
            for opponent in sorted(self._unmet[player] & waiting):
                yield player, opponent

    def _opponents_left(self, player: int) -> int:
        return len(self._unmet[player])

    def _enough_opponents(self, rounds: int) -> bool:
        byes = rounds if len(self._turns) % 2 else 0
        return sum(max(0, rounds - len(each)) for each in self._unmet.values()) <= byes

    def _next_for_a_bye(self, waiting: set[int]) -> list[int]:
        first = min(self._turns[id] for id in waiting)
        return [id for id in waiting if self._turns[id] == first]

    def _play(self, game: Pair) -> None:
        a, b = game
        if b:
            self._unmet[a].discard(b)
            self._unmet[b].discard(a)
        else:
            self._turns[a] += 2

    def _take_back(self, game: Pair) -> None:
        a, b = game
        if b:
            self._unmet[a].add(b)
            self._unmet[b].add(a)
        else:
            self._turns[a] -= 2
