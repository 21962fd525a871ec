"""Facts about how a game ended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tilehall.errors import Refusal
from tilehall.event.base_fact import BaseFact, Pair, Seats
from tilehall.event.results.highlights import Highlights, as_stored, of_player
from tilehall.event.rounds.checks import check_still_seated, game_between
from tilehall.event.rounds.seats import in_order

if TYPE_CHECKING:
    from tilehall.event.event import Event


@dataclass(frozen=True, slots=True)
class Result(BaseFact):
    round: int
    revision: int
    players: Seats
    scores: Seats  # final
    leftovers: Seats = (0, 0)  # the part of each score that came after the last turn
    resigned: int | None = None
    record: str = ""  # GCG
    helper: int = 0  # who entered it, by the number of their link; 0 for the desk
    highlights: tuple[Highlights, ...] = ()  # in the order of `players`, or none at all

    personal = ("record", "highlights")  # a best word may be somebody's name

    def highlights_of(self, player: int) -> Highlights:
        return of_player(self.highlights, self.players, player)

    def filled_from(self, players: Sequence[int], sides: Sequence[Highlights]) -> "Result":
        """Return this result with any bingos and best words that it lacks taken from elsewhere."""
        filled = (
            self.highlights_of(player).filled_from(of_player(sides, players, player))
            for player in self.players
        )
        return replace(self, highlights=as_stored(filled)) if sides else self

    def score_and_against(self, player: int) -> Pair:
        """Return a player's score, and the best of the others'."""
        at, scores = self.players.index(player), self.scores
        return scores[at], max(scores[:at] + scores[at + 1 :])

    def same_as(self, other: "Result") -> bool:
        scores = in_order(self.scores, self.players, other.players)
        return scores == other.scores and self.resigned == other.resigned

    def check(self, event: "Event") -> None:
        _check_outcome(event, self)

    def apply(self, event: "Event") -> None:
        event.rounds.game(self.round, self.players).outcomes.append(self)


@dataclass(frozen=True, slots=True)
class Forfeit(BaseFact):
    round: int
    revision: int
    players: Seats
    losers: tuple[int, ...]
    reason: str = ""

    personal = ("reason",)

    def check(self, event: "Event") -> None:
        _check_outcome(event, self)
        game = event.rounds.game(self.round, self.players)
        if game.two_player:
            return
        if game.outcome:
            raise Refusal(
                f"Table {game.table} has its result, which the others there keep: "
                "correct this player's score to 0 instead, or give a penalty."
            )
        if other := event.rounds.released_game(self.round, game.others(self.losers[0])):
            raise Refusal(
                f"The others also have table {other.table} in this round: undo that first."
            )

    def apply(self, event: "Event") -> None:
        game = event.rounds.game(self.round, self.players)
        if game.two_player:
            game.outcomes.append(self)
        else:
            event.rounds.get(self.round).forfeit_seat(game, self)


@dataclass(frozen=True, slots=True)
class Reopened(BaseFact):
    """A forfeit is taken back, so that the game can be played after all."""

    round: int
    players: Seats

    def check(self, event: "Event") -> None:
        game = game_between(event, event.rounds.get(self.round), self.players)
        if not isinstance(game.outcome, Forfeit):
            raise Refusal(f"Table {game.table} was not forfeited.")
        check_still_seated(event, game)

    def apply(self, event: "Event") -> None:
        game = event.rounds.game(self.round, self.players)
        game.outcomes.pop()
        for entrant, number in zip(game.players, game.counts_for, strict=True):
            event.rounds.get(number).absent.discard(entrant)


ResultFact = Result | Forfeit | Reopened


def _check_outcome(event: "Event", fact: Result | Forfeit) -> None:
    game = game_between(event, event.rounds.get(fact.round), fact.players)
    if fact.revision != game.revision:
        raise Refusal(f"Table {game.table} has just been changed elsewhere: look at it again.")
    check_still_seated(event, game)
