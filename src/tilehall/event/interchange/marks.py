"""Comment lines that tell Tilehall what kind of event a file holds. Other programs skip them.

Without them a school's children would come back with their names in full.
"""

from collections.abc import Iterable

from tilehall.event.interchange.crosstable import Crosstable
from tilehall.text import split_lines

_FORMATS = {f"# Tilehall format: {each}": each for each in ("school", "club", "international")}
_PRIVATE = "# Tilehall names: not public in full"
_SINGLES = "# Tilehall teams: none"
_CHILDREN_LOST = "# Tilehall teams: their players are not listed"


def format_marks(table: Crosstable) -> list[str]:
    """Return the lines that give the kind of event, for a file that lists each team's players."""
    format = "club" if table.format == "library" else table.format  # the files go by wins
    lines = [line for line, each in _FORMATS.items() if each == format]
    if table.format != "school" and not table.settings["full_names"]:
        lines.append(_PRIVATE)
    if table.format == "school" and not table.settings["teams"]:
        lines.append(_SINGLES)
    return lines


def privacy_marks(table: Crosstable, lists_children: bool) -> list[str]:
    """Return the lines for a file whose names must be kept from the public, and otherwise none."""
    if table.format != "school" and table.settings["full_names"]:
        return []
    if lists_children or not table.settings["teams"]:
        return format_marks(table)
    table.notes.append(
        "This file does not list each team's players. If it is imported, it is still a school "
        "event, and teams go by their numbers in public until you give their players again."
    )
    return [*format_marks(table), _CHILDREN_LOST]


def follow_marks(table: Crosstable, texts: Iterable[str]) -> None:
    """Take the kind of event from its files' marks. If they disagree, it is a school's."""
    lines = {line.strip() for text in texts for line in split_lines(text)}
    if formats := [format for line, format in _FORMATS.items() if line in lines]:
        table.format, table.marked = formats[0], True
    if _PRIVATE in lines:
        table.settings["full_names"] = False
    if _SINGLES in lines:
        table.settings["teams"] = False
    table.children_lost = _CHILDREN_LOST in lines
