"""Keeping a few children's surnames private at an event that otherwise names people in full."""

from collections.abc import Collection

from tilehall.event.action import Steps
from tilehall.event.event import Event
from tilehall.event.settings.facts import Replanned
from tilehall.event.settings.plan import Plan


def as_children(event: Event, children: Collection[int]) -> Steps:
    """Show these entrants by first name and initial, and everyone else as they were."""
    adults = dict.fromkeys(children, False)
    if children and event.plan.full_names:
        if not named_on_purpose(event):
            adults = dict.fromkeys(event.players.entrants, True) | adults
        yield Replanned("full_names", False)
    for id, adult in adults.items():
        if (profile := event.players.get(id).profile).adult != adult:
            yield profile.changed(entrant=id, adult=adult)


def named_on_purpose(event: Event) -> bool:
    """Whether the director has chosen to show full names, where surnames had been kept private."""
    return event.plan.full_names and any(
        fact == Replanned("full_names", False) or (isinstance(fact, Plan) and not fact.full_names)
        for fact in event.standing_facts()
    )
