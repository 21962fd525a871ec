"""Each division's own tables, beside how many it needs."""

from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.pairing.tables import own_tables, tables_needed
from tilehall.event.standings.views.table import division_title
from tilehall.ranges import ranges


class DivisionTables(NamedTuple):
    division: str
    title: str
    tables: tuple[int, ...]
    needed: int

    @property
    def typed(self) -> str:
        return ranges(self.tables)

    @property
    def short(self) -> bool:
        return 0 < len(self.tables) < self.needed


def division_tables(event: Event) -> list[DivisionTables]:
    own = own_tables(event)
    return [
        DivisionTables(
            name, division_title(event, name), own.get(name, ()), tables_needed(event, name)
        )
        for name in event.players.divisions
    ]
