"""The facts that a setting was changed: the event's, or one division's."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact
from tilehall.event.settings.plan import Plan
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.words.dictionary import Dictionary

if TYPE_CHECKING:
    from tilehall.event.event import Event

_BY_ROUND = {"rounds", "division_rounds", "steps", "division_steps", "breaks", "prize_bands"}


@dataclass(frozen=True, slots=True)
class Replanned(BaseFact):
    setting: str
    value: Any  # of the type that the plan gives that setting

    def applied_to(self, plan: Plan) -> Plan:
        return replace(plan, **{self.setting: self.value})

    def check(self, event: "Event") -> None:
        if self.setting in _BY_ROUND:
            event.plan.pace.need_rounds()
        plan = self.applied_to(event.plan)
        plan.check()
        event.playoffs.check_lengths(plan)
        for round in reversed(event.rounds.all if plan.pace.has_rounds else []):
            ordinary = (name for name, draw in round.draws.items() if not draw.playoff_only)
            if any(round.number > plan.rounds_for(division) for division in ordinary):
                raise Refusal(f"Round {round.number} is already paired: undo that first.", "rounds")

    def apply(self, event: "Event") -> None:
        event.follow(self.applied_to(event.plan))


@dataclass(frozen=True, slots=True)
class Language(BaseFact):
    """The words and the tile set of one division, or with no division, of the event.

    The two are stored together, so that no undo can leave a list with another set's tiles. A
    division with no dictionary goes by the event's words and tiles again.
    """

    division: str
    dictionary: Dictionary | None = None
    tile_set: TileSet = ENGLISH

    def apply(self, event: "Event") -> None:
        if self.division:
            event.languages[self.division] = self
        elif self.dictionary:
            event.dictionary = self.dictionary
            event.rules = replace(event.rules, tile_set=self.tile_set)
