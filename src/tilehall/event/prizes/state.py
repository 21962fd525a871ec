"""What has been decided about an event's prizes."""

from dataclasses import dataclass, field

from tilehall.event.prizes.facts import Awarded, PastWinner


@dataclass
class Prizes:
    draws: dict[frozenset[int], tuple[int, ...]] = field(default_factory=dict)  # of tied names
    awarded: list[Awarded] = field(default_factory=list)
    past: tuple[PastWinner, ...] = ()
