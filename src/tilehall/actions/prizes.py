"""Drawing names for a tied prize."""

from tilehall.actions.action import Steps, action, chance
from tilehall.errors import Refusal
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Drawn
from tilehall.tournament.prizes import awards, still_to_come


@action
def draw_names(event: Event) -> Steps:
    if pending := still_to_come(event):
        raise Refusal(f"The prizes wait until all results are in, and {pending}.")
    for tied in dict.fromkeys(award.tied for award in awards(event) if award.winner is None):
        hat = sorted(tied)
        chance(event, hat).shuffle(hat)
        yield Drawn(tuple(hat))
