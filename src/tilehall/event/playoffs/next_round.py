"""The playoff's games in a division's next round."""

from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.playoffs.bracket import Bracket
from tilehall.event.playoffs.facts import PlayoffRound
from tilehall.event.playoffs.seeding import seeding
from tilehall.event.playoffs.series import Series


def next_round(event: Event, division: str) -> PlayoffRound | None:
    """Return the playoff's part in a division's next round, or None if it has none."""
    number = len(event.rounds.of_division(division)) + 1
    if not event.playoffs.covers(division, number):
        return None
    by_lot: tuple[int, ...] = ()
    passed_over: tuple[int, ...] = ()
    if not (bracket := event.playoffs.bracket(division)):
        seeds, by_lot, passed_over = seeding(event, division)
        bracket = Bracket(event.playoffs.planned[division], seeds)
    games = tuple(_next_game(bracket, series) for series in bracket.under_way)
    rest = event.players.field(division, without=bracket.seeds)
    alone = number > event.plan.rounds_for(division) or len(rest) < 2
    return PlayoffRound(bracket.seeds, games, bracket.settled, alone, by_lot, passed_over)


def ordinary_field(event: Event, division: str) -> list[int]:
    """Return the ids of those to pair in a division's next round, apart from any playoff."""
    if not (playoff := next_round(event, division)):
        return event.rounds.to_pair(division)
    return [] if playoff.alone else event.rounds.to_pair(division, without=playoff.seeds)


def playoff_only(event: Event, division: str) -> bool:
    """Whether a division's next round has no games but its playoff's."""
    playoff = next_round(event, division)
    return playoff is not None and playoff.alone


def _next_game(bracket: Bracket, series: Series) -> Pair:
    """Return a series' players, starter first: the better seed, and after that each in turn."""
    higher, lower = sorted(filter(None, series.players), key=bracket.seed)
    if series.games and series.games[-1].starter == higher:
        return lower, higher
    return higher, lower
