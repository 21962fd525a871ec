"""Byes that players have asked for in advance."""

from tilehall.event.absences.facts import Worth
from tilehall.event.event import Event
from tilehall.event.settings.plan import MOST_ROUNDS
from tilehall.ranges import read_ranges

WORTH_IN_WORDS: dict[Worth, str] = {
    "bye": "a bye",
    "half": "half a win",
    "loss": "a loss",
    "nothing": "nothing",
}


def read_rounds(text: str) -> tuple[int, ...]:
    return read_ranges(text, "round", MOST_ROUNDS, "rounds")


def requested(event: Event, player: int) -> dict[int, Worth]:
    """Give the rounds to come that a player has asked to miss, each with its worth."""
    division = event.players.get(player).division
    played = len(event.rounds.of_division(division))
    last = MOST_ROUNDS if event.plan.open_ended else event.plan.rounds_for(division)
    return {
        number: requests[player]
        for number, requests in sorted(event.rounds.requested_byes.items())
        if player in requests and played < number <= last
    }
