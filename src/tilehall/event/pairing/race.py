"""Pairing by the chances of a prize. It seats those with something at stake, and Swiss the rest."""

from collections.abc import Iterator
from itertools import combinations
from math import dist

from tilehall.event.chances.prospects import Prospects, Race
from tilehall.event.pairing.candidate import MOST_LOPSIDED, Candidate, lopsided
from tilehall.event.pairing.costs import Costs
from tilehall.event.pairing.facts import Note, RaceFor, Reason
from tilehall.event.pairing.matching import cheapest_of_all
from tilehall.event.pairing.stakes import Stake, Stakes

# Each of these outweighs all that follow it.
_BEYOND_THE_PLAN = 10**30  # more meetings than the plan allows
_LEADER_NOT_CHASED = 10**27  # one of the top two, against somebody who cannot catch them
_SPOILS_A_RACE = 10**24  # somebody who has clinched a prize, against a contender
_NOT_CHASED = 10**18  # any other contender, against somebody who cannot catch them
_POINTLESS_REMATCH = 10**15  # for a player with nothing at stake
# These are weighed against each other.
_REMATCH = 10**9  # doubled for each earlier meeting
_DIFFERENT_RACES = 40 * _REMATCH  # divided by the rounds left
_LOPSIDED_STARTS = _REMATCH // 4
_HALF_WIN_APART = _REMATCH // 100
_SAME_SCHOOL = _REMATCH // 1000

_SPARE_OPPONENTS = 32  # with nothing at stake, from the top of the standings
_MOST_PLAYERS = 250  # to pair here


