"""What passed between the desk and the hall, in plain sentences."""

from tilehall.event.event import Event
from tilehall.event.hall.facts import (
    Announced,
    Answered,
    Called,
    Clocked,
    Decided,
    Dismissed,
    Disputed,
    HallFact,
    Invited,
    Presented,
    Relinked,
    Reported,
    SignedUp,
)
from tilehall.event.hall.phone_slips import clock_reading
from tilehall.event.rounds.scoreline import scoreline
from tilehall.prose import count, listing


def describe(event: Event, fact: HallFact) -> str:  # noqa: C901 - one flat case each
    name, which = event.names.label, event.plan.pace.which
    match fact:
        case Reported():
            slip = f"{name(fact.sender)}'s slip{which(fact.round, 'for')}"
            return f"{slip}: {scoreline(event, fact)}."
        case SignedUp():
            return f"{fact.name} signed up by phone."
        case Decided():
            outcome = "turned down" if fact.entrant is None else "admitted"
            return f"{_name_in(event, fact.sign_up)}'s sign-up was {outcome}."
        case Relinked():
            return f"{name(fact.entrant)} has a new code, and the old one no longer works."
        case Invited():
            return f"A {fact.job}'s link was made for {fact.name}."
        case Dismissed():
            return f"The link for {_name_in(event, fact.guest)} was revoked."
        case Disputed():
            return f"{name(fact.sender)} disputed the slip{which(fact.round, 'for')}."
        case Clocked():
            shown = clock_reading(event, fact.players, fact.seconds_over)
            return f"{name(fact.sender)}'s clock{which(fact.round, 'for')} had {shown}."
        case Called(words=()):
            where = f" to table {fact.table}" if fact.table else ""
            return f"{name(fact.players[0])} called the {event.plan.pace.official}{where}."
        case Called():
            return (
                f"Table {fact.table} challenged {listing(fact.words, most=8)}{_verdict(fact.good)}."
            )
        case Answered():
            return _answer(event, fact)
        case Announced():
            return f"Announced: {fact.text}" if fact.text else "The announcement was taken down."
        case Presented(prizes=None):
            return "The prize-giving was closed."
        case Presented():
            if not fact.prizes:
                return "The prize-giving began."
            return f"The wall has shown {count(fact.prizes, 'prize')}."


def _answer(event: Event, fact: Answered) -> str:
    call = event.log[fact.call - 1].facts[0]
    assert isinstance(call, Called)
    who = f"table {call.table}" if call.table else event.names.label(call.players[0])
    if fact.corrects:
        return f"The verdict for {who} was corrected{_verdict(fact.good)}."
    return f"The call from {who} was answered{_verdict(fact.good)}."


def _name_in(event: Event, entry: int) -> str:
    """Return the name on the sign-up or the link that an entry made."""
    fact = event.log[entry - 1].facts[0]
    assert isinstance(fact, SignedUp | Invited)
    return fact.name


def _verdict(good: bool | None) -> str:
    if good is None:
        return ""
    return ": the play stands" if good else ": the play comes off"
