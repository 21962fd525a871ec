"""The base class of the facts in an event's log.

Facts are stored, so their class names and fields are the file format. Entrants appear by id.
A `revision` counts the earlier changes to the same round or game, which ties a fact to exactly
the state that it was decided on.
"""

from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from tilehall.event.event import Event

Pair = tuple[int, int]
Seats = tuple[int, ...]  # one number for each player at a table: two, or up to `MOST_AT_A_TABLE`

MOST_AT_A_TABLE = 4


class BaseFact:
    """Something that happened in an event. Each kind overrides what it needs."""

    __slots__ = ()

    # The fields that hold words about people. They are stored apart, so that they can be erased.
    personal: ClassVar[tuple[str, ...]] = ()

    def check(self, event: "Event") -> None:
        """Raise a `Refusal` if this may not be added. It is asked again after an earlier undo."""

    def apply(self, event: "Event") -> None:
        """Change the event's state. A stored fact is applied without being checked."""

    def pass_over(self, event: "Event") -> None:
        """Record whatever must still be known of this fact when it has been undone."""
