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
    return wraps(work)(lambda event: _recall(event.memos[None], work, event))


def for_names(work: Callable[[Event], T]) -> Callable[[Event], T]:
    """For what no game can change. It is kept under 0, which is nobody's id."""
    return wraps(work)(lambda event: _recall(event.memos[0], work, event))


def for_player(work: Callable[[Event, int], T]) -> Callable[[Event, int], T]:
    """For what no other table's game can change."""
    return wraps(work)(lambda event, player: _recall(event.memos[player], work, event, player))


def for_record(work: Callable[[Event, int], T]) -> Callable[[Event, int], T]:
    """For what only a player's own games and penalties can change. It must hold no name."""
    return wraps(work)(lambda event, player: _recall(event.records[player], work, event, player))


def _recall(memo: dict[object, object], work: Callable[..., T], *arguments: object) -> T:
    if work not in memo:
        memo[work] = work(*arguments)
    return cast(T, memo[work])
