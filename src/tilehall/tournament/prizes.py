"""Who wins which prize."""

from itertools import groupby
from typing import NamedTuple

from tilehall.tournament.event import Event
from tilehall.tournament.standings import standings


class Award(NamedTuple):
    place: int
    prize: str
    points: int
    tied: tuple[int, ...]  # all on this total, in the order drawn once they have been
    winner: int | None  # nobody, until a tie has been drawn

    @property
    def by_lot(self) -> bool:
        return len(self.tied) > 1


def awards(event: Event) -> list[Award]:
    """The prizes as things stand. A draw holds for exactly the names that were in it."""
    prizes = event.plan.prizes
    eligible = [
        each
        for each in standings(event)
        if not each.entrant.ejected and event.has_taken_part(each.entrant.id)
    ]
    awarded: list[Award] = []
    for points, group in groupby(eligible, key=lambda standing: standing.points):
        tied = tuple(standing.entrant.id for standing in group)
        order = tied if len(tied) == 1 else event.draws.get(frozenset(tied))
        for at, prize in enumerate(prizes[len(awarded) : len(awarded) + len(tied)]):
            winner = order[at] if order else None
            awarded.append(Award(len(awarded) + 1, prize, points, order or tied, winner))
    return awarded


def still_to_come(event: Event) -> str | None:
    """What must happen before the prizes are final."""
    for round in event.released:
        if round.missing:
            return f"round {round.number} has {round.still_missing}"
    if len(event.released) < event.plan.rounds:
        return f"round {len(event.released) + 1} has not been played"
    return None
