"""The standings, with how each total is made up."""

from typing import NamedTuple

from tilehall.tournament import standings as counted
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Result
from tilehall.tournament.memo import for_player
from tilehall.views.players import status

BYE_NOTE = "A bye is worth the average of that player's played games, rounded half up."


class CardLine(NamedTuple):
    round: int
    kind: str
    points: int | None  # none while the result is awaited
    text: str
    played_in: int | None  # the round in which to correct it
    table: int | None

    @property
    def brief(self) -> str:
        """For a narrow column."""
        shown = "" if self.points is None else str(self.points)
        return shown if self.kind == "played" else f"({self.kind}) {shown}".strip()


class Row(NamedTuple):
    id: int
    rank: int
    tied: bool
    number: int
    name: str
    status: str
    card: list[CardLine]
    penalty: int
    points: int
    wins: float
    losses: float
    spread: int

    @property
    def name_and_status(self) -> str:
        return f"{self.name} ({self.status})" if self.status else self.name


class Standings(NamedTuple):
    rounds: list[int]
    rows: list[Row]

    @property
    def has_penalties(self) -> bool:
        return any(row.penalty for row in self.rows)

    @property
    def note(self) -> str:
        kinds = {line.kind for row in self.rows for line in row.card}
        return BYE_NOTE if kinds & {"bye", "unfinished"} else ""


def standings(event: Event) -> Standings:
    rows = [
        Row(
            each.entrant.id,
            each.rank,
            each.tied,
            each.entrant.number,
            event.label(each.entrant.id),
            status(each.entrant),
            card(event, each.entrant.id),
            each.penalty,
            each.points,
            each.wins,
            each.losses,
            each.spread,
        )
        for each in counted.standings(event)
    ]
    return Standings([round.number for round in event.released], rows)


@for_player
def card(event: Event, player: int) -> list[CardLine]:
    return [_explain(event, player, line) for line in counted.card(event, player)]


def _explain(event: Event, player: int, line: counted.Line) -> CardLine:
    game = line.game
    if not game:
        text = "bye" if line.kind == "bye" else "missed"
        return CardLine(line.round, line.kind, line.points, text, None, None)
    opponent = event.label(game.opponent(player))
    match line.kind:
        case "played":
            verb = {1: "beat", 0.5: "tied with", 0: "lost to"}[line.win or 0]
            text = f"{verb} {opponent} ({line.against})"
        case "resigned":
            text = f"resigned to {opponent}"
        case "unfinished":
            better = "" if line.points == line.score else f" at {line.score}, so counted as a bye"
            text = f"{opponent} resigned{better}"
        case "bye":
            text = f"bye, as {opponent} forfeited"
        case "forfeit":
            text = f"forfeited to {opponent}"
        case _:
            text = f"playing {opponent}"
    if game.make_up and isinstance(game.outcome, Result):
        text += ", make-up game"
    points = None if line.kind == "waiting" else line.points
    return CardLine(line.round, line.kind, points, text, game.round, game.table)
