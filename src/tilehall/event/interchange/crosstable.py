"""An event as other programs keep it: a row for each player, and a cell for each round."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from anyascii import anyascii

from tilehall.errors import Refusal
from tilehall.event.pairing.steps import Step
from tilehall.event.players.facts import Profile
from tilehall.event.settings.plan import MOST_ENTRANTS, MOST_ROUNDS

MOST_BYTES = 20_000_000


class Cell(NamedTuple):
    opponent: int = 0  # by row number; 0 for none
    score: int | None = None  # with no opponent, the spread; none until it is known
    win: float | None = None  # as the file says, or as a round with no opponent counts
    first: bool | None = None
    table: int = 0

    @property
    def is_played(self) -> bool:
        return bool(self.opponent) and self.score is not None


@dataclass
class Row:
    number: int
    name: str
    profile: Profile
    cells: list[Cell | None]
    penalty: int = 0  # added to the spread
    off: int | None = None  # once withdrawn, the spread for each later round
    ejected: bool = False
    stand_in: bool = False

    @property
    def unplayed(self) -> list[Cell]:
        """The rounds that went by with no opponent."""
        return [
            cell for cell in self.cells if cell and not cell.opponent and cell.score is not None
        ]

    def cell(self, index: int) -> Cell | None:
        return self.cells[index] if index < len(self.cells) else None


@dataclass
class Crosstable:
    divisions: dict[str, list[Row]] = field(default_factory=dict)
    format: str = "club"
    settings: dict[str, Any] = field(default_factory=dict)  # fields of the plan
    notes: list[str] = field(default_factory=list)  # all that is doubtful, left out or lost
    marked: bool = False  # whether Tilehall wrote in the file what kind of event it is
    children_lost: bool = False  # whether it left out the children behind teams' names
    # By division: each round's step where a plan is set, and the tables that a config gives it.
    timelines: dict[str, list[Step]] = field(default_factory=dict)
    tables: dict[str, list[int]] = field(default_factory=dict)
    public: Callable[[str], str] = str  # makes free text fit for the public

    @property
    def rows(self) -> list[Row]:
        return [row for rows in self.divisions.values() for row in rows]


def in_ascii(text: str) -> str:
    """Transliterate text into plain letters, as the files for rating need."""
    return " ".join(anyascii(text).split())


def check_size(rows: list[Row], line: int) -> None:
    if len(rows) > MOST_ENTRANTS:
        raise Refusal(f"An event can have at most {MOST_ENTRANTS:,} players.")
    if len(rows[-1].cells) > MOST_ROUNDS:
        raise Refusal(f"Line {line} has more than {MOST_ROUNDS} rounds, the most for an event.")
