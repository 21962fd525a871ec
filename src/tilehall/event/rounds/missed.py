"""What the rounds that a player missed are worth."""

from typing import Literal

from tilehall.errors import Refusal
from tilehall.event.absences.facts import Credited, Excused
from tilehall.event.action import Steps
from tilehall.event.event import Event

Worth = Literal["bye", "half", "loss", "nothing"]  # of a round with no game


def count_missed(event: Event, entrant: int, number: int | None, worth: Worth) -> Steps:
    """Set what a missed round is worth, or with no `number`, every round that was missed."""
    if not event.plan.ranked_by.bye_is_a_win and worth in ("half", "loss"):
        raise Refusal("Here a missed round is a bye, or is worth nothing.")
    own = event.rounds.of_record(entrant)
    if number is None:
        missed = [each for each in own if each.is_open(entrant) and not each.has_bye(entrant)]
    else:
        missed = [event.rounds.get(number)]
    for round in missed:
        credit = round.credits.get(entrant)
        if worth in ("half", "loss"):
            win, spread = (0.5, 0) if worth == "half" else (0.0, -event.plan.bye_spread)
            if credit != (wanted := Credited(round.number, entrant, win, spread)):
                yield wanted
        elif credit or round.has_bye(entrant) != (worth == "bye"):
            yield Excused(round.number, entrant, worth == "bye")
