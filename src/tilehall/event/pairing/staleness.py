"""Telling when a draft no longer fits the event that it was drawn for."""

from zlib import crc32

from tilehall.event.cache import cached_for_event
from tilehall.event.chances.prospects import classes
from tilehall.event.event import Event
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.timeline import next_step
from tilehall.event.playoffs.next_round import next_round
from tilehall.event.standings.table import running_tally


def basis(event: Event, draw: Paired) -> int:
    """Sum up what a draw goes by, as a number that changes when any of that does."""
    field = event.rounds.to_pair(draw.division)
    known: list[object] = [event.players.entrants[id].profile.table for id in field]
    known += event.plan.division_tables
    own = set(field)
    for round in event.rounds.of_division(draw.division):
        known.append(sum(hash(pair) for pair in round.games if pair[0] in own))
    if draw.method and METHODS[draw.method].line_up != "lot":
        known += [event.players.entrants[id].profile.rating for id in field]
    if draw.method and METHODS[draw.method].costs.gibson:
        known += [running_tally(event, id)[draw.after] for id in field]
    if draw.method and METHODS[draw.method].races:
        known += [event.plan.bands_for(draw.division), classes(event, draw.division)]
        known += [event.playoffs.last_qualifying_round(draw.division)]
        known += [event.playoffs.planned.get(draw.division)]
    if draw.byes:
        known += [each.turn_for_a_bye for each in candidates(event, field).values()]
    return crc32(repr(known).encode())


@cached_for_event
def out_of_date(event: Event) -> str:
    """Say what has changed since the draft was drawn, if anything has."""
    if event.rounds.changed_since_draw():
        return "The players have changed since this draw"
    draws = event.rounds.draft.draws.values() if event.rounds.draft else ()
    for draw in draws:
        if draw.playoff != next_round(event, draw.division):
            return "The playoff has changed since this draw"
        if draw.boards != event.plan.boards and not draw.imported:
            return "The number of boards has changed since this draw"
        way = draw.method, draw.lag, draw.repeats, draw.factor
        if draw.planned and next_step(event, draw.division).way != way:
            return "The plan has changed since this draw"
    if any(draw.basis and draw.basis != basis(event, draw) for draw in draws):
        return "A result, an earlier pairing or a player's details have changed since this draw"
    return ""
