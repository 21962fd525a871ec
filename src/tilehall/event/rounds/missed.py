"""What the rounds that a player missed are worth."""

from tilehall.errors import Refusal
from tilehall.event.absences.facts import Credited, Worth, valued
from tilehall.event.action import Steps
from tilehall.event.event import Event


def check_worth(event: Event, worth: Worth) -> None:
    if not event.plan.ranked_by.bye_is_a_win and worth in ("half", "loss"):
        raise Refusal("Here a missed round is a bye, or is worth nothing.")


def count_missed(event: Event, entrant: int, number: int | None, worth: Worth) -> Steps:
    """Set what a missed round is worth, or with no `number`, every round that was missed."""
    check_worth(event, worth)
    own = event.rounds.of_record(entrant)
    if number is None:
        missed = [each for each in own if each.is_open(entrant) and not each.has_bye(entrant)]
    else:
        missed = [event.rounds.get(number)]
    for round in missed:
        credit = round.credits.get(entrant)
        wanted = valued(round.number, entrant, worth, event.plan.bye_spread)
        if isinstance(wanted, Credited):
            if credit != wanted:
                yield wanted
        elif credit or round.has_bye(entrant) != wanted.bye:
            yield wanted
