"""Why each unusual pairing was made."""

from collections.abc import Iterable, Iterator

from tilehall.event.pairing.candidate import MOST_LOPSIDED, Candidate, lopsided
from tilehall.event.pairing.costs import Costs
from tilehall.event.pairing.facts import Note


def for_pair(a: Candidate, b: Candidate, costs: Costs) -> Iterator[Note]:
    if b.out_of_reach:
        a, b = b, a
    if a.out_of_reach and costs.gibson:
        yield Note(a.id, b.id, "gibson, against a contender" if b.can_win_a_prize else "gibson")
    elif costs.win_difference and abs(a.half_wins - b.half_wins) > 1:
        yield Note(a.id, b.id, "unequal wins", (a.half_wins / 2, b.half_wins / 2))
    if b.id in a.met and not costs.rematch:
        yield Note(a.id, b.id, "rematch by rank")
    elif 0 < a.met[b.id] <= costs.repeats:
        yield Note(a.id, b.id, "rematch allowed")
    if costs.same_school and a.school and a.school == b.school:
        yield Note(a.id, b.id, "same school")
    if costs.lopsided_starts and lopsided(a, b) > MOST_LOPSIDED:
        yield Note(a.id, b.id, "same start")


def for_bye(
    player: Candidate, order: Iterable[Candidate], costs: Costs, last_round: bool
) -> Iterator[Note]:
    others = [each for each in order if each is not player]
    turn = player.turn_for_a_bye
    lower = [each for each in others if each.place > player.place and each.turn_for_a_bye == turn]
    if not costs.gibson:  # the draw did not go by the standings
        return
    if last_round and player.can_win and not player.out_of_reach:
        yield Note(player.id, 0, "bye for a contender")
    elif any(each.turn_for_a_bye < turn for each in others):
        yield Note(player.id, 0, "second bye")
    elif player.out_of_reach:
        yield Note(player.id, 0, "gibson bye")
    elif lower and last_round and all(each.can_win for each in lower):
        yield Note(player.id, 0, "lower can win")
    elif lower:
        yield Note(player.id, 0, "lower is needed")
