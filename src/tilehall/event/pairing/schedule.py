"""Where a round robin or a set of opening groups stands, at the next round."""

from collections.abc import Collection, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.round_robin import Rotation
from tilehall.event.pairing.tables import table_numbers
from tilehall.event.pairing.timeline import imported_into
from tilehall.event.rounds.round import either_way
from tilehall.event.standings.table import ranked


class Schedule(NamedTuple):
    """The rotations of a round robin or of opening groups, and how far they have turned."""

    rotations: tuple[Rotation, ...] = ()
    step: int = 0
    replanned: bool = False  # whether a round robin has to be paired round by round

    @property
    def games(self) -> list[Pair]:
        """This round's games, each with its starter first. 0 is an empty place."""
        if self.replanned:
            return []
        return [game for each in self.rotations for game in round_robin.games(each, self.step)]


def schedule(
    event: Event, division: str, method: str, seeded: Sequence[int], fixed: Sequence[Pair]
) -> Schedule:
    """Carry on the schedule of the round before, or start one."""
    played = event.rounds.of_division(division)
    last = played[-1].draws[division] if played else None
    if method == "groups":
        if last and round_robin.groups_go_on(last):
            return Schedule(round_robin.with_newcomers(last.circles, seeded), last.step + 1)
        return Schedule(round_robin.groups(seeded))
    if method != "round-robin":
        return Schedule()

    planned = Schedule((round_robin.rotation(seeded),))
    before = planned.rotations
    if last and last.method is None:
        done = imported_into(event, division, method) % (len(before[0]) - 1)
        planned = Schedule(before, done, replanned=done > 0)
    elif last and last.method == method:
        under_way = last.round + 1 in round_robin.lap(last)
        if under_way or set(last.circles[0]) - {0} == set(seeded):
            before, off_course = last.circles, last.replanned and under_way
            planned = Schedule(
                round_robin.with_newcomers(before, seeded), last.step + 1, off_course
            )
    (rotation,), step, replanned = planned
    outsiders = [player for player in seeded if player not in rotation]
    # A newcomer must not leave a gap that gives the others, or themselves, extra byes.
    gap = (rotation,) != before and not set(rotation) <= set(seeded)
    on_course = not (replanned or outsiders or gap)
    if on_course and _can_be_followed(event, planned, len(played) + 1, seeded, fixed):
        return planned
    everyone = round_robin.rotation([*filter(None, rotation), *outsiders])
    return Schedule((everyone,), step % (len(rotation) - 1), replanned=True)


def seeding(event: Event, division: str, players: Collection[int], after: int) -> list[int]:
    """Line a field up for a schedule: by the standings `after` a round, by rating, and by lot.

    The lot is the same whenever it is drawn, so that a schedule can be printed ahead.
    """
    entrants, field = event.players.entrants, sorted(players)
    Random(f"{event.plan.seed} schedule {division}").shuffle(field)
    table = ranked(event, division, after) if after else []
    rank = {each.entrant.id: each.rank for each in table}
    return sorted(field, key=lambda id: (rank.get(id, inf), -entrants[id].profile.rating))


def groups_hold(event: Event, planned: Schedule, field: Collection[int]) -> bool:
    """Whether a round of groups has exactly these players, no rematch and no bye out of turn."""
    games = planned.games
    if {player for game in games for player in game} - {0} != set(field):
        return False
    if resting := [max(game) for game in games if 0 in game]:
        turns = {id: each.turn_for_a_bye for id, each in candidates(event, field).items()}
        if turns[resting[0]] > min(turns.values()):
            return False
    return not any(each.between(game) for each in event.rounds.released for game in games)


def _can_be_followed(
    event: Event, planned: Schedule, number: int, field: Sequence[int], fixed: Sequence[Pair]
) -> bool:
    """Whether the rest of a round robin has the games fixed by hand, and no rematch."""
    (rotation,), step, _ = planned
    present = set(field)
    now = {
        either_way((a if a in present else 0, b if b in present else 0)) for a, b in planned.games
    }
    done = step % (len(rotation) - 1)
    met = {
        pair
        for round in event.rounds.released[number - 1 - done : number - 1]
        for pair in round.games
    }
    later = range(step, step - done + len(rotation) - 1)
    to_come = {either_way(game) for each in later for game in round_robin.games(rotation, each)}
    return now.issuperset(map(either_way, fixed)) and met.isdisjoint(to_come)


def scheduled_tables(
    event: Event,
    division: str,
    scheduled: Sequence[Pair],
    games: Sequence[Pair],
    taken: Collection[int] = (),
) -> dict[Pair, int]:
    """Give each game its table by the schedule. Nobody is moved because someone else is away."""
    field, drawn = set(event.players.field(division)), set(games)
    resting = field.difference(*games)
    others = iter(sorted(drawn.difference(scheduled)))
    places = []
    for game in scheduled:
        if game in drawn:
            places.append(game)
        elif field.issuperset(game) and (other := next(others, None)):
            places.append(other)
        elif field.issuperset(game) and (idle := resting.intersection(game)):
            places.append((min(idle), min(idle)))  # holds the table, which stays empty
    places += others
    numbered = zip(places, table_numbers(event, division, places, taken), strict=True)
    return {game: table for game, table in numbered if game in drawn}
