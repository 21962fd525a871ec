"""The age groups, with who is in each. Ages are for the desk alone."""

from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.players.age_groups import ages_in, group_of
from tilehall.event.players.facts import ONLY_DIVISION
from tilehall.event.players.views import by_name
from tilehall.names import fold
from tilehall.prose import listing


class Member(NamedTuple):
    id: int
    name: str  # in full
    age: str
    group: str
    settled: bool  # in a group that plays apart, having been paired there


def members(event: Event) -> list[Member]:
    plan = event.plan
    return [
        Member(
            each.id,
            each.label,
            each.profile.age,
            group_of(plan, event.players.get(each.id)),
            plan.groups_apart and not each.removable,
        )
        for each in by_name(event)
    ]


def suggested_groups(event: Event) -> list[str]:
    """List the groups that the sign-up sheet named, unless it gave ages."""
    ages = [each.profile.age for each in event.players.entrants.values() if each.profile.age]
    if any(span and len(span) == 1 for span in map(ages_in, ages)):
        return []
    names = ages or [each for each in event.players.divisions if each != ONLY_DIVISION]
    return list({fold(each): each for each in names}.values())


def how_groups_play(event: Event) -> list[str]:
    """Give the rule sheet's sentence about age groups, if there are any."""
    if not event.plan.groups:
        return []
    how = "Each plays on its own" if event.plan.groups_apart else "Anyone may meet anyone"
    names = event.names.public(listing(event.plan.groups))
    return [f"The age groups are {names}. {how}, and each group has its own winners."]
