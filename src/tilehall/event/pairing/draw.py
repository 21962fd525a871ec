"""One division's draw for its next round."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from random import Random

from tilehall.event.base_fact import Pair, Seats
from tilehall.event.chances.prospects import Prospects, no_race
from tilehall.event.event import Event
from tilehall.event.pairing import reasons, round_robin
from tilehall.event.pairing.candidate import Candidate, starting_first
from tilehall.event.pairing.costs import FAULT, Costs
from tilehall.event.pairing.facts import Note, Paired
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.gibson import mark_who_can_win, with_leader_moved_down
from tilehall.event.pairing.lookahead import MOST_PLAYERS, cheapest_that_lasts
from tilehall.event.pairing.matching import cheapest_pairs
from tilehall.event.pairing.methods import METHODS, by_factor
from tilehall.event.pairing.schedule import (
    Schedule,
    groups_hold,
    schedule,
    scheduled_tables,
    seeding,
)
from tilehall.event.pairing.staleness import basis
from tilehall.event.pairing.steps import Step
from tilehall.event.pairing.tables import table_numbers
from tilehall.event.pairing.timeline import lagged_round, next_step, timeline
from tilehall.event.playoffs.next_round import ordinary_field
from tilehall.event.rounds.round import either_way
from tilehall.event.standings.table import ranked

_BARRED = 10**35  # more than any other cost


def round_robin_fits(event: Event, division: str) -> bool:
    """Whether everyone could meet everyone, once or more, with two rounds to spare at most."""
    needed = round_robin.rounds_for(len(event.players.field(division)))
    rounds = event.plan.rounds_for(division)
    fresh = event.plan.ranked_by.pairs_by_standing and not event.rounds.of_division(division)
    return fresh and 1 < needed <= rounds and rounds % needed <= 2


class Draw:
    """The pairing of one division for its next round.

    `fixed` games stand, with (player, 0) for a bye, and the rest are paired around them. The
    plan's lag holds for any method, but its repeats and its factor only for its own.
    """

    def __init__(
        self, event: Event, division: str, method: str, fixed: Sequence[Pair], chance: Random
    ) -> None:
        self._event, self._division, self._method, self._chance = event, division, method, chance
        self._fixed = list(fixed)
        self._played = event.rounds.of_division(division)
        self._number = len(self._played) + 1
        planned = next_step(event, division)
        self._planned = planned.method == method
        self._step = planned if self._planned else Step(self._number, method, planned.lag)
        self._field = candidates(event, ordinary_field(event, division))
        here = set(event.rounds.to_pair(division)) | self._field.keys()
        self._away = [id for id in event.players.field(division) if id not in here]
        self._notes: list[Note] = []
        self._prospects: Prospects | None = None  # where the draw goes by the standings

    def make(self, after: int | None = None, taken: Collection[int] = ()) -> Paired:
        """Draw from the standings `after` a round: by default, the plan's, once it is complete."""
        event = self._event
        if after is None:
            after = min(self._complete_rounds(), lagged_round(event, self._division))
        order = self._in_order(after)
        ids = [player.id for player in order]
        seeded = [*ids, *self._away]
        if METHODS[self._method].scheduled:
            seeded = seeding(event, self._division, seeded, after)
        plan = schedule(event, self._division, self._method, seeded, self._fixed)
        draw = Paired(
            self._number,
            (),
            (),
            self._division,
            self._method,
            after=after,
            circles=plan.rotations,
            step=plan.step,
            replanned=plan.replanned,
            planned=self._planned,
            lag=self._step.lag,
            repeats=self._step.repeats,
            factor=self._step.factor,
        )
        if self._keeps_to(plan):
            drawn = self._by_schedule(plan.games)
        else:
            drawn = [*self._fixed, *self._by_race(order)]
            drawn += self._by_matching(order, drawn, plan.games, round_robin.lap(draw))

        scheduled, rank = set(plan.games), {id: at for at, id in enumerate(ids)}
        games = [self._starting_first(game, scheduled) for game in drawn if game[1]]
        games.sort(key=lambda game: min(rank[game[0]], rank[game[1]]))
        if scheduled:
            tables = scheduled_tables(event, self._division, plan.games, games, taken)
            games, numbers = list(tables), tuple(tables.values())
        else:
            numbers = table_numbers(event, self._division, games, taken)
        draw = replace(
            draw,
            tables=tuple(games),
            byes=tuple(player for player, opponent in drawn if not opponent),
            numbers=numbers,
            starters=tuple(game[0] for game in games if event.plan.assign_starts),
            fixed=tuple(self._fixed),
            notes=tuple(self._notes),
        )
        return replace(draw, basis=basis(event, draw))

    def _keeps_to(self, plan: Schedule) -> bool:
        """Whether the round is just as a schedule has it."""
        if self._method == "groups":
            field = [*self._field, *self._away]
            return not self._fixed and groups_hold(self._event, plan, field)
        return bool(plan.games)

    def _complete_rounds(self) -> int:
        """Count the rounds whose standings the draw can go by."""
        entrants = self._event.players.entrants
        unfinished = (
            round.number
            for round in self._played
            for game in round.games.values()
            if not game.outcomes and entrants[game.players[0]].division == self._division
        )
        played = len(self._played)
        # Only the latest round counts: a game that is long overdue must not hold everyone back.
        return played - 1 if played in unfinished else played

    def _in_order(self, after: int) -> list[Candidate]:
        """Line the players up from the top down. Ties go by rating, and then by lot."""
        order, entrants = list(self._field.values()), self._event.players.entrants
        self._chance.shuffle(order)
        line_up = METHODS[self._method].line_up
        if line_up != "lot":
            order.sort(key=lambda player: -entrants[player.id].profile.rating)
        if line_up != "standings" or not after:
            return order
        table = ranked(self._event, self._division, after)
        if not no_race(self._event):
            self._prospects = Prospects(self._event, self._division, after)
            mark_who_can_win(self._prospects, self._field)
        standing = {each.entrant.id: each for each in table}
        for player in order:
            player.half_wins = (
                int(2 * standing[player.id].tally.wins) if player.id in standing else 0
            )
        return sorted(
            order, key=lambda each: standing[each.id].rank if each.id in standing else len(order)
        )

    def _by_schedule(self, games: list[Pair]) -> list[Pair]:
        """Follow a round robin, in which whoever has left gives their opponent a bye."""
        drawn = []
        for game in games:
            present = [player for player in game if player in self._field]
            if len(present) == 2:
                drawn.append(game)
            elif present:
                drawn.append((present[0], 0))
                if all(game):
                    away = set(game).intersection(self._away)
                    self._notes.append(
                        Note(present[0], 0, "opponent away" if away else "opponent left")
                    )
        return drawn

    def _by_race(self, order: list[Candidate]) -> list[Pair]:
        """Seat those with a prize at stake, if the method does."""
        if not (METHODS[self._method].races and self._prospects):
            return []
        from tilehall.event.pairing.race import RaceDraw  # no other method waits for NumPy

        race = RaceDraw(self._prospects, _without(order, self._fixed), self._step.repeats)
        notes = list(race.games())
        self._notes += notes
        return [(note.first, note.second) for note in notes]

    def _by_matching(
        self, order: list[Candidate], seated: list[Pair], scheduled: list[Pair], lap: range
    ) -> list[Pair]:
        """Pair all who are not yet seated, at the least cost."""
        method = METHODS[self._method]
        if method.first_round and not self._played:
            method = METHODS[method.first_round]
        if lap:  # meetings from before this round robin do not count
            for id, recent in candidates(self._event, self._field, since=lap.start).items():
                self._field[id].met = recent.met
        order = _side_by_side(_without(order, seated), scheduled)
        heights = {player.id: at for at, player in enumerate(reversed(order))}
        if self._step.factor:
            order = _factored(order, self._step.factor)
        else:
            order = with_leader_moved_down(method.arrange(order))
        for place, player in enumerate(order):
            player.place = place

        costs, field = method.costs.allowing(self._step.repeats), self._field
        last_round = self._number == self._event.plan.rounds_for(self._division)
        cheapest = partial(_cheapest, order, heights, costs)
        if last_round:  # a contender is spared the bye, but never at the price of a rematch
            _, games = cheapest(spare_contenders=True, barred=frozenset())
            if costs.rematch and self._rematches(games):
                _, unspared = cheapest(spare_contenders=False, barred=frozenset())
                games = min(games, unspared, key=self._rematches)
        else:
            rounds = self._rounds_with_no_rematch(lap) if costs.bars_rematches else 1
            everyone = list(field.values())
            games = cheapest_that_lasts(everyone, seated, rounds, partial(cheapest, False))
        for a, b in games:
            if b:
                self._notes += reasons.for_pair(field[a], field[b], costs)
            else:
                self._notes += reasons.for_bye(field[a], order, costs, last_round)
        return games

    def _rematches(self, games: list[Pair]) -> int:
        return sum(1 for a, b in games if self._field[a].met[b] > (self._step.repeats or 0))

    def _rounds_with_no_rematch(self, lap: range) -> int:
        """Count the rounds to look ahead over, from this one."""
        if len(self._field) > MOST_PLAYERS:
            return 1
        later = timeline(self._event, self._division)[self._number :]
        if lap:
            return 1 + min(len(later), lap[-1] - self._number)
        costs = (METHODS[step.method].costs.allowing(step.repeats) for step in later)
        return 1 + sum(1 for _ in takewhile(lambda each: each.bars_rematches, costs))

    def _starting_first(self, game: Pair, scheduled: set[Pair]) -> Pair:
        a, b = game
        if (b, a) in scheduled:
            return b, a
        if game in scheduled or not self._event.plan.assign_starts:
            return game
        return starting_first(self._field[a], self._field[b], self._chance)


