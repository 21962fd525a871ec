"""One division's draw for its next round."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from tilehall.tournament.event import Event
from tilehall.tournament.facts import Note, Pair, Paired
from tilehall.tournament.pairing import circles, reasons
from tilehall.tournament.pairing.contention import mark_prospects, with_leader_moved_down
from tilehall.tournament.pairing.costs import COSTS, FAULT
from tilehall.tournament.pairing.matching import cheapest_pairs
from tilehall.tournament.pairing.seats import Seat, seats, starting_first
from tilehall.tournament.pairing.tables import table_numbers
from tilehall.tournament.plan import Method
from tilehall.tournament.standings import ranked

_OUTSIDE = (
    "$a came after the round robin began, and so has a bye: to fit them in, change the method."
)


def usual_method(event: Event, division: str) -> Method:
    """The plan's, unless a round robin is under way."""
    plan, played = event.plan, event.rounds_of(division)
    if not played:
        return plan.first_method
    last, to_come = played[-1].draws[division], plan.rounds_for(division) - len(played)
    if last.method == "groups" and last.step + 1 < circles.GROUP_ROUNDS:
        return "groups"
    if last.method == "round-robin":
        length = len(last.circles[0]) - 1
        if (last.step + 1) % length or to_come >= length:
            return "round-robin"
    return plan.last_method if to_come == 1 and not plan.open_ended else plan.method


def round_robin_fits(event: Event, division: str) -> bool:
    """Everyone could meet everyone, with two rounds to spare at most; or do so more than once."""
    needed, rounds = circles.rounds_for(len(event.field(division))), event.plan.rounds_for(division)
    fresh = not event.plan.by_points and not event.rounds_of(division)
    return fresh and 1 < needed <= rounds and rounds % needed <= 2


