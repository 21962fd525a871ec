"""The data for a printed scorecard."""

from tilehall.event.event import Event
from tilehall.event.standings.views.table import CardLine, card, penalty_note

_LINES_TO_A_PAGE = 32
_LONGEST_GAME, _LONGEST_RECORD = 50, 16  # in characters, that are sure to fit their columns
_LAST_PLAIN = "\u2026"  # beyond it, characters may be twice as wide


def scorecard(event: Event, player: int) -> dict[str, object]:
    """Give a card's text by column, which is far quicker to set, or else by line."""
    own = card(event, player)
    lines = [(str(each.round), each.in_full, each.start, each.worth, each.so_far) for each in own]
    about = f"{event.names.about_team(player)} {penalty_note(event, player)}"
    heading = {"player": event.names.label(player), "about": about, "length": len(own)}
    if 0 < len(own) <= _LINES_TO_A_PAGE and all(map(_fits_on_a_line, own)):
        return heading | {"columns": ["\n".join(each) for each in zip(*lines, strict=True)]}
    return heading | {"lines": lines}


def _fits_on_a_line(line: CardLine) -> bool:
    short = len(line.in_full) <= _LONGEST_GAME and len(line.so_far) <= _LONGEST_RECORD
    return short and max(line.text, default="") <= _LAST_PLAIN
