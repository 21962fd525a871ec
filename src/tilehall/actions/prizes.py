"""Drawing names for a tied prize, and giving the prizes in front of everyone."""

from tilehall.actions.action import Steps, action, chance
from tilehall.errors import Refusal
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Drawn
from tilehall.tournament.messages import Presented
from tilehall.tournament.prizes import awards, still_to_come


@action
def draw_names(event: Event) -> Steps:
    _check_final(event)
    yield from _draw_all(event)


@action
def present(event: Event, prizes: int | None) -> Steps:
    """Show this many prizes on the wall, from the lowest up. A tie is drawn as it is reached."""
    if prizes is not None:
        _check_final(event)
        if event.plan.one_prize_each:  # who may win the lesser prizes hangs on the greater
            yield from _draw_all(event)
        lowest_first = awards(event)[::-1]
        if not 0 <= prizes <= len(lowest_first):
            raise Refusal("There is no such prize to give.")
        reached = (award.tied for award in lowest_first[:prizes] if award.winner is None)
        for tied in dict.fromkeys(reached):
            yield _draw(event, tied)
    if prizes != event.floor.presented:
        yield Presented(prizes)


def _check_final(event: Event) -> None:
    if pending := still_to_come(event):
        raise Refusal(f"The prizes wait until all results are in, and {pending}.")


def _draw(event: Event, tied: tuple[int, ...]) -> Drawn:
    hat = sorted(tied)
    chance(event, hat).shuffle(hat)
    return Drawn(tuple(hat))


def _draw_all(event: Event) -> Steps:
    while tied := next((award.tied for award in awards(event) if award.winner is None), None):
        yield _draw(event, tied)
