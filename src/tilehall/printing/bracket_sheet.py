"""The data that fills a playoff's printed bracket."""

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.playoffs.sentences import LEVEL_SERIES
from tilehall.event.playoffs.views import BracketView, Side, Stage, brackets


def bracket_sheet(event: Event, division: str | None) -> dict[str, object]:
    only = event.players.only(division)
    views = [each for each in brackets(event).values() if only in (None, each.division)]
    if not views:
        raise Refusal("A bracket is for a playoff, and there is none: add one first.")
    return {"brackets": list(map(_bracket, views))}


def _bracket(view: BracketView) -> dict[str, object]:
    status = view.status if view.state == "planned" else ""
    return {
        "title": view.title,
        "about": " ".join(filter(None, [view.outline, status, LEVEL_SERIES])),
        "stages": list(map(_stage, view.stages)),
        "for_third": _stage(view.for_third) if view.for_third else None,
        "champion": view.champion.name if view.champion else "",
    }


def _stage(stage: Stage) -> dict[str, object]:
    series = [each._asdict() | {"sides": list(map(_side, each.sides))} for each in stage.series]
    return stage._asdict() | {"series": series}


def _side(side: Side) -> dict[str, object]:
    return side._asdict() | {"known": side.id is not None}
