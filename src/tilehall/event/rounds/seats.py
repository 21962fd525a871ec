"""Things that are listed by seat, such as a table's scores."""

from collections.abc import Sequence
from typing import TypeVar

from tilehall.event.base_fact import Seats

T = TypeVar("T")


def in_order(values: Sequence[T], players: Seats, wanted: Seats) -> tuple[T, ...]:
    """Rearrange what is listed by `players` into the `wanted` order. An empty list stays empty."""
    return tuple(values[players.index(player)] for player in wanted) if values else ()
