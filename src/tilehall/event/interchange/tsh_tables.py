"""tsh counts each division's boards from 1, and its `tables` line gives each board a table."""

from collections.abc import Mapping, Sequence

from tilehall.event.interchange.crosstable import Crosstable, Row
from tilehall.ranges import ranges


def boards_to_tables(rows: list[Row], tables: Sequence[int]) -> None:
    _renumber(rows, dict(enumerate(tables, 1)))


def tables_lines(table: Crosstable, keys: Mapping[str, str]) -> list[str]:
    """Write each division's own tables, and turn its rows' tables into boards."""
    lines = []
    for division, tables in table.settings["division_tables"]:
        rows = table.divisions.get(division, [])
        in_use = {cell.table for row in rows for cell in row.cells if cell and cell.score is None}
        if (in_use | {row.profile.table for row in rows}) - {0, *tables}:
            table.notes.append(
                f"Division {division}'s own tables are left out, as it is using others too."
            )
        elif rows:
            _renumber(rows, {number: board for board, number in enumerate(tables, 1)})
            listed = ranges(tables).replace("-", "..")
            lines.append(f"config tables{{'{keys[division]}'}} = [{listed}]")
    return lines


def _renumber(rows: list[Row], numbers: Mapping[int, int]) -> None:
    for row in rows:
        row.cells = [cell and cell._replace(table=numbers.get(cell.table, 0)) for cell in row.cells]
        row.profile = row.profile.changed(table=numbers.get(row.profile.table, 0))
