"""The games that are known before their rounds are released, whatever the results."""

from collections.abc import Iterator

from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.schedule import Schedule, groups_hold, schedule, seeding
from tilehall.event.pairing.timeline import timeline


def next_method(event: Event, division: str) -> str | None:
    """Return the method of a division's next round."""
    if drafted := event.rounds.drafted(None).get(division):
        return drafted.method
    to_come = timeline(event, division)[len(event.rounds.of_division(division)) :]
    return to_come[0].method if to_come else None


def rounds_ahead(event: Event, division: str) -> Iterator[tuple[int, list[Pair]]]:
    """Yield each round to come that a schedule has settled, with its games. 0 is an empty place.

    A game is listed even if one of its players has left, or has asked to miss it.
    """
    method, first = next_method(event, division), len(event.rounds.of_division(division)) + 1
    if method not in ("round-robin", "groups") or not (plan := _next(event, division, method)):
        return
    field = event.players.field(division)
    length = len(plan.rotations[0]) - 1 if method == "round-robin" else round_robin.GROUP_ROUNDS
    same_field = set(plan.rotations[0]) - {0} == set(field)
    steps, drafted = timeline(event, division), division in event.rounds.drafted(None)
    for number in range(first, len(steps) + 1):
        now = plan._replace(step=plan.step + number - first)
        this_lap = now.step // length == plan.step // length
        # One that was chosen for the draft, against the plan, goes on until it is finished.
        chosen = drafted and this_lap and steps[first - 1].method != method
        if method == "groups":
            holds = this_lap and groups_hold(event, now, field)
        else:
            holds = this_lap or same_field
        otherwise = (number, division) in event.rounds.promised
        otherwise = otherwise or event.playoffs.covers(division, number)
        if otherwise or not holds or not (chosen or steps[number - 1].method == method):
            return
        yield number, now.games


def _next(event: Event, division: str, method: str) -> Schedule | None:
    """Return where the schedule stands at the next round, if that is settled."""
    draft, drawn = event.rounds.draft, event.rounds.drafted(None).get(division)
    if draft and drawn:
        if any(event.players.anyone(id).division == division for id, *_ in draft.by_hand()):
            return None
        if not event.rounds.changed_since_draw():
            return None if drawn.replanned else Schedule(drawn.circles, drawn.step)
    seeded = seeding(event, division, event.players.field(division), 0)
    plan = schedule(event, division, method, seeded, ())
    # One that begins after round 1 goes by the standings, and so is settled only by its draft.
    unsettled = not plan.step and event.rounds.of_division(division)
    return None if plan.replanned or unsettled else plan
