"""Each player's chances, and what they need in the last round."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tilehall.errors import Refusal
from tilehall.event.cache import cached_for_event, cached_for_names
from tilehall.event.chances.needs import Need, needs
from tilehall.event.chances.prospects import Prospects, classes, no_race
from tilehall.event.chances.words import percent, prize_in_words
from tilehall.event.event import Event
from tilehall.event.pairing.ahead import rounds_ahead
from tilehall.event.standings.table import ranked, running_tally
from tilehall.event.standings.views.table import division_title
from tilehall.prose import listing, ordinal

if TYPE_CHECKING:
    from tilehall.event.chances.odds import Question

GAMES_FOR_A_COMMAND = 10_000_000
GAMES_FOR_A_PAGE = 2_000_000
_LEAST_SHOWN = 0.005
_MOST_TABLES_NAMED = 3


class Row(NamedTuple):
    id: int
    number: int
    name: str
    rank: str
    total: str
    worst: int = 0  # the lowest place that they could take, where that is known
    places: Sequence[float] = ()  # the chance of each


class Table(NamedTuple):
    """The chances in one race: for the division's places, or for those of a class."""

    prize_class: str
    rows: list[Row]
    decided: bool

    @property
    def headings(self) -> list[str]:
        places = [ordinal(place) for place in range(1, len(self.rows[0].places) + 1)]
        return [*places, f"Top {len(places)}"] if places[1:] else places

    @property
    def hopeful(self) -> list[Row]:
        return [row for row in self.rows if sum(row.places) >= _LEAST_SHOWN]

    def cells(self, row: Row) -> list[str]:
        chances = [*row.places, sum(row.places)][: len(self.headings)]
        write = "{:.0%}".format if self.decided else percent
        cells = [write(chance) if chance else "\u2013" for chance in chances]
        if 0 < row.worst <= len(row.places):
            cells[-1] = "100%"
            if row.places[row.worst - 1] == 1:
                cells[row.worst - 1] = "100%"
        return cells


class Chances(NamedTuple):
    division: str
    title: str
    after: int | None  # the round that they go by, or none for every result that is in
    finishes: int
    tables: list[Table]
    margin: int  # the widest that the needs allow for
    needs: dict[int, str]  # by player, in the last round

    def title_of(self, table: Table) -> str:
        parts = self.title, f"Class {table.prize_class}" if table.prize_class else ""
        return ", ".join(filter(None, parts))

    @property
    def needs_by_name(self) -> list[tuple[str, str]]:
        return [
            (row.name, self.needs[row.id]) for row in self.tables[0].rows if row.id in self.needs
        ]


class Asked(NamedTuple):
    """A division's chances before they are simulated, which can be done with the event let go."""

    question: "Question"
    division: str
    title: str
    after: int | None
    rows: dict[str, list[Row]]  # by class
    margin: int
    needs: dict[int, str]
    decided: bool

    def answer(self, games: int, finishes: int | None = None) -> Chances:
        """Simulate so many `finishes`, or else about so many `games`."""
        finishes = finishes or self.question.finishes_within(games)
        found = self.question.answer(finishes)
        tables = [
            Table(name, [row._replace(places=found[name][row.id]) for row in rows], self.decided)
            for name, rows in self.rows.items()
            if rows
        ]
        return Chances(
            self.division, self.title, self.after, finishes, tables, self.margin, self.needs
        )


def why_not(event: Event, division: str) -> str:
    """Say why a division has no chances to show, if it has none."""
    if reason := no_race(event):
        return reason
    if sum(not each.entrant.ejected for each in ranked(event, division)) < 2:
        return f"Chances need at least two {event.plan.entrant}s: add them first."
    return ""


def ask(event: Event, division: str, after: int | None = None) -> Asked:
    from tilehall.event.chances import odds, simulation  # the desk starts without NumPy

    if reason := why_not(event, division):
        raise Refusal(reason)
    prospects = Prospects(event, division, after, simulation.WIDEST)
    question = odds.question(prospects, dict(rounds_ahead(event, division)))
    total = event.plan.ranked_by.total
    rows = [
        Row(id, each.entrant.number, event.names.label(id), each.place, total(each.tally))
        for each in ranked(event, division, after)
        if (id := each.entrant.id) in prospects.records
        or (id in prospects.seeds and not each.entrant.ejected)
    ]
    by_class = {
        name: [row for row in rows if row.id in members]
        for name, (members, _) in classes(event, division).items()
    }
    if prospects.overall and division not in event.playoffs.planned:
        rows = [row._replace(worst=prospects.overall.worst_place(row.id)) for row in rows]
    return Asked(
        question,
        division,
        division_title(event, division),
        after,
        {"": rows} | by_class,
        prospects.margin,
        {id: " ".join(map(_in_words, own)) for id, own in needs(prospects).items()},
        not (prospects.to_pair or prospects.games or event.playoffs.unfinished(division)),
    )


@cached_for_event
def public_chances(event: Event) -> dict[str, Chances]:
    """Give the chances in each division that is under way, if the director shows them.

    They go by whole rounds, so that nobody learns from them of a result at another table.
    """
    if not (event.plan.public_chances and event.plan.pace.has_rounds):
        return {}
    found = {division: _public(event, division) for division in event.players.divisions}
    return {division: chances for division, chances in found.items() if chances}


def _public(event: Event, division: str) -> Chances | None:
    rounds, members = event.rounds.of_division(division), event.players.members(division)
    playing = {id for round in rounds[-1:] for game in round.missing for id in game.players}
    after = len(rounds) - any(each.id in playing for each in members)
    basis = after, [running_tally(event, each.id)[after] for each in members]
    kept = _kept(event)
    if kept.get(division, (None,))[0] != basis or event.playoffs.rounds(division):
        kept[division] = basis, None
        if after and not why_not(event, division):
            asked = ask(event, division, after)
            kept[division] = basis, None if asked.decided else asked.answer(GAMES_FOR_A_PAGE)
    return kept[division][1]


@cached_for_names
def _kept(event: Event) -> dict[str, tuple[object, Chances | None]]:
    """Hold each division's public chances, and the records that they were worked out from."""
    return {}


def _in_words(need: Need) -> str:
    race = need.race
    prize = prize_in_words(need.place, race.prize_class, race.is_for_playoff(need.place))
    tables = f"table{'s' if need.help_at[1:] else ''} {listing(need.help_at)}"
    if len(need.help_at) > _MOST_TABLES_NAMED:
        tables = "other results"
    if need.margin is None:
        ending = f"depends on {tables}" if need.help_at else "could be a tie"
        said = f"{prize} {'is sure' if need.sure else ending}."
    elif need.sure:
        said = f"{_result(need.margin)} secures {prize}."
    else:
        said = f"{prize} needs {_result(need.margin)}"
        said += f", and depends on {tables}." if need.help_at else ", and could be a tie."
    return said[0].upper() + said[1:]


def _result(margin: int) -> str:
    if margin < 0:
        return f"anything better than a loss by {1 - margin}"
    return {0: "a win or a tie", 1: "a win"}.get(margin, f"a win by {margin} or more")
