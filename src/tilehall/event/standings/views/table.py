"""The standings, with how each record is made up."""

from collections.abc import Callable
from typing import NamedTuple

from tilehall.event.cache import cached_for_player
from tilehall.event.event import Event
from tilehall.event.players.age_groups import group_of
from tilehall.event.players.entrants import full_division
from tilehall.event.players.public_words import highlights_in_words
from tilehall.event.players.views import status
from tilehall.event.results.facts import Result
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.seats import in_order
from tilehall.event.settings.plan import Plan
from tilehall.event.standings import table, table_sizes
from tilehall.event.standings.card import Line, Tally
from tilehall.event.standings.earlier import (
    as_it_was,
    earlier_round,
    penalty_after,
    ranked_as_it_was,
)
from tilehall.event.standings.ranking import RANKINGS
from tilehall.event.standings.ratings import new_ratings
from tilehall.prose import halves, listing, signed

_WITH_NO_GAME = {
    "half": "half a win, with no game",
    "forfeit": "a loss, with no game",
    "idle": "no game",
}
_VERBS = {1: "beat", 0.5: "tied with", 0: "lost to"}


class CardLine(NamedTuple):
    round: int
    kind: str
    points: int | None  # none while the result is awaited
    worth: str  # the points, or the spread that counts
    brief: str  # for a narrow column
    text: str
    start: str
    so_far: str
    played_in: int | None  # the round in which to correct it
    table: int | None
    highlights: str = ""  # bingos and best word

    @property
    def in_full(self) -> str:
        return f"{self.text}; {self.highlights}" if self.highlights else self.text


class Row(NamedTuple):
    id: int
    rank: int
    place: str  # the rank as it is shown
    number: int
    name: str
    status: str
    by_lot: bool  # whether a drawing of names put them in this order
    school: str
    card: list[CardLine]
    penalty: int
    wins: float
    losses: float
    spread: int
    points: int
    rating: int | None
    new_rating: int | None
    playoff: str  # how far they have come in one
    group: str = ""  # of age, where the groups play together

    @property
    def remark(self) -> str:
        return ", ".join(filter(None, [self.playoff, self.status, "by lot" if self.by_lot else ""]))

    @property
    def name_and_status(self) -> str:
        return f"{self.name} ({self.remark})" if self.remark else self.name


_CELLS: dict[str, Callable[[Row], str]] = {
    "School": lambda row: row.school,
    "Group": lambda row: row.group,
    "Won": lambda row: halves(row.wins),
    "Lost": lambda row: halves(row.losses),
    "Penalty": lambda row: str(-row.penalty or ""),
    "Spread": lambda row: signed(row.spread),
    "Total": lambda row: str(row.points),
    "Rating": lambda row: str(row.rating or ""),
    "New rating": lambda row: str(row.new_rating or ""),
}


class Standings(NamedTuple):
    division: str
    title: str  # empty if it is the only division
    plan: Plan
    rounds: list[int]
    rows: list[Row]
    after: int | None = None  # the round that they were after, unless they are as now
    waiting: bool = False  # for a result of one of those rounds
    undecided: bool = False  # whether a playoff had yet to end
    larger_tables: bool = False  # whether any game was between three or four

    @property
    def when(self) -> str:
        if not self.plan.pace.has_rounds:
            return "so far" if self.waiting else "for the night"
        said = f"{'during' if self.waiting else 'after'} round {len(self.rounds)}"
        if not any(row.playoff for row in self.rows):
            return said
        return f"{said}, and the playoff{' so far' if self.undecided else ''}"

    @property
    def has_penalties(self) -> bool:
        return any(row.penalty for row in self.rows)

    @property
    def note(self) -> str:
        ranking = self.plan.ranked_by
        has_byes = any(line.kind in ("bye", "unfinished") for row in self.rows for line in row.card)
        note = ranking.footnote(self.plan, has_byes)
        if self.larger_tables:
            note = f"{table_sizes.RULE} {note}".strip()
        if any(row.playoff for row in self.rows):
            note += " The playoff decides the top places, and its games are not counted here."
        if ranking.estimates_ratings and any(row.rating for row in self.rows) and not self.after:
            note += " New ratings are estimates, by NASPA's formula."
        return note

    def columns(self, most_rounds: int = 100) -> dict[str, list[str]]:
        """Return the columns after rank and name, by heading. An empty one is left out."""
        ranking, columns = self.plan.ranked_by, {}
        if ranking.shows_rounds:
            for number in self.rounds[-most_rounds:]:
                columns[f"Round {number}"] = [row.card[number - 1].brief for row in self.rows]
        for heading in ranking.headings:
            columns[heading] = list(map(_CELLS[heading], self.rows))
        return {heading: cells for heading, cells in columns.items() if any(cells)}

    def crosstable(self) -> dict[str, list[str]]:
        numbers = {"No.": [str(row.number) for row in self.rows]}
        briefs = [{line.round: line.brief for line in row.card} for row in self.rows]
        return numbers | {
            str(number): [each.get(number, "") for each in briefs] for number in self.rounds
        }


