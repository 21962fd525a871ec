"""Missed games and extra tables, as sentences for the history."""

from tilehall.event.absences.facts import (
    AbsenceFact,
    Absent,
    ByesRequested,
    ByesRevalued,
    Cancelled,
    Credited,
    Excused,
    Joined,
    Seated,
)
from tilehall.event.absences.requests import WORTH_IN_WORDS
from tilehall.event.event import Event
from tilehall.prose import listing, signed
from tilehall.ranges import numbered


def describe(event: Event, fact: AbsenceFact) -> str:
    name = event.names.label
    match fact:
        case Seated():
            game = "a game" if fact.counts_for == (fact.round, fact.round) else "a make-up game"
            players = listing(event.names.labels(fact.players))
            return f"{players} were given {game} at table {fact.table} of round {fact.round}."
        case Joined():
            others = listing(event.names.labels(fact.others))
            return f"{name(fact.entrant)} joined {others} in round {fact.round}."
        case Cancelled():
            return (
                f"The make-up game of {listing(event.names.labels(fact.players))} was called off."
            )
        case Excused():
            worth = "a bye" if fact.bye else event.plan.ranked_by.missed_round_gets
            return f"{name(fact.entrant)} gets {worth} for missing round {fact.round}."
        case Credited():
            worth = {1: "a win", 0.5: "half a win", 0: "a loss", None: "no result"}[fact.win]
            spread = signed(fact.spread)
            return f"{name(fact.entrant)} gets {worth} and {spread} for round {fact.round}."
        case Absent():
            if fact.absent:
                return f"{name(fact.entrant)} left during round {fact.round}, so has no bye in it."
            return f"{name(fact.entrant)} counts as here for round {fact.round}."
        case ByesRequested():
            rounds = numbered("round", fact.rounds)
            if not fact.worth:
                return f"{name(fact.entrant)} will play in {rounds} after all."
            each = "each of which" if fact.rounds[1:] else "which"
            worth = WORTH_IN_WORDS[fact.worth]
            return f"{name(fact.entrant)} will miss {rounds}, {each} counts as {worth}."
        case ByesRevalued():
            return f"Every earlier win or loss with no game is now by {fact.spread}."
