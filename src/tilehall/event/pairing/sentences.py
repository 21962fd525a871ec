"""Pairings, as sentences for the history."""

from tilehall.event.event import Event
from tilehall.event.pairing.facts import Paired, PairingFact, Promised, Released, Started, Swapped
from tilehall.event.pairing.methods import METHODS
from tilehall.prose import count, listing


def describe(event: Event, fact: PairingFact) -> str:
    name = event.names.label
    match fact:
        case Paired():
            return _paired(event, fact)
        case Promised():
            return f"{count(len(fact.tables), 'pairing')} for round {fact.round} will be kept."
        case Swapped():
            return (
                f"{listing(event.names.labels(fact.players))} changed places in round {fact.round}."
            )
        case Started():
            return f"{name(fact.players[0])} starts{event.plan.pace.which(fact.round)}."
        case Released():
            return f"The pairings of round {fact.round} were released."


def _paired(event: Event, fact: Paired) -> str:
    bye = f", and a bye for {listing(event.names.labels(fact.byes))}" if fact.byes else ""
    where = f" of division {fact.division}" if len(event.players.divisions) > 1 else ""
    if fact.playoff_only:
        how = "drawn for the playoff"
    elif fact.method is None:
        how = "imported"
    else:
        how = "drawn" if fact.method == "lot" else f"drawn ({METHODS[fact.method].label})"
    return f"Round {fact.round}{where} was {how}: {count(len(fact.tables), 'table')}{bye}."
