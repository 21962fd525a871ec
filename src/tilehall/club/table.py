"""A season's table, and each member's record against each opponent."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tilehall.club.club import Club
from tilehall.club.facts import RankBy
from tilehall.club.glicko import Rating
from tilehall.club.night import Line
from tilehall.club.ratings import attendance
from tilehall.club.seasons import Span
from tilehall.names import fold


class Totals(NamedTuple):
    games: int
    wins: float
    spread: int
    points: int

    @classmethod
    def of(cls, lines: list[Line]) -> "Totals":
        return cls(
            len(lines),
            sum([line.win for line in lines]),
            sum([line.spread for line in lines]),
            sum([line.score for line in lines]),
        )

    @property
    def losses(self) -> float:
        return self.games - self.wins

    @property
    def share(self) -> float:
        return self.wins / max(1, self.games)

    @property
    def mean(self) -> float:
        return self.points / max(1, self.games)


class Row(NamedTuple):
    rank: int | None  # none for a guest, or for too few games
    member: int
    totals: Totals
    rating: Rating  # after their last night of the season


class Rule(NamedTuple):
    label: str  # as it reads after "Ranked by"
    merit: Callable[[Row], tuple[float, ...]]  # the highest is best, and equal ones tie


RULES: dict[RankBy, Rule] = {
    "share": Rule(
        "share of games won, then spread for each game",
        lambda row: (row.totals.share, row.totals.spread / row.totals.games),
    ),
    "wins": Rule("wins, then spread", lambda row: (row.totals.wins, row.totals.spread)),
    "mean": Rule("mean score", lambda row: (row.totals.mean,)),
    "rating": Rule("rating", lambda row: (round(row.rating.value),)),
}


def table(club: Club, season: Span) -> list[Row]:
    """Rank those who played in a season. The unranked follow, in the same order."""
    lines: defaultdict[int, list[Line]] = defaultdict(list)
    ratings: dict[int, Rating] = {}
    for each in season.nights:
        ratings |= each.after
        for id, own in each.by_member.items():
            lines[id] += own
    merit = RULES[club.settings.rank_by].merit
    rows = [Row(None, id, Totals.of(own), ratings[id]) for id, own in lines.items()]
    rows.sort(key=lambda row: fold(club.members.all[row.member].name))
    rows.sort(key=merit, reverse=True)

    ranked: list[Row] = []
    unranked = []
    ranks: dict[tuple[float, ...], int] = {}
    for row in rows:
        if row.totals.games < club.settings.least_games or club.members.all[row.member].guest:
            unranked.append(row)
        else:
            ranked.append(row._replace(rank=ranks.setdefault(merit(row), len(ranked) + 1)))
    return ranked + unranked


def lines_of(club: Club, member: int) -> list[Line]:
    """List all of a member's games, in order."""
    return [line for each in attendance(club)[member] for line in each.by_member[member]]


def by_opponent(lines: Iterable[Line]) -> dict[int, Totals]:
    """Total some games by opponent, with the most often met first."""
    grouped: defaultdict[int, list[Line]] = defaultdict(list)
    for line in lines:
        grouped[line.opponent].append(line)
    in_order = sorted(grouped, key=lambda id: (-len(grouped[id]), id))
    return {id: Totals.of(grouped[id]) for id in in_order}
