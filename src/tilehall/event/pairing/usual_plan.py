"""The plan that a division follows when the director has set none."""

from tilehall.event.pairing.round_robin import GROUP_ROUNDS, rounds_for
from tilehall.event.pairing.steps import PlanSteps, Step

_LONG_EVENT = 12  # rounds
_FEWEST_FOR_GROUPS = 8  # players


def usual_plan(players: int, rounds: int, begun: bool = False) -> PlanSteps:
    """Choose the steps for a division of two or more. Any after the last round are never reached.

    One that has `begun` in some other way is too late for a round robin or for opening groups.
    """
    lap = rounds_for(players)
    if lap <= rounds and not begun:
        return Step(1, "round-robin"), Step(rounds - rounds % lap + 1, "race")
    if rounds >= _LONG_EVENT and players >= _FEWEST_FOR_GROUPS and not begun:
        opening, swiss = Step(1, "groups"), GROUP_ROUNDS + 1
    else:
        opening, swiss = Step(1, "seeded"), 2
    return opening, Step(swiss, "swiss"), Step(max(swiss, (rounds + 1) // 2 + 1), "race")
