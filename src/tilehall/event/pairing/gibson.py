"""Who can still win, who can still take a prize, and who cannot be caught: the Gibson rule."""

from tilehall.event.chances.prospects import Prospects
from tilehall.event.pairing.candidate import Candidate


def mark_who_can_win(prospects: Prospects, field: dict[int, Candidate]) -> None:
    """Mark who can still win, who can still take a prize, and a leader who cannot be caught."""
    race = prospects.overall
    if not race or len(race.members) < 2:
        return
    for id in field.keys() & race.members:
        best = race.best_place(id)
        field[id].can_win = best <= race.bands[0]
        field[id].can_win_a_prize = best <= race.bands[-1]
    if (leader := race.members[0]) in field:
        field[leader].out_of_reach = bool(race.clinched(leader))


def with_leader_moved_down(order: list[Candidate]) -> list[Candidate]:
    """Move a leader who cannot be caught beside the best player with nothing at stake.

    If everyone has a prize at stake, the leader goes beside the last.
    """
    if len(order) < 3 or not order[0].out_of_reach:
        return order
    leader, *rest = order
    free = next((at for at, each in enumerate(rest) if not each.can_win_a_prize), len(rest) - 1)
    leader.half_wins = rest[free].half_wins
    return [*rest[:free], leader, *rest[free:]]
