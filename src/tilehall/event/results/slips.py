"""The official's totalling: from what is written on a result slip to the final scores."""

import re
import unicodedata
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.prose import quoted
from tilehall.rules import endings
from tilehall.rules.clock import time_used
from tilehall.rules.errors import RuleError
from tilehall.rules.leftovers import settle
from tilehall.rules.options import Rules
from tilehall.rules.record import Kind
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import BLANK, RACK_SIZE, TileSet

POSSIBLE = range(-500, 2001)
LIKELY = range(75, 701)

_SUM = re.compile(r"[-+]? ?\d{1,6}(?: ?[-+] ?\d{1,6}){0,200}(?:\.0+)?", flags=re.ASCII)
_OVER = re.compile(r"[-+]?(\d{0,3})(?:[:.]([0-5]\d))?", flags=re.ASCII)


class Slip(NamedTuple):
    """A result slip, as it was typed. Its sides are numbered from 0."""

    scores: tuple[str, ...]
    racks: tuple[str, ...] = ("", "")  # left blank when the scores already include them
    went_out: int | None = None
    nobody_out: bool = False
    resigned: int | None = None
    overtime: tuple[str, ...] = ("", "")  # as the clock shows it, such as 1:05
    bingos: tuple[str, ...] = ()
    best: tuple[str, ...] = ()  # each side's best word with its score, such as QUARTZ 86

    def for_each_side(self, boxes: Sequence[str]) -> tuple[str, ...]:
        """Return one box for each score, with an empty one for any that was left out."""
        return (*boxes, *("",) * (len(self.scores) - len(boxes)))


class Totals(NamedTuple):
    before: Seats
    leftovers: Seats
    overtime: Seats

    @property
    def after_play(self) -> Seats:
        return tuple(map(add, self.leftovers, self.overtime))

    @property
    def final(self) -> Seats:
        return tuple(map(add, self.before, self.after_play))


def total(slip: Slip, rules: Rules) -> Totals:
    """Work out a slip's scores, leftover tiles and overtime by the event's rules."""
    before = tuple(add_up(text, f"score{side}") for side, text in enumerate(slip.scores))
    used = [
        time_used(_seconds_over(text, rules, f"over{side}"), rules)
        for side, text in enumerate(slip.for_each_side(slip.overtime))
    ]
    late = endings.lost_on_time(used, slip.resigned is not None, rules)
    leftovers = (0,) * len(before)
    if late is None:  # a loss on time stops the game, and no racks are counted
        leftovers = settle(_rack_values(slip, rules.tiles), slip.went_out, rules.going_out)
    overtime = [0] * len(before)
    for charge in endings.for_clocks(late, before, used, rules):
        overtime[charge.side] += charge.points
    return Totals(before, leftovers, tuple(overtime))


def slip_from(replay: Replay, corrected: bool) -> Slip:
    """Make a slip from a record, with its ending taken off for the event's own rule to count."""
    scores = list(replay.scores if corrected else replay.totals)
    racks: dict[int, int] = {}
    went_out = None
    for turn, computed, *_ in replay.ending:
        scores[turn.side] -= computed if corrected else turn.score
        holder = turn.side
        if turn.kind is Kind.WENT_OUT:
            went_out, holder = turn.side, 1 - turn.side
        if turn.kind is not Kind.WENT_OUT or len(scores) == 2:  # or it mixes several racks
            racks[holder] = replay.rules.tiles.value(str(turn.tiles))
    typed = tuple(map(str, scores))
    if not replay.ending:
        reason, side = replay.noted or (None, None)
        return Slip(typed, resigned=side if reason == "resigned" else None)
    if not racks:
        raise Refusal("The record does not say who held which tiles: type the scores instead.")
    sides = range(len(scores))
    left = tuple("" if side == went_out else str(racks.get(side) or BLANK) for side in sides)
    return Slip(typed, left, went_out, nobody_out=went_out is None)


def add_up(text: str, field: str | None = None) -> int:
    """Read a score, or a sum of them such as 24+31+18."""
    typed = " ".join(unicodedata.normalize("NFKC", text).replace("\u2212", "-").split())
    if not typed:
        raise Refusal("A score is missing.", field)
    if not _SUM.fullmatch(typed):
        raise Refusal(f"{quoted(text)} is not a score: type 350, or a sum like 24+31+18.", field)
    score = sum(map(int, re.findall(r"[-+]?\d+", typed.replace(" ", "").partition(".")[0])))
    if score not in POSSIBLE:
        raise Refusal(f"No game scores {score}: check the number.", field)
    return score


def _seconds_over(text: str, rules: Rules, field: str) -> int:
    if not (time := _OVER.fullmatch(text.strip().replace("\u2212", "-"))):
        raise Refusal(f"{quoted(text)} is not a time: type minutes and seconds, as 1:05.", field)
    seconds = int(time[1] or 0) * 60 + int(time[2] or 0)
    if seconds and rules.clock is None:
        raise Refusal("This event's games have no clock, so there is no overtime.", field)
    return seconds


def _rack_values(slip: Slip, tile_set: TileSet) -> list[int]:
    counted = slip.went_out is not None or slip.nobody_out
    if not counted and any(rack.strip() for rack in slip.racks):
        raise Refusal("Say who went out, or that nobody did.", "ending")
    if counted and slip.resigned is not None:
        raise Refusal("Leftover tiles are not counted after a resignation.", "ending")
    values, tiles = [], ""
    for side, text in enumerate(map(str.strip, slip.for_each_side(slip.racks))):
        field = f"rack{side}"
        if side == slip.went_out and text:
            raise Refusal("The player who went out has no tiles left.", field)
        if counted and side != slip.went_out and not text:
            raise Refusal("Give the tiles left on this rack, or what they are worth.", field)
        if text.isdecimal() and len(text) < 6:
            if not int(text):
                raise Refusal("Only blanks are worth 0: type ?, or say who went out.", field)
            if int(text) > (most := _most_on_a_rack(tile_set)):
                raise Refusal(f"No rack is worth more than {most}.", field)
            values.append(int(text))
            continue
        try:
            rack = tile_set.read_typed_rack(text)
            tiles += rack
            tile_set.check_supply(tiles)
        except RuleError as error:
            raise Refusal(str(error), field) from error
        values.append(tile_set.value(rack))
    return values


def _most_on_a_rack(tile_set: TileSet) -> int:
    return sum(sorted(map(tile_set.value, tile_set.full_bag))[-RACK_SIZE:])