def _cheapest(
    order: list[Candidate],
    heights: dict[int, int],
    costs: Costs,
    spare_contenders: bool,
    barred: frozenset[Seats],
) -> tuple[int, list[Pair]]:
    """Find the cheapest draw that has none of the `barred` games, and its cost."""

    def pair(a: Candidate, b: Candidate) -> int:
        return _BARRED if either_way((a.id, b.id)) in barred else costs.pair(a, b)

    def bye(player: Candidate) -> int:
        if (0, player.id) in barred:
            return _BARRED
        return costs.bye(player, heights[player.id], spare_contenders)

    pairs, byes = cheapest_pairs(order, pair if barred else costs.pair, bye, FAULT)
    cost = sum(pair(a, b) for a, b in pairs) + sum(map(bye, byes))
    return cost, [*((a.id, b.id) for a, b in pairs), *((player.id, 0) for player in byes)]


def _without(order: list[Candidate], games: list[Pair]) -> list[Candidate]:
    seated = {player for game in games for player in game}
    return [player for player in order if player.id not in seated]


def _factored(order: list[Candidate], factor: int) -> list[Candidate]:
    """Arrange by a factor, apart from the bye and the game of a leader who cannot be caught."""
    bye = [min(reversed(order), key=lambda each: each.turn_for_a_bye)] if len(order) % 2 else []
    playing = [each for each in order if each not in bye]
    moved, apart = with_leader_moved_down(playing), []
    if moved is not playing:
        apart = moved[moved.index(playing[0]) :][:2]
    return [*by_factor([each for each in playing if each not in apart], factor), *apart, *bye]


def _side_by_side(order: list[Candidate], scheduled: list[Pair]) -> list[Candidate]:
    """Put scheduled opponents next to each other, then the rest, and last whoever is due a bye."""
    by_id = {player.id: player for player in order}
    paired = [id for a, b in scheduled if a in by_id and b in by_id for id in (a, b)]
    resting = {id for game in scheduled if 0 in game for id in game}
    first = [by_id.pop(id) for id in paired]
    return first + sorted(by_id.values(), key=lambda player: player.id in resting)
