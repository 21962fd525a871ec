"""Playoffs, as sentences for the history and the rule sheet."""

from tilehall.event.event import Event
from tilehall.event.players.entrants import full_division
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned

LEVEL_SERIES = (
    "A level series goes to whoever forfeited or resigned less often, then by its spread, "
    "then to the better seed."
)


def describe(event: Event, fact: PlayoffPlanned) -> str:
    where = f" of division {fact.division}" if len(event.players.divisions) > 1 else ""
    if not fact.playoff:
        return f"The playoff{where} was removed."
    return f"The playoff{where} is for {outline(fact.playoff)}."


def outline(playoff: Playoff) -> str:
    """Write a playoff as "the top 4 after the last round, best of 3"."""
    after = f"round {playoff.after}" if playoff.after else "the last round"
    first, final = playoff.stages[0], playoff.stages[-1]
    said = f"the top {playoff.top} after {after}, {length(first)}"
    if final != first:
        said += f" and {length(final)} in the final"
    return f"{said}, with third place played for" if playoff.third_place else said


def rules(event: Event) -> list[str]:
    """Give the sentences about playoffs for the rule sheet."""
    divisions = event.players.divisions
    planned = {each: event.playoffs.planned.get(each) for each in divisions}
    alike = len(set(planned.values())) == 1
    lines = {
        f"{'There is' if alike else f'{full_division(event.names.public(division))} has'} "
        f"a playoff for {outline(playoff)}.": None
        for division, playoff in planned.items()
        if playoff
    }
    if not lines:
        return []
    return [
        *lines,
        "The playoff decides the top places, and its games count for no record. Equal records "
        "are seeded by points scored, then by lot.",
        LEVEL_SERIES,
    ]


def length(games: int) -> str:
    return "one game" if games == 1 else f"best of {games}"
