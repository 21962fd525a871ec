"""Playoffs, as sentences for the history and the rule sheet."""

from tilehall.event.event import Event
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned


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


def length(games: int) -> str:
    return "one game" if games == 1 else f"best of {games}"
