"""Adding a playoff, changing it and removing it."""

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned
from tilehall.event.settings.facts import Replanned
from tilehall.prose import count


@action
def plan_playoff(event: Event, playoff: Playoff | None, division: str | None = None) -> Steps:
    """Set the playoff of a division, or by default of each. None removes it."""
    drafted = event.rounds.draft
    for each in [event.players.division(division)] if division else event.players.divisions:
        if playoff != event.playoffs.planned.get(each):
            yield PlayoffPlanned(each, playoff)
            if playoff:
                _check_field(event, each, playoff)
    if playoff and event.plan.open_ended:
        yield Replanned("open_ended", False)
        yield f"The event is taken to have {count(event.plan.rounds, 'round')} besides the playoff."
    if drafted and not event.rounds.draft:
        yield f"The draft of round {drafted.number} was dropped, since it was for the old playoff."


def _check_field(event: Event, division: str, playoff: Playoff) -> None:
    members = event.players.members(division)
    size = sum(not (each.stand_in or each.withdrawn or each.ejected) for each in members)
    if size < playoff.top:
        where = f"Division {division}" if len(event.players.divisions) > 1 else "The event"
        noun = event.plan.entrant
        remedy = f"enter the {noun}s first" if size < 2 else "choose a smaller playoff"
        raise Refusal(
            f"{where} has {count(size, noun)}, too few for the top {playoff.top}: {remedy}.", "top"
        )
