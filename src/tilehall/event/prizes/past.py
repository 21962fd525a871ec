"""The winners of earlier years, for the certificates and the site."""

from dataclasses import replace
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.prizes.prize import Prize
from tilehall.event.prizes.sentences import title
from tilehall.names import ERASED

_MOST_ON_A_CERTIFICATE = 5


class PastRow(NamedTuple):
    year: int
    event: str
    prize: str
    name: str


def past_winners(event: Event, of: Prize | None = None) -> list[PastRow]:
    """List the past winners, or those `of` one prize, the latest first and fit for the public."""
    public = event.names.public
    return [
        PastRow(each.year, public(each.event), public(title(each.prize)), public(each.name))
        for each in event.prizes.past
        if each.name != ERASED and (of is None or each.prize.is_same(of))
    ]


def public_past_winners(event: Event, of: Prize | None = None) -> list[PastRow]:
    return past_winners(event, of) if event.plan.name_past_winners else []


def earlier_holders(event: Event, prize: Prize, division: str) -> str:
    """Name the latest winners of a prize in one line, or nobody."""
    own = replace(prize, division=division if event.players.divisions[1:] else "")
    rows = public_past_winners(event, own)[:_MOST_ON_A_CERTIFICATE]
    return " · ".join(f"{each.year} {each.name}" for each in rows)
