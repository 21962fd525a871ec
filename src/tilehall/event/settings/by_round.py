"""Changing the plan by round, for an event or for one of its divisions."""

import re
from collections.abc import Iterator

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.pairing.methods import read_method
from tilehall.event.pairing.plan_checks import unmet
from tilehall.event.pairing.steps import PlanSteps, with_methods
from tilehall.event.settings.formats import preset
from tilehall.event.settings.plan import MOST_BANDS
from tilehall.prose import listing

_BAND = re.compile(r"(?:([0-9]{1,6})(?:st|nd|rd|th)?-)?([0-9]{1,6})(?:st|nd|rd|th)?")


def steps_changed(event: Event, steps: PlanSteps, division: str | None) -> dict[str, object]:
    """Return the settings that give these steps. With none, they are the format's own."""
    plan = event.plan
    if steps and not plan.ranked_by.pairs_by_standing:
        raise Refusal("A library event is always paired by lot: for a plan, make a club event.")
    if not division or len(event.players.divisions) == 1:
        usual = steps or preset(plan.format).plan.steps
        kept = plan.division_steps if steps and event.players.divisions[1:] else ()
        return {"steps": usual, "division_steps": kept}
    own = dict(plan.division_steps) | {division: steps or preset(plan.format).plan.steps}
    return {"division_steps": tuple(each for each in own.items() if each[1] != plan.steps)}


def methods_changed(event: Event, *typed: object) -> dict[str, object]:
    """Return the settings that give every division these first, later and last methods."""
    methods = [read_method(str(each)) if each else None for each in typed]
    own = tuple((name, with_methods(steps, *methods)) for name, steps in event.plan.division_steps)
    return {"steps": with_methods(event.plan.steps, *methods), "division_steps": own}


def refuse_unmet(event: Event, divisions: list[str]) -> None:
    for each in unmet(event):
        if each.division in divisions:
            raise Refusal(each.sentence)


def passed_by(event: Event) -> Iterator[str]:
    """Name the divisions that the event's plan does not reach."""
    own = [each for each in event.players.divisions if each in dict(event.plan.division_steps)]
    if own[1:]:
        yield f"Divisions {listing(own)} keep their own plans."
    elif own:
        yield f"Division {own[0]} keeps its own plan."


def read_bands(text: str) -> tuple[int, ...]:
    """Read "1, 2-4, 5-8", or each band's last place alone. Nothing, or "none", gives no bands."""
    words = re.sub(r" *(?:-|\u2013|\bto\b) *", "-", text).replace(",", " ").split()
    if text.strip().lower() == "none":
        return ()
    ends = [0]
    for word in words[: MOST_BANDS + 1]:
        band = _BAND.fullmatch(word)
        if not band or int(band[2]) <= ends[-1] or int(band[1] or ends[-1] + 1) != ends[-1] + 1:
            raise Refusal("Give the bands in order from 1, as 1, 2-4, 5-8.", "prize_bands")
        ends.append(int(band[2]))
    return tuple(ends[1:])
