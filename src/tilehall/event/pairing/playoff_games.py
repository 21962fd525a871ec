"""Putting a playoff's games into a division's draw."""

from collections.abc import Collection
from dataclasses import replace

from tilehall.event.event import Event
from tilehall.event.pairing.draw import Draw
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.larger_tables import LargerTables
from tilehall.event.pairing.tables import table_numbers
from tilehall.event.playoffs.next_round import next_round


def with_playoff(
    event: Event,
    division: str,
    ordinary: Draw | LargerTables | None,
    after: int | None,
    taken: Collection[int],
) -> Paired:
    """Make a division's `ordinary` draw, if it has one, below the tables of any playoff."""
    playoff = next_round(event, division)
    numbers = table_numbers(event, division, playoff.games, taken) if playoff else ()
    if ordinary:
        rest = ordinary.make(after, {*taken, *numbers})
    else:
        rest = Paired(len(event.rounds.of_division(division)) + 1, (), (), division, None)
    if not playoff:
        return rest
    starters = [game[0] for game in playoff.games if event.plan.assign_starts]
    return replace(
        rest,
        tables=(*playoff.games, *rest.tables),
        numbers=(*numbers, *rest.numbers),
        starters=(*starters, *rest.starters),
        playoff=playoff,
    )
