"""Adding a playoff, changing it and removing it."""

from dataclasses import replace
from typing import Any

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned
from tilehall.event.playoffs.seeding import still_entered
from tilehall.event.settings.facts import Replanned
from tilehall.prose import count


@action
def plan_playoff(event: Event, /, division: str | None = None, **fields: Any) -> Steps:
    """Set fields of a division's `Playoff`, or by default of each's. Whatever is None stays."""
    changes = {name: value for name, value in fields.items() if value is not None}
    if changes.get("top") == 2:  # which has no semi-finals
        changes.setdefault("third_place", False)
    for each in _divisions(event, division):
        old = event.playoffs.planned.get(each)
        if not old and "top" not in changes:
            raise Refusal("Say how many qualify for the playoff: the top 2, 4 or 8.", "top")
        playoff = replace(old, **changes) if old else Playoff(**changes)
        if playoff != old:
            yield from _set(event, each, playoff)
            _check_field(event, each, playoff)
    if event.plan.open_ended:
        yield Replanned("open_ended", False)
        yield f"The event is taken to have {count(event.plan.rounds, 'round')} besides the playoff."


@action
def remove_playoff(event: Event, division: str | None = None) -> Steps:
    """Remove a division's playoff, or by default every one."""
    planned = [each for each in _divisions(event, division) if each in event.playoffs.planned]
    if not planned:
        raise Refusal("There is no playoff to remove.")
    for each in planned:
        yield from _set(event, each, None)


def _divisions(event: Event, typed: str | None) -> list[str]:
    return [event.players.division(typed)] if typed else event.players.divisions


def _set(event: Event, division: str, playoff: Playoff | None) -> Steps:
    draft = event.rounds.draft
    yield PlayoffPlanned(division, playoff)
    if draft and not event.rounds.draft:
        yield f"The draft of round {draft.number} was dropped, since it was for the old playoff."


def _check_field(event: Event, division: str, playoff: Playoff) -> None:
    if (size := still_entered(event, division)) < playoff.top:
        where = f"Division {division}" if len(event.players.divisions) > 1 else "The event"
        noun = event.plan.entrant
        remedy = f"enter the {noun}s first" if size < 2 else "choose a smaller playoff"
        raise Refusal(
            f"{where} has {count(size, noun)}, too few for the top {playoff.top}: {remedy}."
        )
