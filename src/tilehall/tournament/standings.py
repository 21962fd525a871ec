"""What each round is worth to a player, and the order that the totals give."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tilehall.tournament.event import Entrant, Event
from tilehall.tournament.facts import Forfeit, Result
from tilehall.tournament.memo import for_event, for_player
from tilehall.tournament.rounds import Game, Round

LineKind = Literal["played", "resigned", "unfinished", "bye", "forfeit", "missed", "waiting"]


class Line(NamedTuple):
    """One round on a player's card. A game is "unfinished" if the opponent resigned."""

    round: int
    kind: LineKind
    game: Game | None = None
    score: int | None = None
    against: int | None = None
    points: int = 0

    @property
    def win(self) -> float | None:
        """1, a half or 0, where there was anything to win."""
        if self.kind == "played" and self.score is not None and self.against is not None:
            return 0.5 if self.score == self.against else float(self.score > self.against)
        return {"unfinished": 1.0, "resigned": 0.0, "forfeit": 0.0}.get(self.kind)


@dataclass(slots=True)
class Standing:
    entrant: Entrant
    lines: list[Line]
    penalty: int
    points: int
    rank: int = 0
    tied: bool = False

    @property
    def wins(self) -> float:
        return sum(line.win or 0 for line in self.lines)

    @property
    def losses(self) -> float:
        return sum(1 - win for line in self.lines if (win := line.win) is not None)

    @property
    def spread(self) -> int:
        return sum((line.score or 0) - (line.against or 0) for line in self.lines)


@for_event
def standings(event: Event) -> list[Standing]:
    """By total points, with equal totals sharing a rank. The ejected come last."""
    penalties: Counter[int] = Counter()
    for ruling in event.rulings:
        penalties[ruling.entrant] += ruling.points
    table = []
    for id, entrant in event.entrants.items():
        if not entrant.stand_in and (entrant.playing or event.has_taken_part(id)):
            lines = card(event, id)
            points = sum(line.points for line in lines) - penalties[id]
            table.append(Standing(entrant, lines, penalties[id], points))

    table.sort(key=_order)
    for place, standing in enumerate(table, 1):
        above = table[place - 2]
        standing.rank = place
        if place > 1 and _order(above) == _order(standing):
            standing.rank, standing.tied, above.tied = above.rank, True, True
    return table


@for_player
def card(event: Event, player: int) -> list[Line]:
    lines = [_line(round, player) for round in event.released]
    for at, line in enumerate(lines):
        if line.kind in ("bye", "unfinished"):
            others = [each.score for each in lines if each is not line and each.score is not None]
            worth = average(others)
            points = worth if line.score is None else max(worth, line.score)
            lines[at] = line._replace(points=points)
    return lines


def average(scores: list[int]) -> int:
    """Rounded half up, and 0 with none."""
    return (2 * sum(scores) + len(scores)) // (2 * len(scores)) if scores else 0


def _order(standing: Standing) -> tuple[bool, int]:
    return standing.entrant.ejected, -standing.points


def _line(round: Round, player: int) -> Line:
    game = round.seats.get(player)
    if not game:
        return Line(round.number, "bye" if player in round.byes else "missed")
    outcome = game.outcome
    if isinstance(outcome, Result):
        score, against = outcome.scores if outcome.players[0] == player else outcome.scores[::-1]
        kind: LineKind = "played"
        if outcome.resigned is not None:
            kind = "resigned" if outcome.resigned == player else "unfinished"
        return Line(round.number, kind, game, score, against, score)
    if isinstance(outcome, Forfeit):
        return Line(round.number, "forfeit" if player in outcome.losers else "bye", game)
    return Line(round.number, "waiting", game)
