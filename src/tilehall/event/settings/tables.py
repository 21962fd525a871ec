"""Giving a division tables of its own."""

from collections.abc import Sequence

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.pairing.tables import own_tables, tables_needed
from tilehall.event.players.entrants import MOST_TABLE
from tilehall.event.settings.facts import Replanned
from tilehall.prose import count
from tilehall.ranges import numbered, read_ranges


def read_tables(text: str) -> tuple[int, ...]:
    """Read "1-10, 15". Nothing, or "none", gives no tables."""
    if text.strip().lower() == "none":
        return ()
    return read_ranges(text, "table", MOST_TABLE, "tables")


def tables_given(event: Event, wanted: dict[str, Sequence[int]]) -> Replanned:
    """Return the fact that gives divisions these tables, or refuse if they cannot have them."""
    own = own_tables(event) | {name: tuple(tables) for name, tables in wanted.items()}
    for division, tables in wanted.items():
        if len(set(tables)) < len(tables) or not all(1 <= each <= MOST_TABLE for each in tables):
            raise Refusal(f"Give each table once, by a number from 1 to {MOST_TABLE:,}.", "tables")
        if 0 < len(tables) < (needed := tables_needed(event, division)):
            raise Refusal(
                f"Division {division} needs {count(needed, 'table')}, "
                f"and that is only {len(tables):,}: give it more.",
                "tables",
            )
        for other, theirs in own.items():
            if other != division and (both := sorted(set(tables) & set(theirs))):
                raise Refusal(
                    f"Divisions {other} and {division} would both have {numbered('table', both)}: "
                    "give each its own.",
                    "tables",
                )
    in_order = (name for name in event.players.divisions if own.get(name))
    return Replanned("division_tables", tuple((name, own[name]) for name in in_order))
