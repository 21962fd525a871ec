"""What each round is worth to a player, and the order that the totals give."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import inf
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from tilehall.event.cache import cached_for_event, cached_for_record
from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round
from tilehall.event.settings.plan import Plan
from tilehall.event.standings.card import Line, LineKind, Tally
from tilehall.event.standings.table_sizes import counted
from tilehall.names import fold

if TYPE_CHECKING:
    from tilehall.event.playoffs.bracket import Bracket

_CREDITS: dict[float | None, LineKind] = {1: "bye", 0.5: "half", 0: "forfeit", None: "missed"}


@dataclass(slots=True)
class Standing:
    entrant: Entrant
    tally: Tally
    order: tuple[float, ...]
    playoff: str = ""  # how far they have come in one
    rank: int = 0
    tied: bool = False
    drawn: int = 0  # their turn out of the hat, from 1, if names were drawn for their rank

    @property
    def by_lot(self) -> bool:
        return bool(self.drawn)

    @property
    def place(self) -> str:
        """The rank as it is shown: "=2" for a tie that no drawing of names has settled."""
        if self.drawn:
            return str(self.rank + self.drawn - 1)
        return f"={self.rank}" if self.tied else str(self.rank)


class School(NamedTuple):
    name: str
    entrants: int
    wins: float  # the mean, as is the spread
    spread: float
    rank: int = 0


@cached_for_event
def standings(event: Event) -> dict[str, list[Standing]]:
    return {division: ranked(event, division) for division in event.players.divisions}


def ranked(event: Event, division: str, after: int | None = None) -> list[Standing]:
    """Rank a division, now or `after` a round. Equal records share a rank; the ejected are last."""
    table, bracket = [], event.playoffs.bracket(division, after)
    for each in event.players.members(division):
        if not each.stand_in and (each.playing or event.rounds.has_taken_part(each.id)):
            tallies = running_tally(event, each.id)
            tally = tallies[-1 if after is None else after]
            table.append(standing_of(event, each, tally, bracket))
    return in_rank_order(event, table, final=after is None)


def standing_of(
    event: Event, entrant: Entrant, tally: Tally, bracket: "Bracket | None"
) -> Standing:
    places = bracket.places if bracket else {}
    how_far = bracket.how_far(entrant.id) if bracket and entrant.id in places else ""
    return Standing(entrant, tally, order(event.plan, entrant, tally, places), how_far)


def in_rank_order(event: Event, table: list[Standing], final: bool) -> list[Standing]:
    """Sort and rank some standings. In the `final` ones, a drawing of names settles a tie."""
    table.sort(key=lambda standing: standing.order)
    in_order: list[Standing] = []
    for _, group in groupby(table, key=lambda standing: standing.order):
        level = list(group)
        if event.prizes.draws and final:
            level = _as_drawn(event, level)
        for standing in level:
            standing.rank, standing.tied = len(in_order) + 1, len(level) > 1
        in_order += level
    return in_order


def _as_drawn(event: Event, level: list[Standing]) -> list[Standing]:
    """Put players who are level in the order that their names were drawn, if they were."""
    by_id = {each.entrant.id: each for each in level}
    drawn = event.prizes.draws.get(frozenset(filter(event.may_win, by_id)), ())
    for turn, id in enumerate(drawn, 1):
        by_id[id].drawn = turn
    return [by_id[id] for id in drawn] + [each for each in level if not each.by_lot]


def order(
    plan: Plan, entrant: Entrant, tally: Tally, playoff_places: Mapping[int, int]
) -> tuple[float, ...]:
    """Return a key that sorts a playoff's players first, then the best, and the ejected last."""
    return entrant.ejected, playoff_places.get(entrant.id, inf), *plan.ranked_by.order(tally)


@cached_for_event
def schools(event: Event) -> list[School]:
    return rank_schools(event, standings(event).values())


