"""Playing the rest of an event out many times, to count who finishes where.

Each player's record is packed into one integer, so that sorting a row of them ranks one finish, and
NumPy plays a whole batch of finishes at once. Nothing is compiled, so nobody waits for that.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilehall.event.base_fact import Pair

Numbers = NDArray[np.signedinteger[Any]]

LUCK = 100  # the standard deviation of a game's spread, between two given players
WIDEST = 600  # no simulated game is won by more

_BATCH = 100_000  # records at a time: few enough for the processor's cache
_LUCK_STEPS = 2048


class RoundToPlay(NamedTuple):
    cap: int  # on the spread
    games: tuple[Pair, ...] | None = None  # none if it is still to be paired
    away: tuple[int, ...] = ()  # from a round to be paired, whose records it must not change


class SeriesSoFar(NamedTuple):
    lead: int  # in games, of the player who is higher in the bracket
    games_left: int
    spread: int = 0


class PlayoffToPlay(NamedTuple):
    line: tuple[int, ...]  # the seeds, from 0, from the top of the bracket down
    stages: tuple[tuple[SeriesSoFar, ...], ...]  # a series for third place follows the final
    seeded: int  # how many of the first players are its seeds, once it has begun


class Outlook(NamedTuple):
    """All that the rest of a division's event depends on. Players are numbered from 0."""

    half_wins: tuple[int, ...]
    spreads: tuple[int, ...]
    strengths: tuple[int, ...]  # the difference of two is the spread expected between them
    playing: tuple[int, ...]  # in the rounds that are still to be paired
    rounds: tuple[RoundToPlay, ...]
    bye_spread: int
    places: int  # that matter
    classes: tuple[tuple[tuple[int, ...], int], ...] = ()  # each one's members, and its places
    barred_from_classes: int = 0  # how many of the first places may win no second prize
    playoff: PlayoffToPlay | None = None
    ejected: tuple[int, ...] = ()  # from a playoff, which they still hold a line of


