"""Each player's rank after each round, laid out for drawing."""

from typing import NamedTuple

from tilehall.tournament.event import Event
from tilehall.tournament.standings import ranked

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
    """Those who lead a large division. Anything below the last row is drawn on it."""
    tables = {
        round.number: ranked(event, division, round.number)
        for round in event.rounds_of(division)
        if any(game.outcomes for game in round.games.values())
    }
    if len(tables) < 2:
        return None
    xs = {
        number: _MARGIN + 20 + at * _WIDTH // (len(tables) - 1) for at, number in enumerate(tables)
    }
    leaders, size = tables[max(tables)][:_MOST_LINES], len(tables[max(tables)])
    labels = [*map(str, range(1, len(leaders) + 1)), *["lower"] * (size > len(leaders))]
    ys = [_MARGIN + 8 + at * _ROW for at in range(len(labels))]
    traces = {each.entrant: Trace(event.label(each.entrant.id), [], []) for each in leaders}
    for number, table in tables.items():
        for at, each in enumerate(table):
            if trace := traces.get(each.entrant):
                trace.ranks.append(each.rank)
                trace.points.append((xs[number], ys[min(at, len(ys) - 1)]))
    places = dict(zip(labels, ys, strict=True))
    return Chart(ys[-1] + _ROW, xs, places, list(traces.values()))