def rank_schools(event: Event, tables: Iterable[list[Standing]]) -> list[School]:
    """Rank the schools by their entrants' mean wins, and then by their mean spread."""
    members: defaultdict[str, list[Standing]] = defaultdict(list)
    for table in tables:
        for each in table:
            if each.entrant.profile.school and event.rounds.has_taken_part(each.entrant.id):
                members[fold(each.entrant.profile.school)].append(each)
    found = [
        School(
            min(group, key=lambda each: each.entrant.id).entrant.profile.school,
            len(group),
            fmean(each.tally.wins for each in group),
            fmean(each.tally.spread for each in group),
        )
        for group in members.values()
    ]
    found.sort(key=lambda school: (-school.wins, -school.spread, fold(school.name)))
    ranks: dict[tuple[float, float], int] = {}
    return [
        each._replace(rank=ranks.setdefault((each.wins, each.spread), place))
        for place, each in enumerate(found, 1)
    ]


@cached_for_record
def running_tally(event: Event, player: int) -> list[Tally]:
    """Return a player's tally before round 1 and after each round. Penalties count throughout."""
    return add_up(event.plan, card(event, player), event.rulings.penalties[player])


def add_up(plan: Plan, lines: list[Line], penalty: int) -> list[Tally]:
    tallies = [plan.ranked_by.opening_tally(penalty)]
    wins, losses, spread, points = tallies[0]
    for line in lines:
        if line.counts:
            if line.win is not None:
                wins, losses = wins + line.win, losses + 1 - line.win
            spread += plan.capped(line.spread, line.round)
            points += line.points
        tallies.append(Tally(wins, losses, spread, points))
    return tallies


@cached_for_record
def card(event: Event, player: int) -> list[Line]:
    """Return a player's scorecard, with a line for each round of their division.

    On a night it has a line for each of their own games, numbered from 1.
    """
    plan, division = event.plan, event.players.anyone(player).division
    if not plan.pace.has_rounds:
        own = (event.rounds.get(game.round) for game in event.night.games_of[player])
        lines = [_line(each, player, plan)._replace(round=at) for at, each in enumerate(own, 1)]
        return plan.ranked_by.value_byes(lines)
    rounds = event.rounds.of_division(division)
    counted = [_line(each, player, plan) for each in rounds if each.counts_for(player, division)]
    lines = plan.ranked_by.value_byes(counted)
    if len(lines) < len(rounds):
        others = (each for each in rounds if not each.counts_for(player, division))
        lines += [_during_playoff(each, player, plan) for each in others]
        lines.sort(key=lambda line: line.round)
    return lines


def _during_playoff(round: Round, player: int, plan: Plan) -> Line:
    """Return a line that counts for nobody's record. A game won by forfeit shows as a bye."""
    if not (game := round.seats.get(player)):
        return Line(round.number, "idle", counts=False)
    if isinstance(game.outcome, Forfeit):
        kind: LineKind = "forfeit" if game.given_up_by(player) else "bye"
        return Line(round.number, kind, game, game.win_for(player), counts=False)
    return _line(round, player, plan)._replace(counts=False)


def _line(round: Round, player: int, plan: Plan) -> Line:
    game = round.seats.get(player)
    outcome = game.outcome if game else None
    if game and isinstance(outcome, Result):
        return _played(round.number, game, outcome, player, plan)
    if isinstance(outcome, Forfeit) and player in outcome.losers:
        return Line(round.number, "forfeit", game, 0.0, -plan.bye_spread)
    if game and not outcome:
        return Line(round.number, "waiting", game)
    if not game and (credit := round.credits.get(player)):
        return Line(round.number, _CREDITS[credit.win], None, credit.win, credit.spread)
    if round.has_bye(player):
        return Line(round.number, "bye", game, spread=plan.bye_spread)
    return Line(round.number, "missed", game)


def _played(round: int, game: Match, result: Result, player: int, plan: Plan) -> Line:
    score, against = result.score_and_against(player)
    spread, points = score - against, counted(score, len(game.players))
    if result.resigned is None:
        return Line(round, "played", game, game.win_for(player), spread, score, against, points)
    won = result.resigned != player
    spread = plan.ranked_by.resigned_spread(spread, won)
    return Line(
        round, "unfinished" if won else "resigned", game, won, spread, score, against, points
    )