def standings(
    event: Event, division: str | None = None, cards: bool = True, after: int | None = None
) -> Standings:
    """Return a division's standings, by default the first's: now, or as they were `after` a round.

    The slow `cards` may be left out.
    """
    division = event.players.only(division) or event.players.divisions[0]
    after = earlier_round(event, division, after)
    ratings = {} if after else new_ratings(event)
    rows = [
        Row(
            (id := each.entrant.id),
            each.rank,
            each.place,
            each.entrant.number,
            event.names.label(id),
            status(each.entrant),
            each.by_lot,
            event.names.public(each.entrant.profile.school),
            _card_after(event, id, after) if cards else [],
            penalty_after(event, id, after) if after else event.rulings.penalties[id],
            *each.tally,
            each.entrant.profile.rating or None,
            ratings.get(id),
            each.playoff,
            ""
            if event.plan.groups_apart
            else event.names.public(group_of(event.plan, each.entrant)),
        )
        for each in _ranked(event, division, after)
    ]
    draws = (round.draws[division] for round in event.rounds.of_division(division)[:after])
    rounds = [draw.round for draw in draws if not draw.playoff_only]
    if not event.plan.pace.has_rounds:
        rounds = list(range(1, max(map(len, event.night.games_of.values()), default=0) + 1))
    missing = (game for round in event.rounds.released[:after] for game in round.missing)
    waiting = any(event.players.anyone(game.players[0]).division == division for game in missing)
    title = division_title(event, division)
    undecided = bool(after) or event.playoffs.unfinished(division)
    larger = event.rounds.has_larger_tables
    return Standings(division, title, event.plan, rounds, rows, after, waiting, undecided, larger)


def _ranked(event: Event, division: str, after: int | None) -> list[table.Standing]:
    if after := earlier_round(event, division, after):
        return ranked_as_it_was(event, division, after)
    return table.standings(event)[division]


def with_cards(event: Event, rows: list[Row], after: int | None = None) -> list[Row]:
    return [row._replace(card=_card_after(event, row.id, after)) for row in rows]


def _card_after(event: Event, player: int, after: int | None) -> list[CardLine]:
    if not after:
        return card(event, player)
    lines, tallies = as_it_was(event, player, after)
    return [_explain(event, player, *each) for each in zip(lines, tallies[1:], strict=True)]


def every_division(
    event: Event, only: str | None = None, after: int | None = None, cards: bool = True
) -> list[Standings]:
    """Return the standings of all divisions, or `only` one. Cards that they show are kept in."""
    cards = cards or event.plan.ranked_by.shows_rounds
    divisions = [only] if only else event.players.divisions
    return [standings(event, division, cards, after) for division in divisions]


def schools(event: Event, after: int | None = None) -> list[table.School]:
    if after is None:
        return table.schools(event)
    if not any(each.profile.school for each in event.players.entrants.values()):
        return []
    tables = (_ranked(event, division, after) for division in event.players.divisions)
    return table.rank_schools(event, tables)


def division_title(event: Event, division: str) -> str:
    if len(event.players.divisions) < 2 or not division:
        return ""
    return full_division(event.names.public(division))