def count_finishes(
    outlook: Outlook, finishes: int, seed: int, workers: int | None = None
) -> list[Numbers]:
    """Count how often each player takes each place: overall, and then in each class.

    Each batch has a seed of its own, so the counts do not depend on the number of workers.
    """
    size = max(1, _BATCH // len(outlook.spreads))
    sizes = [min(size, finishes - done) for done in range(0, finishes, size)]
    seeds = np.random.SeedSequence(seed).spawn(len(sizes))
    with ThreadPoolExecutor(workers) as pool:
        batches = pool.map(partial(_count_batch, _Records(outlook)), sizes, seeds)
        totals = next(batches)
        for batch in batches:
            for total, counts in zip(totals, batch, strict=True):
                total += counts
    return totals


class _Records:
    """Records as integers that sort best first: by wins, then spread, then the player's lot."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        swing = len(outlook.rounds) * max(WIDEST, outlook.bye_spread)
        half_wins = np.array(outlook.half_wins) - min(outlook.half_wins)
        spreads = np.array(outlook.spreads) - min(outlook.spreads)
        self.lots = 1 << (len(spreads) - 1).bit_length()
        point = -self.lots
        half_win = point * (int(spreads.max()) + 2 * swing + 1)
        furthest = half_win * (int(half_wins.max()) + 2 * len(outlook.rounds) + 1)
        kind = np.int32 if furthest > -(2**31) else np.int64  # the first sorts five times as fast

        self.at_start: Numbers = (half_wins * half_win + spreads * point).astype(kind)
        self.win = 2 * half_win
        margins = np.arange(-WIDEST, WIDEST + 1)
        won = (np.sign(margins) + 1) * half_win
        # By the cap: what each margin adds to a record, and what a bye does.
        self.gains: dict[int, Numbers] = {}
        self.byes: dict[int, int] = {}
        for cap, _, _ in outlook.rounds:
            self.gains[cap] = (won + margins.clip(-cap, cap) * point).astype(kind)
            self.byes[cap] = self.win + min(cap, outlook.bye_spread) * point


class _Batch:
    """Some finishes of an event, one to a row."""

    def __init__(self, records: _Records, size: int, seed: np.random.SeedSequence) -> None:
        self._records, self._chance = records, np.random.default_rng(seed)
        lots = self._chance.permutation(len(records.at_start))
        self._player = lots.argsort()
        self._strength = np.array(records.outlook.strengths, np.int16)[self._player]
        self._table = np.tile((records.at_start + lots).astype(records.at_start.dtype), (size, 1))

    def finish(self) -> Numbers:
        """Play every round, and return each finish's players from first to last."""
        outlook, table = self._records.outlook, self._table
        for cap, games, _ in outlook.rounds:
            if games:
                a, b = np.array(games).T
                table[:, a], table[:, b] = self._play(table[:, a], table[:, b], cap)
        seeded = outlook.playoff.seeded if outlook.playoff else 0
        seeds = table[:, :seeded]
        resting = np.delete(table, [*range(seeded), *outlook.playing], axis=1)
        table = table.take(outlook.playing, axis=1)
        unpaired = [each for each in outlook.rounds if each.games is None and outlook.playing]
        for done, round in enumerate(unpaired):
            table = self._pair_and_play(table, round, len(unpaired) - done)
        if outlook.playoff and not seeded:
            table.sort()
            seeds, table = np.hsplit(table, [len(outlook.playoff.line)])
        table = np.hstack([table, resting])
        table.sort()
        if outlook.playoff and seeds.size:
            table = np.hstack([self._play_off(seeds, outlook.playoff), table])
        wanted = table if outlook.classes else table[:, : outlook.places + len(outlook.ejected)]
        players = self._player.take(self._lot(wanted))
        if outlook.ejected:
            last = np.isin(players, outlook.ejected).argsort(kind="stable")
            return np.take_along_axis(players, last, axis=1)
        return players

    def _pair_and_play(self, table: Numbers, round: RoundToPlay, rounds_left: int) -> Numbers:
        """Play a round by the standings. The lowest of an odd number has the bye."""
        table.sort()
        a, b = (table.take(each, axis=1) for each in _by_factor(table.shape[1], rounds_left))
        bye = table[:, 2 * a.shape[1] :]
        after = np.hstack([*self._play(a, b, round.cap), bye + self._records.byes[round.cap]])
        if round.away:
            away = np.isin(self._player, round.away).take(self._lot(after))
            return np.where(away, np.hstack([a, b, bye]), after)
        return after

    def _play(self, a: Numbers, b: Numbers, cap: int) -> tuple[Numbers, Numbers]:
        """Return both sides' records after a game each."""
        gain = self._records.gains[cap].take(self._margin(a, b) + WIDEST, mode="clip")
        return a + gain, b + (self._records.win - gain)

    def _play_off(self, seeds: Numbers, playoff: PlayoffToPlay) -> Numbers:
        """Put a playoff's players in their places: by how far they come, and then by seed."""
        rows, present = np.arange(len(seeds)), seeds.shape[1]
        behind = np.zeros((len(seeds), len(playoff.line)), int)
        line = [np.full(len(seeds), seed) for seed in playoff.line]
        losers: list[Numbers] = []
        for stage in playoff.stages:
            sides, line, losers = iter(line + losers), [], []
            for series, a, b in zip(stage, sides, sides, strict=False):
                one, other = (seeds[rows, side.clip(max=present - 1)] for side in (a, b))
                won = (self._wins(series, one, other) & (a < present)) | (b >= present)
                line.append(np.where(won, a, b))
                losers.append(np.where(won, b, a))
                behind[rows, line[-1]] -= 1
        if playoff.stages and len(line) > 1:  # whoever lost the final is ahead of third place
            behind[rows, line[0]] -= 1
            behind[rows, losers[0]] -= 1
        return np.take_along_axis(seeds, behind[:, :present].argsort(kind="stable"), axis=1)

    def _wins(self, series: SeriesSoFar, a: Numbers, b: Numbers) -> NDArray[np.bool]:
        """Play the rest of a series, and say where `a` wins it: by games, or else by spread."""
        lead, spread = np.full(len(a), series.lead), np.full(len(a), series.spread)
        for _ in range(series.games_left):
            margin = self._margin(a, b)
            lead, spread = lead + np.sign(margin), spread + margin
        return np.where(lead, lead, spread) >= 0

    def _margin(self, a: Numbers, b: Numbers) -> Numbers:
        luck = _luck().take(self._chance.integers(_LUCK_STEPS, size=a.shape, dtype=np.uint16))
        margin: Numbers = self._strength.take(self._lot(a)) - self._strength.take(self._lot(b))
        return margin + luck

    def _lot(self, records: Numbers) -> Numbers:
        return records & (self._records.lots - 1)


def _count_batch(records: _Records, size: int, seed: np.random.SeedSequence) -> list[Numbers]:
    outlook, players = records.outlook, len(records.at_start)
    finishes = _Batch(records, size, seed).finish()
    counts = [_count(finishes[:, : outlook.places].T, players)]
    eligible = finishes[:, outlook.barred_from_classes :]
    for members, places in outlook.classes:
        counts.append(_count(_class_places(eligible, members, places), players))
    return counts


def _class_places(finishes: Numbers, members: tuple[int, ...], places: int) -> Iterator[Numbers]:
    """Yield who took each of a class's places, in the finishes where anybody did."""
    in_class = np.isin(finishes, members)
    place_in_class = in_class.cumsum(axis=1, dtype=np.int16) * in_class
    return (finishes[place_in_class == place] for place in range(1, places + 1))


def _count(takers: Iterator[Numbers] | Numbers, players: int) -> Numbers:
    """Turn the takers of each place into a row of counts for each player."""
    return np.stack([np.bincount(each, minlength=players) for each in takers], axis=1)


@cache
def _by_factor(players: int, factor: int) -> tuple[Numbers, Numbers]:
    """Pair each rank with the one `factor` below it, which ends in king of the hill."""
    upper: list[int] = []
    lower: list[int] = []
    for first in range(0, players - 1, 2 * factor):
        step = min(factor, (players - first) // 2)
        upper += range(first, first + step)
        lower += range(first + step, first + 2 * step)
    return np.array(upper, np.intp), np.array(lower, np.intp)


@cache
def _luck() -> Numbers:
    """List equally likely amounts of luck, in points."""
    shares = ((step + 0.5) / _LUCK_STEPS for step in range(_LUCK_STEPS))
    return np.array([round(NormalDist(0, LUCK).inv_cdf(share)) for share in shares], np.int16)
