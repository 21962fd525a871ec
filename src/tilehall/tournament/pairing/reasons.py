"""Why each unusual pairing was made. $a and $b stand for the two names."""

from collections.abc import Iterable, Iterator

from tilehall.prose import halves
from tilehall.tournament.facts import Note
from tilehall.tournament.pairing.costs import Costs
from tilehall.tournament.pairing.seats import MOST_LOPSIDED, Seat, lopsided


def for_pair(a: Seat, b: Seat, costs: Costs) -> Iterator[Note]:
    if b.out_of_reach:
        a, b = b, a
    if a.out_of_reach and costs.gibson:
        who = "as nobody free has less at stake" if b.in_contention else "who is out of the prizes"
        yield a.id, b.id, f"$a cannot be caught, and so plays $b, {who}."
    elif costs.win_difference and abs(a.half_wins - b.half_wins) > 1:
        wins = " and ".join(halves(each.half_wins / 2) for each in (a, b))
        why = "those level with them are odd in number, or have met"
        yield a.id, b.id, f"$a and $b have {wins} wins: {why}."
    if b.id in a.met and not costs.rematch:
        yield a.id, b.id, "$a and $b meet again: king of the hill goes by rank alone."
    if costs.same_school and a.school and a.school == b.school:
        why = "a rematch or unequal records" if costs.win_difference else "a rematch"
        yield a.id, b.id, f"$a and $b are from one school: no draw avoids that without {why}."
    if costs.lopsided_starts and lopsided(a, b) > MOST_LOPSIDED:
        yield a.id, b.id, "$a and $b are due the same start: any other draw would be worse."


def for_bye(seat: Seat, order: Iterable[Seat], costs: Costs, last_round: bool) -> Iterator[Note]:
    others = [each for each in order if each is not seat]
    if costs.bye_decides_winner and last_round and seat.can_win and not seat.out_of_reach:
        yield seat.id, 0, "$a has the bye and can still win, but so can everyone: check this."
    elif any(each.byes < seat.byes for each in others):
        yield seat.id, 0, "$a has another bye, since those with fewer can still win the event."
    elif seat.out_of_reach:
        yield seat.id, 0, "$a cannot be caught, and has the bye so as to spoil nobody's prize."
    elif lower := [each for each in others if each.place > seat.place and each.byes == seat.byes]:
        why = (
            "can still win"
            if last_round and all(e.can_win for e in lower)
            else "is needed for a fair draw"
        )
        if costs.gibson:
            yield seat.id, 0, f"$a has the bye, since anyone lower who could have it {why}."