def school_table(event: Event, after: int | None = None) -> list[list[str]]:
    """Return the schools' standings under their headings, or nothing unless two have played."""
    ranked = schools(event, after) if event.plan.ranked_by.has_ratings else []
    rows = [
        [
            str(each.rank),
            event.names.public(each.name),
            str(each.entrants),
            f"{each.wins:.2f}",
            f"{each.spread:+.0f}",
        ]
        for each in ranked
    ]
    entrants = f"{event.plan.entrant.title()}s"
    headings = ["Rank", "School", entrants, "Mean wins", "Mean spread"]
    return [headings, *rows] if len(rows) > 1 else []


def penalty_note(event: Event, player: int) -> str:
    points = event.rulings.penalties[player]
    return f"From the start, this counts {signed(-points)} in penalties." if points else ""


@cached_for_player
def card(event: Event, player: int) -> list[CardLine]:
    lines, tallies = table.card(event, player), table.running_tally(event, player)[1:]
    shown = [_explain(event, player, *each) for each in zip(lines, tallies, strict=True)]
    division = event.players.anyone(player).division
    while shown and shown[-1].kind == "idle":
        if not event.rounds.get(shown[-1].round).draws[division].playoff_only:
            break
        shown.pop()  # a playoff that others played is no part of this card
    return shown


def _explain(event: Event, player: int, line: Line, tally: Tally) -> CardLine:
    game, ranking = line.game, event.plan.ranked_by
    points, worth = None, ""
    if line.counts and line.kind != "waiting":
        points, worth = line.points, ranking.worth(line, event.plan)
    opponent, start = None, ""
    if game and line.kind not in ("bye", "forfeit", "missed"):
        opponent = event.players.anyone(game.others(player)[0]).number
        if game.starter:
            start = "1st" if game.starter == player else "2nd" if game.two_player else ""
    brief, so_far = ranking.brief(line, worth, opponent), ranking.so_far(tally)
    played_in, number = (game.round, game.table) if game else (None, None)
    kind: str = line.kind
    text = _in_words(event, player, line)
    if not line.counts:
        brief = "playoff" if game else ""
        kind = "playoff" if game and game.outcomes else kind
    highlights = highlights_in_words(event, line.highlights_of(player))
    return CardLine(
        line.round, kind, points, worth, brief, text, start, so_far, played_in, number, highlights
    )


def _at_a_larger_table(event: Event, player: int, line: Line, game: Match) -> str:
    others, result = game.others(player), game.outcome
    if not isinstance(result, Result):
        verb = "forfeited a seat with" if result else "playing"
        return f"{verb} {listing(event.names.labels(others))}"
    scores = zip(others, in_order(result.scores, result.players, others), strict=True)
    against = listing(f"{event.names.label(id)} ({score})" for id, score in scores)
    text = f"scored {table_sizes.working(line)} against {against}"
    if result.resigned is None:
        return text
    if result.resigned == player:
        return f"{text}, and resigned"
    text += f", when {event.names.label(result.resigned)} resigned"
    replaced = line.points != table_sizes.counted(line.score or 0, len(game.players))
    return f"{text}, so a bye's points replace that" if replaced else text


def _in_words(event: Event, player: int, line: Line) -> str:
    if not (game := line.game):
        return _WITH_NO_GAME.get(line.kind, line.kind)
    if not game.two_player:
        return _at_a_larger_table(event, player, line, game)
    opponent = event.names.label(game.opponent(player))
    match line.kind:
        case "played":
            verb = _VERBS[line.win or 0]
            scores = RANKINGS["wins" if game.playoff else event.plan.ranking].scores(line)
            text = f"{verb} {opponent} ({scores})"
        case "resigned":
            text = f"resigned to {opponent}"
        case "unfinished":
            text = f"{opponent} resigned"
            if line.points != line.score and line.counts:
                text += f", so a bye's points replace the {line.score} scored"
        case "bye" if game.playoff or not event.plan.pace.has_rounds:
            text = f"{opponent} forfeited"
        case "bye":
            text = f"bye, as {opponent} forfeited"
        case "missed":
            text = f"missed, after {opponent} forfeited"
        case "forfeit":
            text = f"forfeited to {opponent}"
        case _:
            text = f"playing {opponent}"
    if game.playoff:
        return f"playoff: {text}"
    return f"{text}, make-up game" if game.make_up else text
