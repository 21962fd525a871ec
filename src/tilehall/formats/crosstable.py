"""An event as other programs keep it: a row for each player, and a cell for each round."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tilehall.errors import Refusal
from tilehall.tournament.facts import Profile
from tilehall.tournament.plan import MOST_ENTRANTS, MOST_ROUNDS

MOST_BYTES = 20_000_000


class Cell(NamedTuple):
    opponent: int = 0  # by row number; 0 for none
    score: int | None = None  # with no opponent, the spread; none until it is known
    win: float | None = None  # as the file says, or as a round with no opponent counts
    first: bool | None = None
    table: int = 0


@dataclass
class Row:
    number: int
    name: str
    profile: Profile
    cells: list[Cell | None]
    penalty: int = 0  # added to the spread
    off: int | None = None  # once withdrawn, the spread for each later round

    def cell(self, at: int) -> Cell | None:
        return self.cells[at] if at < len(self.cells) else None


@dataclass
class Crosstable:
    divisions: dict[str, list[Row]] = field(default_factory=dict)
    format: str = "club"
    settings: dict[str, Any] = field(default_factory=dict)  # fields of the plan
    notes: list[str] = field(default_factory=list)  # all that is doubtful, left out or lost


def check_size(rows: list[Row], line: int) -> None:
    if len(rows) > MOST_ENTRANTS:
        raise Refusal(f"An event can have at most {MOST_ENTRANTS:,} players.")
    if len(rows[-1].cells) > MOST_ROUNDS:
        raise Refusal(f"Line {line} has more than {MOST_ROUNDS} rounds, the most for an event.")
