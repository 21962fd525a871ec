"""Prizes in words: their titles, and the history's sentences about them."""

from collections.abc import Iterable
from dataclasses import replace

from tilehall.event.event import Event
from tilehall.event.players.entrants import full_division
from tilehall.event.prizes.facts import Awarded, Drawn, PrizeFact, Remembered
from tilehall.event.prizes.kinds import KINDS
from tilehall.event.prizes.prize import Prize
from tilehall.prose import count, listing, ordinal


def title(prize: Prize, shared: bool = False) -> str:
    """Say what a prize is for, as in "Division B, 2nd place"."""
    place = f"equal {ordinal(prize.place)}" if shared else ordinal(prize.place)
    match prize.kind:
        case "place":
            text = f"{place} place"
        case "class":
            name = prize.prize_class
            text = f"{place} in class {name.upper()}" if len(name) < 3 else f"{name}, {place} place"
        case "school":
            text = f"{place} among schools"
        case _:
            text = prize.name or KINDS[prize.kind].label
            if prize.place > 1:
                text += f", {place}"
    if prize.division:
        text = f"{full_division(prize.division)}, {text}"
    return text[:1].upper() + text[1:]


def on_offer(prizes: Iterable[Prize]) -> str:
    """List prizes in full, so that the organiser sees how each was understood."""
    lines = []
    for prize in prizes:
        gift = f": {prize.gift}" if prize.gift else ""
        by_hand = " (you pick the winner)" if prize.kind == "named" else ""
        lines.append(f"{title(prize)}{gift}{by_hand}")
    return "; ".join(lines) or "none"


def describe(event: Event, fact: PrizeFact) -> str:
    match fact:
        case Drawn():
            return (
                f"Tied names were drawn, in this order: {listing(event.names.labels(fact.order))}."
            )
        case Remembered():
            return f"The event follows on from {count(len(fact.winners), 'past winner')}."
        case Awarded():
            winner = "nobody yet" if fact.entrant is None else event.names.label(fact.entrant)
            prize = fact.prize if event.players.divisions[1:] else replace(fact.prize, division="")
            return f"{title(prize)} goes to {winner}."
