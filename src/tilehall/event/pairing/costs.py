"""What is wrong with a pairing, as a number. Each cost outweighs all of those below it."""

from typing import NamedTuple

from tilehall.event.pairing.candidate import MOST_LOPSIDED, Candidate, lopsided

FAULT = 10**18  # anything this dear is worth a wider search


class Costs(NamedTuple):
    bye_decides_winner: int = 10**34
    bye_out_of_turn: int = 10**30
    rematch: int = 10**26
    bye_for_a_contender: int = 10**25
    gibson: int = 10**24  # somebody out of reach, against somebody with a prize at stake
    bye_not_lowest: int = 10**21
    lopsided_starts: int = FAULT
    win_difference: int = 10**12
    rematch_allowed: int = 10**11
    same_school: int = 10**9
    both_due_the_start: int = 5  # a little less than moving two pairs by one place
    distance: int = 1
    repeats: int = 0  # not a cost: how many earlier meetings do not count as a rematch

    def allowing(self, repeats: int | None) -> "Costs":
        """Allow so many earlier meetings and no more, or with None, as many as before."""
        return self if repeats is None else self._replace(rematch=Costs().rematch, repeats=repeats)

    @property
    def bars_rematches(self) -> bool:
        return bool(self.rematch and not self.repeats)

    def pair(self, a: Candidate, b: Candidate) -> int:
        cost = self.distance * (a.place - b.place) ** 2
        cost += self.win_difference * (a.half_wins - b.half_wins) ** 2
        if b.id in a.met:
            cost += self.rematch * max(0, a.met[b.id] - self.repeats) ** 2
            cost += self.rematch_allowed * min(a.met[b.id], self.repeats)
        if a.school and a.school == b.school:
            cost += self.same_school
        if (a.out_of_reach and b.can_win_a_prize) or (b.out_of_reach and a.can_win_a_prize):
            cost += self.gibson
        if (gap := lopsided(a, b)) >= MOST_LOPSIDED:
            cost += self.lopsided_starts if gap > MOST_LOPSIDED else self.both_due_the_start
        return cost

    def bye(self, player: Candidate, from_the_bottom: int, spare_contenders: bool) -> int:
        cost = self.bye_out_of_turn * player.turn_for_a_bye + self.bye_not_lowest * from_the_bottom
        if player.contender:
            cost += self.bye_for_a_contender
        if spare_contenders and player.can_win and not player.out_of_reach:
            cost += self.bye_decides_winner
        return cost


IGNORING_RECORDS = Costs(bye_decides_winner=0, gibson=0, win_difference=0, both_due_the_start=0)
