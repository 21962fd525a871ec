"""The page with each division's timeline, and the form that changes it."""

from typing import Annotated

from fastapi import Form
from fastapi.responses import RedirectResponse, Response
from pydantic import BaseModel

from tilehall.errors import Refusal
from tilehall.event.pairing.step_words import bands_in_words, details
from tilehall.event.pairing.steps import ANY_REPEATS, PlanSteps, Step, merged
from tilehall.event.pairing.views.plan import steps_to_edit, timelines
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.by_round import read_bands
from tilehall.event.settings.plan import MOST_ROUNDS
from tilehall.ranges import ranges, read_ranges
from tilehall.web.shared.pages import Text, TheDesk, event_routes

routes = event_routes()


class StepsForm(BaseModel):
    """A row for each step. The spare row has round 0 and no method until it is filled in."""

    division: str = ""
    first: tuple[int, ...] = ()
    method: tuple[str, ...] = ()
    lag: tuple[int, ...] = ()
    repeats: tuple[int, ...] = ()  # below 0 for the method's own
    factor: tuple[int, ...] = ()

    def steps(self) -> PlanSteps:
        rows = zip(self.first, self.method, self.lag, self.repeats, self.factor, strict=False)
        steps = [
            Step(first, method, lag, None if repeats < 0 else repeats, factor)
            for first, method, lag, repeats, factor in rows
            if method != "remove" and (first or method != "choose")
        ]
        if not steps or any(not step.first or step.method == "choose" for step in steps):
            raise Refusal("Give each step a method, and the round that it begins in.")
        return merged(sorted(steps, key=lambda step: step.order))


@routes.get("/plan")
def plan_page(desk: TheDesk, division: str = "") -> Response:
    with desk.file.reading() as event:
        event.plan.pace.need_rounds()
        if not event.plan.ranked_by.pairs_by_standing:
            return RedirectResponse(f"{desk.home}/settings", 303)
        chosen = event.players.known_division(division) if event.players.divisions[1:] else None
        bands = dict(event.plan.prize_bands)
        only = "" if event.players.divisions[1:] else event.players.divisions[0]
        return desk.page(
            event,
            "plan",
            timelines=timelines(event),
            chosen=chosen or "",
            steps=steps_to_edit(event, chosen),
            details=details,
            any_repeats=ANY_REPEATS,
            breaks=ranges(event.plan.breaks),
            bands=bands_in_words(bands.get(chosen or only, () if chosen else bands.get("", ()))),
        )


@routes.post("/plan")
def set_steps(desk: TheDesk, form: Annotated[StepsForm, Form()]) -> Response:
    return desk.reply(settings_actions.plan_rounds(desk.file, form.steps(), form.division))


@routes.post("/plan/automatic")
def automatic(desk: TheDesk, division: Text = "") -> Response:
    return desk.reply(settings_actions.plan_rounds(desk.file, (), division))


@routes.post("/plan/share")
def share(desk: TheDesk, division: Text) -> Response:
    with desk.file.reading() as event:
        steps = event.plan.steps
    return desk.reply(settings_actions.plan_rounds(desk.file, steps, division))


@routes.post("/plan/more")
def breaks_and_bands(
    desk: TheDesk, division: Text = "", breaks: Text = "", prize_bands: Text = ""
) -> Response:
    rounds = tuple(sorted(read_ranges(breaks, "round", MOST_ROUNDS, "breaks")))
    bands = read_bands(prize_bands)
    return desk.reply(settings_actions.plan_rounds(desk.file, None, division, rounds, bands))
