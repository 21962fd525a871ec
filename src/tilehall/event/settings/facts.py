"""The facts that a setting was changed: the event's, or one division's."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact
from tilehall.event.settings.plan import Plan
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
    """What one division plays with, in place of the event's. Whatever is None is the event's."""

    division: str
    dictionary: Dictionary | None = None

    def apply(self, event: "Event") -> None:
        event.languages[self.division] = self
