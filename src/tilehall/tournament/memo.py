"""Remembering what has been worked out from an event, until a fact changes it.

A result touches two players, so a thousand open phones cost two pages' work, not a thousand.
What is remembered is shared, and must not be changed.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, cast

from tilehall.tournament.event import Event

T = TypeVar("T")


def for_event(work: Callable[[Event], T]) -> Callable[[Event], T]:
    @wraps(work)
    def recall(event: Event) -> T:
        memo = event.memos[None]
        if work not in memo:
            memo[work] = work(event)
        return cast(T, memo[work])

    return recall


def for_player(work: Callable[[Event, int], T]) -> Callable[[Event, int], T]:
    """For what no other table's game can change."""

    @wraps(work)
    def recall(event: Event, player: int) -> T:
        memo = event.memos[player]
        if work not in memo:
            memo[work] = work(event, player)
        return cast(T, memo[work])

    return recall
