"""Game records that are attached to results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.results.facts import Result
from tilehall.event.results.slips import slip_from, total
from tilehall.notation import gcg
from tilehall.prose import listing
from tilehall.rules.endings import starter_first
from tilehall.rules.options import Rules
from tilehall.rules.record import OtherTiles, Record
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import ENGLISH, TileSet


class Offer(NamedTuple):
    """What a record would count for in an event."""

    announced: Seats
    corrected: Seats
    ended: bool
    recounted: bool  # the event counts leftover tiles another way than the record does


def read_for(event: Event, data: bytes, player: int | None = None) -> Record:
    """Read the record of one of an event's games, or of this player's, with its tile set."""
    sets = [event.tile_set_of(player)] if player else event.tile_sets
    # An English record names no set, so only its letters and scores can show that it is not one.
    record = gcg.read(data, None if sets[1:] or sets == [ENGLISH] else sets[0])
    check_tiles(record, sets)
    return record


def check_tiles(record: Record, sets: Sequence[TileSet]) -> None:
    """Refuse a record that was played with none of these sets."""
    if all(record.tile_set.tiles != each.tiles for each in sets):
        wanted = listing((each.title for each in sets), "or")
        raise OtherTiles(
            f"That game was played with the {record.tile_set.title} tiles, not the {wanted}: "
            "choose another record, or change the tile set in the settings."
        )


def offer(replay: Replay, rules: Rules) -> Offer:
    rules = replace(rules, tile_set=replay.rules.tiles)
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
