"""Each player's rank after each round, laid out for drawing."""

from bisect import bisect_left
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.standings.table import order, ranked, running_tally

_MOST_LINES = 40
_ROW, _WIDTH, _MARGIN = 24, 640, 36


class Trace(NamedTuple):
    name: str
    ranks: list[int]
    points: list[tuple[int, int]]


class Chart(NamedTuple):
    height: int
    rounds: dict[int, int]  # each one's x
    places: dict[str, int]  # each one's y
    traces: list[Trace]  # from the leader down


def chart(event: Event, division: str) -> Chart | None:
    """Lay out the ranks of a division's leaders. A rank below the last row is drawn on that row."""
    numbers = [
        round.number
        for round in event.rounds.of_division(division)
        if any(game.outcomes for game in round.games.values())
    ]
    if len(numbers) < 2 or not event.plan.pace.has_rounds:
        return None
    xs = {
        number: _MARGIN + 20 + at * _WIDTH // (len(numbers) - 1)
        for at, number in enumerate(numbers)
    }
    table = [each.entrant for each in ranked(event, division, numbers[-1])]
    traces = [Trace(event.names.label(each.id), [], []) for each in table[:_MOST_LINES]]
    labels = [str(place) for place in range(1, len(traces) + 1)]
    if len(table) > len(traces):
        labels.append("lower")
    ys = [_MARGIN + 8 + at * _ROW for at in range(len(labels))]
    tallies = [running_tally(event, each.id) for each in table]
    for number in numbers:
        bracket = event.playoffs.bracket(division, number)
        places = bracket.places if bracket else {}
        keys = [
            order(event.plan, each, own[number], places)
            for each, own in zip(table, tallies, strict=True)
        ]
        in_order = sorted(keys)
        for at, trace in enumerate(traces):
            ahead = bisect_left(in_order, keys[at])
            trace.ranks.append(ahead + 1)
            row = ahead + keys[:at].count(keys[at])  # those who tie do not overlap
            trace.points.append((xs[number], ys[min(row, len(ys) - 1)]))
    return Chart(ys[-1] + _ROW, xs, dict(zip(labels, ys, strict=True)), traces)
