"""Game records that are attached to results."""

from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.results.facts import Result
from tilehall.event.results.slips import slip_from, total
from tilehall.notation import gcg
from tilehall.rules.endings import starter_first
from tilehall.rules.options import Rules
from tilehall.rules.replay import Replay


class Offer(NamedTuple):
    """What a record would count for in an event."""

    announced: Seats
    corrected: Seats
    ended: bool
    recounted: bool  # the event counts leftover tiles another way than the record does


def offer(replay: Replay, rules: Rules) -> Offer:
    announced = total(slip_from(replay, corrected=False), rules).final
    corrected = total(slip_from(replay, corrected=True), rules).final
    recounted = corrected != replay.scores
    return Offer(announced, corrected, bool(replay.ending or replay.noted), recounted)


def stored(event: Event, round: int, table: int) -> bytes:
    """Return the GCG record of a table's game, with whoever started as its first player."""
    game = event.rounds.get(round).at(table)
    if game and isinstance(game.outcome, Result) and game.outcome.record:
        return gcg.write(starter_first(gcg.read(game.outcome.record.encode())))
    raise Refusal(f"Table {table}{event.plan.pace.which(round, 'of')} has no game record.")
