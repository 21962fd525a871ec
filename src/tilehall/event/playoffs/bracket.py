"""A seeded knockout bracket, worked out from its seeds and its games."""

from collections.abc import Collection, Sequence

from tilehall.event.base_fact import Pair
from tilehall.event.playoffs.facts import Playoff
from tilehall.event.playoffs.series import NOBODY, Series
from tilehall.event.rounds.match import Match

_STAGES = ("Quarter-finals", "Semi-finals", "Final")


def seed_order(size: int) -> list[int]:
    """List the seeds from the top of a bracket down, so that the best meet last: 1, 4, 2, 3."""
    if size == 1:
        return [1]
    return [seed for better in seed_order(size // 2) for seed in (better, size + 1 - better)]


class Bracket:
    """Every series of a playoff, played or to come.

    Those who are `gone` give up a series that is not over. A `settled` series keeps its winner.
    """

    def __init__(
        self,
        playoff: Playoff,
        seeds: Sequence[int],
        games: Sequence[Match] = (),
        settled: Sequence[Pair] = (),
        gone: Collection[int] = (),
    ) -> None:
        self.playoff, self.seeds = playoff, tuple(seeds)
        self._games, self._settled, self._gone = games, settled, gone
        self.stages: list[list[Series]] = []
        line: list[int | None] = [
            seeds[seed - 1] if seed <= len(seeds) else NOBODY for seed in seed_order(playoff.top)
        ]
        for best_of in playoff.stages:
            pairs = zip(line[::2], line[1::2], strict=True)
            self.stages.append([self._series(a, b, best_of) for a, b in pairs])
            line = [series.winner for series in self.stages[-1]]
        self.final = self.stages[-1][0]
        self.for_third: Series | None = None
        if playoff.third_place:
            a, b = (series.loser for series in self.stages[-2])
            self.for_third = self._series(a, b, min(playoff.best_of, self.final.best_of))
            self.stages[-1].append(self.for_third)

    @property
    def stage(self) -> int:
        """The stage being played, from 0: the first that is not over, or else the last."""
        unfinished = (
            at for at, stage in enumerate(self.stages) if any(s.winner is None for s in stage)
        )
        return next(unfinished, len(self.stages) - 1)

    @property
    def under_way(self) -> list[Series]:
        """The series of this stage that have no winner yet."""
        return [series for series in self.stages[self.stage] if series.winner is None]

    @property
    def over(self) -> bool:
        return not self.under_way

    @property
    def settled(self) -> tuple[Pair, ...]:
        """The winner and the loser of each series before this stage."""
        earlier = (series for stage in self.stages[: self.stage] for series in stage)
        return tuple((each.winner, each.loser) for each in earlier if each.winner and each.loser)

    @property
    def places(self) -> dict[int, int]:
        """Each player's place as things stand: by how far they have come, and then by seed."""
        winners = [s.winner for stage in self.stages for s in stage if s is not self.for_third]
        third = self.for_third.winner if self.for_third else None
        lost = {s.loser for stage in self.stages for s in stage}
        ordered = sorted(self.seeds, key=lambda id: (-winners.count(id), id in lost, id != third))
        return {id: place for place, id in enumerate(ordered, 1)}

    def seed(self, player: int) -> int:
        return self.seeds.index(player) + 1 if player != NOBODY else self.playoff.top + 1

    def stage_name(self, stage: int) -> str:
        return _STAGES[stage - len(self.stages)]

    def how_far(self, player: int) -> str:
        """Say how far a player has come, as "won the final" or "in the semi-finals"."""
        series = self.latest_series(player)
        if series is self.for_third:
            said = {None: "playing for third place", player: "won third place"}
            return said.get(series.winner, "reached the semi-finals")
        name = next(self.stage_name(at) for at, each in enumerate(self.stages) if series in each)
        verb = {None: "in", player: "won"}.get(series.winner, "reached")
        return f"{verb} the {name.lower()}"

    def latest_series(self, player: int) -> Series:
        return [s for stage in self.stages for s in stage if player in s.players][-1]

    def _series(self, a: int | None, b: int | None, best_of: int) -> Series:
        series = Series((a, b), best_of)
        if a is None or b is None:
            return series
        series.games = [game for game in self._games if {a, b} == set(game.players)]
        higher, lower = sorted((a, b), key=self.seed)
        series.decide(higher, lower, self._gone)
        for winner, loser in self._settled:
            if {a, b} == {winner, loser} and winner != series.winner:
                series.winner, series.won_by = winner, "stands"
        return series