class RaceDraw:
    """The games of one round that bear on a prize, each with its reason."""

    def __init__(self, prospects: Prospects, order: list[Candidate], repeats: int | None) -> None:
        self._prospects, self._repeats = prospects, repeats
        self._stakes, self._left = Stakes(prospects), len(prospects.to_pair)
        self._everyone = order
        self._free = {player.id: player for player in order}
        self._profiles: dict[int, list[float]] = {}
        self._rank = {id: rank for rank, id in enumerate(prospects.records)}
        for place, player in enumerate(order):
            player.place = place
            stake = self._stakes.of.get(player.id)
            player.contender = bool(stake and not stake.clinched)
            player.can_win &= not (stake and stake.clinched)

    def games(self) -> Iterator[Note]:
        """Seat those who must meet, and then everyone else who has a stake."""
        for race in self._stakes.races:
            yield from self._leader_and_challenger(race)
        yield from self._bye()
        if self._left == 1:
            for race in self._stakes.races:
                yield from self._king_of_the_hill(race)
        pool = self._pool()
        self._profiles = {player.id: self._stakes.profile(player.id) for player in pool}
        for a, b in cheapest_of_all(pool, self._cost):
            if a.id in self._stakes.of or b.id in self._stakes.of:
                yield self._explain(a.id, b.id)

    def _leader_and_challenger(self, race: Race) -> Iterator[Note]:
        """Give second place the leader, unless winning out would do as well after this round."""
        still_racing = [id for id in race.members if not race.clinched(id)]
        place = race.taken + len(race.members) - len(still_racing) + 1
        if len(still_racing) < 2 or still_racing[0] not in self._stakes.contenders(race):
            return
        leader, challenger = still_racing[:2]
        lead = self._prospects.records[leader].wins - self._prospects.records[challenger].wins
        elsewhere = challenger in self._stakes.of and self._stakes.of[challenger].race is not race
        due = place in race.bands and lead >= self._left - 1 and not elsewhere
        if due and self._can_race(leader, challenger):
            yield self._seat(leader, challenger, "must meet", Stake(race, race.band(place)))

    def _bye(self) -> Iterator[Note]:
        """Give the bye now, if it is due to somebody with a stake."""
        if len(self._free) % 2:
            lowest_first = enumerate(reversed(self._free.values()))
            costs = {each.id: Costs().bye(each, at, self._left == 1) for at, each in lowest_first}
            id = min(costs, key=costs.__getitem__)
            player = self._free.pop(id)
            if stake := self._stakes.of.get(id):
                yield Note(id, 0, self._why_the_bye(player, stake))

    def _why_the_bye(self, player: Candidate, stake: Stake) -> Reason:
        if self._left == 1 and player.can_win:
            return "bye for a contender"
        if any(each.turn_for_a_bye < player.turn_for_a_bye for each in self._everyone):
            return "second bye"
        return "bye, having clinched" if stake.clinched else "bye in turn"

    def _king_of_the_hill(self, race: Race) -> Iterator[Note]:
        """From the top down, give each contender the nearest who can catch them."""
        for a, b in combinations(self._stakes.contenders(race), 2):
            if self._can_race(a, b):
                yield self._seat(a, b, "neighbours", self._stakes.of[b])

    def _can_race(self, leader: int, chaser: int) -> bool:
        if leader not in self._free or chaser not in self._free:
            return False
        allowed = self._repeats is None or self._free[leader].met[chaser] <= self._repeats
        return allowed and self._prospects.can_catch(chaser, leader)

    def _pool(self) -> list[Candidate]:
        """Gather all who have a stake, and enough others to be their opponents."""
        free = list(self._free.values())
        staked = [at for at, player in enumerate(free) if player.id in self._stakes.of]
        others = [at for at, player in enumerate(free) if player.id not in self._stakes.of]
        nearby = (at + step for step in (1, -1, 2, -2) for at in staked)
        wanted = dict.fromkeys([*staked, *others[:_SPARE_OPPONENTS], *nearby, *others])
        chosen = [at for at in wanted if 0 <= at < len(free)]
        size = min(_MOST_PLAYERS, 2 * (_SPARE_OPPONENTS + len(staked)))
        return [free[at] for at in sorted(chosen[:size])] if staked else []

    def _cost(self, a: Candidate, b: Candidate) -> int:
        """Price a game, in which `a` is the higher in the standings."""
        mismatch = dist(self._profiles[a.id], self._profiles[b.id]) ** 2
        cost = round(mismatch * _DIFFERENT_RACES / self._left)
        cost += _HALF_WIN_APART * (a.half_wins - b.half_wins) ** 2 + (a.place - b.place) ** 2
        if met := a.met[b.id]:
            both = a.contender and b.contender
            cost += _REMATCH * (2 ** min(met, 12) - 1) if both else _POINTLESS_REMATCH * met
            if self._repeats is not None and met > self._repeats:
                cost += _BEYOND_THE_PLAN * (met - self._repeats)
        if lopsided(a, b) > MOST_LOPSIDED:
            cost += _LOPSIDED_STARTS
        if a.school and a.school == b.school:
            cost += _SAME_SCHOOL
        if a.contender != b.contender and a.id in self._stakes.of and b.id in self._stakes.of:
            cost += _SPOILS_A_RACE
        return cost + self._cost_of_the_gap(a, b)

    def _cost_of_the_gap(self, a: Candidate, b: Candidate) -> int:
        """Price an opponent who cannot catch a contender, or who is no real threat to a leader."""
        rank = self._rank.get(a.id, 0)
        if self._is_unchased(a, b):
            return _LEADER_NOT_CHASED * (2 - rank) if rank < 2 else _NOT_CHASED * (1000 // rank + 1)
        only_by_spread = a.half_wins - b.half_wins >= 2 * self._left
        return _NOT_CHASED if rank < 2 and a.contender and only_by_spread and not b.contender else 0

    def _is_unchased(self, a: Candidate, b: Candidate) -> bool:
        """Whether `a` is in the division's own race, and `b` could not catch them."""
        overall = a.contender and not self._stakes.of[a.id].race.prize_class
        return overall and not (b.id in self._rank and self._prospects.can_catch(b.id, a.id))

    def _explain(self, a: int, b: int) -> Note:
        stakes = self._stakes.of
        if a not in stakes or (b in stakes and stakes[b].clinched and not stakes[a].clinched):
            a, b = b, a
        stake, other = stakes[a], stakes.get(b)
        if stake.clinched:
            if other and other.clinched:
                return self._seat(a, b, "both clinched", stake)
            reason: Reason = "clinched, against a contender" if other else "clinched"
            return self._seat(a, b, reason, stake)
        if other and other.race is stake.race:
            return self._seat(a, b, "same race", max(stake, other, key=lambda s: s.band.start))
        if stake.race.prize_class:
            return self._seat(a, b, "no rival free", stake)
        chased = not self._is_unchased(self._free[a], self._free[b])
        return self._seat(a, b, "chased" if chased else "not chased", stake)

    def _seat(self, a: int, b: int, reason: Reason, stake: Stake) -> Note:
        del self._free[a], self._free[b]
        race, place = stake.race, stake.band[-1]
        chances = tuple(round(self._stakes.chance(race, id, place), 3) for id in (a, b))
        prize = RaceFor(place, race.prize_class, race.is_for_playoff(place), chances)
        return Note(a, b, reason, race=prize)
