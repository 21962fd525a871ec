"""The plan by round, as a timeline for each division."""

from dataclasses import replace
from itertools import groupby
from typing import Literal, NamedTuple

from tilehall.event.event import Event
from tilehall.event.pairing.plan_checks import unmet
from tilehall.event.pairing.step_words import rounds_in_words, way_in_words
from tilehall.event.pairing.steps import Step, merged
from tilehall.event.pairing.timeline import Stretch, stretches
from tilehall.event.playoffs.sentences import outline
from tilehall.event.standings.views.table import division_title
from tilehall.prose import count, listing


class Timeline(NamedTuple):
    division: str
    title: str
    players: int
    source: Literal["automatic", "event", "division"]  # whose plan it follows
    stretches: list[Stretch]
    drawn: int  # rounds released
    playing: list[int]  # those that still have results to come
    playoff: str  # in outline, if it has one
    unmet: list[str]
    prize_bands: tuple[int, ...]


def timelines(event: Event) -> list[Timeline]:
    return [_timeline(event, division) for division in event.players.divisions]


def _timeline(event: Event, division: str) -> Timeline:
    plan, entrants = event.plan, event.players.entrants
    own, playoff = division in dict(plan.division_steps), event.playoffs.planned.get(division)
    missing = event.rounds.missing
    return Timeline(
        division,
        division_title(event, division),
        len(event.players.field(division)),
        "automatic" if not plan.steps_for(division) else "division" if own else "event",
        stretches(event, division),
        len(event.rounds.of_division(division)),
        sorted({game.round for game in missing if entrants[game.players[0]].division == division}),
        outline(playoff) if playoff else "",
        [each.sentence for each in unmet(event) if each.division == division],
        plan.bands_for(division),
    )


def stretch_in_words(stretch: Stretch) -> str:
    return "paired by another program" if stretch.imported else way_in_words(stretch.step)


def for_players(event: Event) -> dict[str, list[str]]:
    """Write each timeline a step to a line, under a heading. Divisions that agree share one."""
    written = {each.division: _lines(event, each) for each in timelines(event)}
    alike = groupby(sorted(written, key=written.__getitem__), written.__getitem__)
    groups = sorted(((list(names), lines) for lines, names in alike), key=lambda each: each[0])
    if len(groups) == 1:
        return {"Pairing": groups[0][1]}
    return {
        f"Pairing in division{'s' if names[1:] else ''} "
        + listing(map(event.names.public, names), most=len(names)): lines
        for names, lines in groups
    }


def _lines(event: Event, timeline: Timeline) -> list[str]:
    if timeline.source == "automatic" and timeline.players < 2:
        return [f"The plan is chosen to suit the number of {event.plan.entrant}s."]
    lines = [
        f"{rounds_in_words(each.first, each.last).capitalize()}: {stretch_in_words(each)}."
        for each in timeline.stretches
    ]
    if lag := max(each.step.lag for each in timeline.stretches):
        latest = count(lag, "round") if lag > 1 else "round"
        lines.append(
            f"With lag {lag}, a draw leaves out the results of the {latest} before, "
            "except after a break."
        )
    return lines


def steps_to_edit(event: Event, division: str | None) -> list[Step]:
    """List the steps that a form starts from: as they were set, or else as they work out."""
    divisions = event.players.divisions
    division = division or (None if divisions[1:] else divisions[0])
    steps = event.plan.steps_for(division) if division else event.plan.steps
    if steps and not any(step.runs_on for step in steps):
        return list(steps)
    found = stretches(event, division or divisions[0])
    return list(merged(replace(each.step, first=each.first) for each in found))