class Draw:
    """`fixed` games stand, with (player, 0) for a bye, and the rest are paired round them."""

    def __init__(
        self, event: Event, division: str, method: Method, fixed: Sequence[Pair], chance: Random
    ) -> None:
        self._event, self._division, self._method, self._chance = event, division, method, chance
        self._fixed = tuple(fixed)
        self._played = event.rounds_of(division)
        self._number = len(self._played) + 1
        self._field = seats(event, event.field(division))
        self._games: list[Pair] = []
        self._byes: list[int] = []
        self._notes: list[Note] = []
        self._circles: tuple[circles.Circle, ...] = ()
        self._step = 0

    def make(self, after: int | None = None, taken: Collection[int] = ()) -> Paired:
        """From the standings `after` a round: by default, the latest that is complete."""
        after = self._complete_rounds() if after is None else after
        order = self._in_order(after)
        for a, b in self._fixed:
            self._notes.append(
                (a, b, "$a and $b were paired by hand." if b else "$a has the bye by hand.")
            )
            self._seat(self._starting_first(a, b) if b else (a, 0))
        if self._method in ("round-robin", "groups"):
            self._by_schedule(order)
        seated = {*self._byes, *(player for game in self._games for player in game)}
        self._by_matching([seat for seat in order if seat.id not in seated])

        rank = {seat.id: at for at, seat in enumerate(order)}
        games = sorted(self._games, key=lambda game: min(rank[game[0]], rank[game[1]]))
        numbers = table_numbers(self._event, self._division, games, taken)
        for (a, b), table in zip(games, numbers, strict=True):
            for player, other in ((a, b), (b, a)):
                if (own := self._event.entrants[player].profile.table) not in (0, table):
                    why = f"$a has to leave table {own} to play $b: two fixed tables clash."
                    self._notes.append((player, other, why))
        return Paired(
            self._number,
            tuple(games),
            tuple(self._byes),
            self._division,
            self._method,
            numbers=numbers,
            starters=tuple(game[0] for game in games if self._event.plan.assign_starts),
            after=after,
            fixed=self._fixed,
            circles=self._circles,
            step=self._step,
            notes=tuple(self._notes),
        )

    def _complete_rounds(self) -> int:
        own = self._event.entrants
        unfinished = (
            round.number
            for round in self._played
            for game in round.games.values()
            if not game.outcomes and own[game.players[0]].division == self._division
        )
        latest = max(unfinished, default=0)
        # A game that is long overdue must not hold the standings back for everyone.
        return len(self._played) - (latest == len(self._played) > 0)

    def _in_order(self, after: int) -> list[Seat]:
        """From the top down. Ties go by rating, and then by lot."""
        order, entrants = list(self._field.values()), self._event.entrants
        self._chance.shuffle(order)
        if self._method != "lot":
            order.sort(key=lambda seat: -entrants[seat.id].profile.rating)
        if self._method in ("lot", "seeded") or not after:
            return order
        table = ranked(self._event, self._division, after)
        mark_prospects(self._event, table, after, self._field)
        standing = {each.entrant.id: each for each in table}
        for seat in order:
            seat.half_wins = int(2 * standing[seat.id].tally.wins) if seat.id in standing else 0
        return sorted(order, key=lambda s: standing[s.id].rank if s.id in standing else len(order))

    def _by_schedule(self, order: list[Seat]) -> None:
        last = self._played[-1].draws[self._division] if self._played else None
        over = last and last.method == "groups" and last.step + 1 == circles.GROUP_ROUNDS
        if last and last.method == self._method and not over:
            known = {player for circle in last.circles for player in circle}
            newcomers = [seat.id for seat in order if seat.id not in known]
            self._circles = circles.with_newcomers(last.circles, newcomers)
            self._step = last.step + 1
        else:
            seeded = [seat.id for seat in order]
            whole = self._method == "round-robin"
            self._circles = (circles.circle(seeded),) if whole else circles.groups(seeded)

        by_hand = {player for game in self._fixed for player in game} - {0}
        scheduled = {player for circle in self._circles for player in circle}
        outsiders = [seat.id for seat in order if seat.id not in scheduled | by_hand]
        for circle in self._circles:
            for game in circles.games(circle, self._step):
                present = [player for player in game if player in self._field]
                if not present or not by_hand.isdisjoint(game):
                    continue
                if len(present) == 2:
                    self._seat(game)
                elif len(outsiders) % 2:  # a game is better than two byes
                    self._seat(late := self._starting_first(present[0], outsiders.pop()))
                    self._notes.append((*late, "$a and $b have nobody else in the round robin."))
                else:
                    self._seat((present[0], 0))
                    left = (present[0], 0, "$a has a bye, as the opponent has left.")
                    self._notes += [left] * all(game)
        self._notes += [(id, 0, _OUTSIDE) for id in outsiders]

    def _by_matching(self, order: list[Seat]) -> None:
        method = self._method if self._method in COSTS else "swiss"
        if method == "swiss" and not self._played:
            method = "seeded"
        costs, plan = COSTS[method], self._event.plan
        height = {seat.id: at for at, seat in enumerate(reversed(order))}
        last_round = self._number == plan.rounds_for(self._division)
        order = list(_top_half_against_bottom(order)) if method == "seeded" else order
        order = with_leader_moved_down(order)
        for place, seat in enumerate(order):
            seat.place = place
        pairs, byes = cheapest_pairs(
            order, costs.pair, lambda seat: costs.bye(seat, height[seat.id], last_round), FAULT
        )
        for a, b in pairs:
            self._seat(self._starting_first(a.id, b.id))
            self._notes += reasons.for_pair(a, b, costs)
        for seat in byes:
            self._seat((seat.id, 0))
            self._notes += reasons.for_bye(seat, order, costs, last_round)

    def _starting_first(self, a: int, b: int) -> Pair:
        if not self._event.plan.assign_starts:
            return a, b
        return starting_first(self._field[a], self._field[b], self._chance)

    def _seat(self, game: Pair) -> None:
        if game[1]:
            self._games.append(game)
        else:
            self._byes.append(game[0])


def _top_half_against_bottom(order: list[Seat]) -> Iterator[Seat]:
    half = len(order) // 2
    for pair in zip(order[:half], order[half:], strict=False):
        yield from pair
    yield from order[2 * half :]
