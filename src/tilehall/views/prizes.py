"""The prize list."""

from typing import NamedTuple

from tilehall.tournament.event import Event
from tilehall.tournament.prizes import awards, still_to_come


class Prize(NamedTuple):
    place: int
    prize: str
    name: str | None
    points: int
    by_lot: bool
    tied: list[str]


class Prizes(NamedTuple):
    prizes: list[Prize]
    still_to_come: str | None

    @property
    def undrawn(self) -> bool:
        return any(prize.name is None for prize in self.prizes)


def prizes(event: Event) -> Prizes:
    return Prizes(
        [
            Prize(
                award.place,
                award.prize,
                None if award.winner is None else event.label(award.winner),
                award.points,
                award.by_lot,
                event.labels(award.tied),
            )
            for award in awards(event)
        ],
        still_to_come(event),
    )
