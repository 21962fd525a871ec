"""A slip from a phone, put together with the overtime that a phone's clock kept at that table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tilehall.errors import Refusal
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.event import Event
from tilehall.event.hall.facts import Reported
from tilehall.event.results.doubts import doubts_about
from tilehall.event.results.highlight_reading import on_slip
from tilehall.event.results.slips import Slip, total
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.seats import in_order
from tilehall.prose import listing
from tilehall.rules.options import Rules

T = TypeVar("T")


def report_of(game: Match, sender: int, slip: Slip, token: str, rules: Rules) -> Reported:
    """Total a slip on which the sender comes first, and put it in the table's order."""
    totals = total(with_clock(slip, game.overtime_for(sender), rules), rules)
    racks, highlights = _checked_racks(slip, rules), on_slip(slip, rules.tiles)
    players = game.starting_with(sender)

    def seated(values: Sequence[T]) -> tuple[T, ...]:
        return in_order(values, players, game.players)

    return Reported(
        game.round,
        game.players,
        sender,
        token,
        scores=seated(totals.final),
        leftovers=seated(totals.leftovers),
        overtime=seated(totals.overtime),
        resigned=None if slip.resigned is None else players[slip.resigned],
        racks=seated(racks),
        times=seated([text.strip() for text in slip.for_each_side(slip.overtime)]),
        highlights=seated(highlights),
    )


def _checked_racks(slip: Slip, rules: Rules) -> tuple[str, ...]:
    """Return the racks as typed, or none if they make no sense, as after a loss on time."""
    try:
        total(slip._replace(overtime=("", "")), rules)
    except Refusal:
        return slip.for_each_side(())
    return tuple(map(str.strip, slip.for_each_side(slip.racks)))


def with_clock(slip: Slip, seconds_over: Pair, rules: Rules) -> Slip:
    """Fill each empty overtime box from the clock, which only a two-player game has."""
    if rules.clock is None or len(slip.scores) > 2:
        return slip
    first, second = (
        typed.strip() or _clock_face(seconds)
        for typed, seconds in zip(slip.overtime, seconds_over, strict=True)
    )
    return slip._replace(overtime=(first, second))


def recounted(report: Reported, seconds_over: Pair, rules: Rules) -> Reported:
    """Total a stored slip again, with other overtime from the clock."""
    if report.times is None:
        return report
    counted = any(report.racks)
    slip = Slip(
        tuple(map(str, report.before)),
        report.racks,
        went_out=report.racks.index("") if counted and "" in report.racks else None,
        nobody_out=all(report.racks),
        resigned=None if report.resigned is None else report.players.index(report.resigned),
        overtime=report.times,
    )
    totals = total(with_clock(slip, seconds_over, rules), rules)
    return replace(
        report, scores=totals.final, leftovers=totals.leftovers, overtime=totals.overtime
    )


def clock_reading(event: Event, players: Seats, seconds_over: Pair) -> str:
    """Put a clock's overtime into words, such as "Ann 1:05 over" or "no overtime"."""
    over = [
        f"{event.names.label(player)} {_clock_face(seconds)} over"
        for player, seconds in zip(players, seconds_over, strict=True)
        if seconds
    ]
    return listing(over) or "no overtime"


def _clock_face(seconds: int) -> str:
    """Write overtime as a clock shows it, such as 1:05, or nothing if there is none."""
    return f"{seconds // 60}:{seconds % 60:02}" if seconds else ""


def slip_doubts(event: Event, game: Match, slip: Reported) -> list[str]:
    """List the reasons why an official should look at a slip before it counts."""
    doubts = doubts_about(event, slip)
    seconds_over = game.overtime_for(game.players[0])
    if not any(seconds_over) or not slip.times:
        return doubts
    clock = f"The clock had {clock_reading(event, game.players, seconds_over)}"
    if not _comes_to_the_same(event, slip, (0, 0)):
        doubts.append(f"{clock}, which was not on the slip and has been added.")
    elif not _comes_to_the_same(event, replace(slip, times=("", "")), seconds_over):
        doubts.append(f"{clock}, but the slip counts other overtime.")
    return doubts


def _comes_to_the_same(event: Event, slip: Reported, seconds_over: Pair) -> bool:
    try:
        return recounted(slip, seconds_over, event.rules_of(slip.sender)).agrees_with(slip)
    except Refusal:  # as when a clock was left running until both sides had lost on time
        return False
