"""Facts about entrants, as sentences for the history."""

from tilehall.event.event import Event
from tilehall.event.players.facts import (
    CheckedIn,
    Entered,
    PlayerFact,
    Profile,
    Regrouped,
    Removed,
    Renamed,
    Returned,
    Withdrew,
)
from tilehall.prose import listing


def describe(event: Event, fact: PlayerFact) -> str:
    name = event.names.label
    match fact:
        case Entered():
            return f"{fact.name} was added{' as a stand-in' if fact.stand_in else ''}."
        case Renamed():
            noun = event.plan.entrant.title()
            return f"{noun} {event.players.number(fact.entrant)} was renamed {fact.name}."
        case Profile():
            return f"The details of {name(fact.entrant)} were changed."
        case Regrouped(places=[(id, division, _)]):
            return f"{name(id)} was moved to division {division}."
        case Regrouped() if len({division for _, division, _ in fact.places}) == 1:
            return f"{len(fact.places)} players were moved to division {fact.places[0][1]}."
        case Regrouped():
            divisions = dict.fromkeys(division for _, division, _ in fact.places)
            return f"The players were divided into {listing(divisions)}."
        case CheckedIn(by_phone=True):
            return f"{name(fact.entrant)} checked in by phone."
        case CheckedIn():
            return f"{name(fact.entrant)} was {'checked in' if fact.here else 'marked not here'}."
        case Removed():
            return f"{name(fact.entrant)} was removed."
        case Withdrew():
            return f"{name(fact.entrant)} withdrew."
        case Returned():
            return f"{name(fact.entrant)} came back."
