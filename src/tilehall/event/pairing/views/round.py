"""A round's tables, results and timer."""

from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.pairing.staleness import out_of_date
from tilehall.event.pairing.views.draft import methods
from tilehall.event.pairing.views.reasons import reasons, warnings, why_each_table
from tilehall.event.players.public_words import highlights_in_words
from tilehall.event.playoffs.views import game_title
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rounds.match import Match, MatchStage
from tilehall.event.rounds.round import Round, either_way
from tilehall.event.rounds.scoreline import scoreline
from tilehall.event.standings.views.ranks import ranks
from tilehall.names import fold
from tilehall.prose import listing


class Seat(NamedTuple):
    """One player at a table, or with a bye, as a page shows them."""

    id: int
    name: str
    score: int | None = None
    won: bool = False
    remark: str = ""
    starts: bool = False
    form: str = ""  # in a draft: their rank and record so far
    highlights: str = ""  # bingos and best word

    @property
    def shown_score(self) -> str:
        """The score, with any remark such as "resigned"."""
        return " ".join(filter(None, ["" if self.score is None else str(self.score), self.remark]))


class Table(NamedTuple):
    number: int
    division: str
    seats: tuple[Seat, ...]
    revision: int
    outcome: str  # in words, and empty until there is one
    make_up: bool
    has_record: bool
    stage: MatchStage
    playoff: str = ""  # which game of a playoff it is
    met: str = ""  # in a draft: when the two have met before
    why: str = ""  # where it was drawn by the chances of a prize
    forfeited: str = ""  # who has left the others to play on, in words
    round: int = 0

    @property
    def columns(self) -> tuple[tuple[Seat, ...], tuple[Seat, ...]]:
        """The seats in two columns, so that a table of three or four takes two lines."""
        return self.seats[::2], self.seats[1::2]


class RoundView(NamedTuple):
    number: int
    revision: int
    released: bool
    tables: list[Table]
    byes: list[Seat]
    made_up: list[Seat]  # whose game for this round is played in another, which the remark names
    methods: list[str]
    warnings: list[str]
    reasons: list[str]  # for its unusual pairings
    out_of_date: str  # what has changed since the draft was drawn
    players_changed: bool
    timer: TimerSet
    larger_tables: bool  # whether it has, or could come to have, a table of three or four

    @property
    def missing(self) -> list[int]:
        return [table.number for table in self.tables if not table.outcome]

    @property
    def only_playoff(self) -> bool:
        return bool(self.tables) and all(table.playoff for table in self.tables)

    @property
    def by_name(self) -> list[tuple[Seat, Table]]:
        seats = [(seat, table) for table in self.tables for seat in table.seats]
        return sorted(seats, key=lambda each: fold(each[0].name))


def round_view(
    event: Event, number: int | None, division: str | None = None, draft: bool = False
) -> RoundView:
    """Return a round as the desk shows it: by default, the latest.

    Some divisions may be in a draft of a round that others are playing. `draft` prefers that draft.
    """
    only = event.players.only(division)
    round = _round_to_show(event, number, only, draft)

    def wanted(player: int) -> bool:
        return only in (None, event.players.anyone(player).division)

    tables = [table(event, game) for game in round.tables if wanted(game.players[0])]
    if why := why_each_table(event, round):
        keys = (either_way((each.seats[0].id, each.seats[1].id)) for each in tables)
        tables = [
            each._replace(why=why.get(key, "")) for each, key in zip(tables, keys, strict=True)
        ]
    idle = round.byes - round.seats.keys() - round.absent
    byes = [Seat(id, event.names.label(id)) for id in sorted(idle) if wanted(id)]
    if not round.released and event.rounds.released:
        tables = [_for_a_draft(event, each) for each in tables]
        byes = [_with_form(event, seat) for seat in byes]
    made_up = [
        Seat(
            id,
            event.names.label(id),
            remark=f"make-up game in round {game.round}, table {game.table}",
        )
        for id, game in round.seats.items()
        if game.round != round.number and wanted(id)
    ]
    return RoundView(
        round.number,
        round.revision,
        round.released,
        tables,
        byes,
        made_up,
        methods(event, round),
        warnings(event, round),
        reasons(event, round),
        "" if round.released else out_of_date(event),
        not round.released and event.rounds.changed_since_draw(),
        event.rounds.timer(round),
        bool(event.plan.boards or round.larger),
    )


def _round_to_show(event: Event, number: int | None, division: str | None, draft: bool) -> Round:
    rounds = [each for each in event.rounds.all if division in (None, *each.draws)]
    rounds = [each for each in rounds if number in (None, each.number)]
    released = [each for each in rounds if each.released]
    if released and not draft:
        return released[-1]
    if rounds:
        return rounds[-1]
    if division and number and number <= len(event.rounds.released):
        raise Refusal(f"Round {number} has not been paired for division {division}: pair it first.")
    return event.rounds.get(number)


def _for_a_draft(event: Event, table: Table) -> Table:
    seats = tuple(_with_form(event, seat) for seat in table.seats)
    players = either_way(tuple(seat.id for seat in seats))
    met = [
        round.number
        for round in event.rounds.released
        if players in round.games or players in round.larger
    ]
    said = (
        f"met in round{'s' if len(met) > 1 else ''} {listing(met)}"
        if met and not table.playoff
        else ""
    )
    return table._replace(seats=seats, met=said)


def _with_form(event: Event, seat: Seat) -> Seat:
    rank = ranks(event).get(seat.id)
    return seat._replace(form=f"rank {rank.rank}, {rank.total}") if rank else seat


def table(event: Event, game: Match, order: Seats | None = None) -> Table:
    outcome = game.outcome
    return Table(
        game.table,
        event.players.anyone(game.players[0]).division,
        tuple(_seat(event, game, player) for player in order or game.players),
        game.revision,
        scoreline(event, outcome) if outcome else "",
        game.make_up,
        isinstance(outcome, Result) and bool(outcome.record),
        game.stage,
        game_title(event, game),
        forfeited=f"{listing(event.names.labels(game.forfeited))} forfeited"
        if game.forfeited
        else "",
        round=game.round,
    )


def _seat(event: Event, game: Match, player: int) -> Seat:
    name, outcome = event.names.label(player), game.outcome
    if isinstance(outcome, Forfeit):
        if player in outcome.losers:
            return Seat(player, name, remark="forfeit")
        if game.playoff or not event.plan.pace.has_rounds:
            return Seat(player, name, won=True)
        round = event.rounds.get(game.counts_for[game.players.index(player)])
        return Seat(player, name, remark="left" if player in round.absent else "bye")
    remark = "stand-in" if event.players.anyone(player).stand_in else ""
    if not outcome:
        return Seat(player, name, remark=remark, starts=game.starter == player)
    score, against = outcome.score_and_against(player)
    won = score > against if outcome.resigned is None else outcome.resigned != player
    remark = "resigned" if outcome.resigned == player else remark
    highlights = highlights_in_words(event, outcome.highlights_of(player))
    return Seat(player, name, score, won, remark, game.starter == player, highlights=highlights)
