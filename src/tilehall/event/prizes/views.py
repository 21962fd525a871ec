"""The prizes on offer, and their winners."""

from dataclasses import replace
from typing import NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.prizes.awards import Award, awards, still_to_come, to_give
from tilehall.event.prizes.kinds import KINDS
from tilehall.event.prizes.lines import seems_another_kind
from tilehall.event.prizes.prize import Prize
from tilehall.event.prizes.sentences import title
from tilehall.event.standings.table import running_tally
from tilehall.names import fold
from tilehall.prose import listing, ordinal, quoted


class Won(NamedTuple):
    """A prize and its winner, in words that are fit for the public."""

    offer: Prize
    division: str
    kind: str
    place: int
    title: str
    prize: str
    id: int | None
    name: str | None  # none until it is drawn or awarded
    team: str  # its players and its school
    merit: str
    points: int | None
    by_lot: bool
    shared: bool
    tied: list[str]

    @property
    def by_hand(self) -> bool:
        return KINDS[self.kind].by_hand


class Prizes(NamedTuple):
    prizes: list[Won]
    still_to_come: str | None

    @property
    def undrawn(self) -> bool:
        return any(prize.by_lot and prize.name is None for prize in self.prizes)

    @property
    def given(self) -> list[Won]:
        return [prize for prize in self.prizes if prize.name is not None]


def prizes(event: Event) -> Prizes:
    return Prizes([shown(event, award) for award in awards(event)], still_to_come(event))


def doubts(event: Event) -> list[str]:
    """Point out each place whose gift reads like a prize of another kind."""
    return [
        f"{quoted(prize.gift, 120)} goes to {ordinal(prize.place)} place. "
        "If that is not meant, change the prizes."
        for prize in event.plan.prizes
        if seems_another_kind(prize)
    ]


def shown(event: Event, award: Award) -> Won:
    id = award.winner if isinstance(award.winner, int) else None
    school = event.names.public(award.winner) if isinstance(award.winner, str) else None
    gifts = event.names.public(listing(filter(None, award.gifts), most=10))
    division = award.division if len(event.players.divisions) > 1 else ""
    as_won = replace(award.prize, place=award.place, division=division)
    leader = id or next(iter(award.tied), None)
    return Won(
        award.to_pick,
        award.division,
        award.prize.kind,
        award.place,
        event.names.public(title(as_won, award.shared)),
        f"{gifts}, shared" if award.shared and gifts else gifts,
        id,
        event.names.label(id) if id else school,
        event.names.about_team(id) if id else "",
        award.merit,
        running_tally(event, leader)[-1].points if leader else None,
        award.by_lot,
        award.shared,
        event.names.labels(award.tied),
    )


def advertised(event: Event) -> str:
    """List the prizes for the players. Plain places need only their gifts."""
    said = []
    for place, prize in enumerate(event.plan.prizes, 1):
        if prize.gift and prize == Prize(place=place, gift=prize.gift):
            said.append(prize.gift)
        else:
            said.append(f"{prize.gift or 'a prize'} ({title(prize)})")
    return event.names.public(listing(said, most=50))


class Shown(NamedTuple):
    """A prize, as the wall shows it."""

    title: str
    prize: str
    winner: str
    about: str
    hat: list[str]  # the names that it is drawn from, if it is


class PrizeGiving(NamedTuple):
    begun: bool
    given: list[Shown]  # the latest first
    next: Shown | None  # with no winner


@cached_for_event
def prize_giving(event: Event) -> PrizeGiving | None:
    """Return the prize-giving so far, or None until the prizes are final.

    No winner is included before their turn.
    """
    if still_to_come(event) or not (lowest_first := to_give(event)):
        return None
    presented = event.hall.presented
    given: list[Shown] = []
    for at, award in enumerate(lowest_first):
        taken = {each.winner for each in lowest_first[:at]}
        hat = sorted(event.names.labels(id for id in award.tied if id not in taken), key=fold)
        prize = shown(event, award)
        slide = Shown(
            prize.title, prize.prize, "", "", hat if award.by_lot and len(hat) > 1 else []
        )
        if at >= (presented or 0) or award.winner is None:
            return PrizeGiving(presented is not None, given[::-1], slide)
        about = " · ".join(filter(None, [prize.team, prize.merit]))
        given.append(slide._replace(winner=prize.name or "", about=about))
    return PrizeGiving(True, given[::-1], None)


def kinds_on_offer(event: Event) -> dict[str, str]:
    """Return the kinds of prize that suit this event, each with its label for a menu."""
    plan = event.plan
    by_age = {"class": "A place in an age group"} if plan.groups and not plan.groups_apart else {}
    return {
        key: kind.menu_label or kind.label.capitalize()
        for key, kind in KINDS.items()
        if plan.ranked_by.has_ratings or not kind.needs_ratings
    } | by_age
