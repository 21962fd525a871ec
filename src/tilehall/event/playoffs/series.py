"""A series: the games between two players of a playoff, and who wins it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from tilehall.event.results.facts import Result
from tilehall.event.rounds.match import Match

# How a series was won. With "stands", the bracket had moved on before something was corrected.
Margin = Literal["wins", "forfeits", "spread", "seed", "walkover", "bye", "stands"]

NOBODY = 0  # an empty place, where fewer could qualify than were planned for


@dataclass(slots=True, eq=False)
class Series:
    players: tuple[int | None, int | None]  # None until the earlier series is over
    best_of: int
    games: list[Match] = field(default_factory=list)
    winner: int | None = None
    won_by: Margin | None = None

    @property
    def loser(self) -> int | None:
        first, second = self.players
        if self.winner is None:
            return None
        return second if self.winner == first else first

    @property
    def waiting(self) -> bool:
        """Whether a game has been paired and has no result."""
        return not all(game.outcomes for game in self.games)

    def wins(self, player: int) -> float:
        return sum(game.win_for(player) or 0 for game in self.games)

    def spread(self, player: int) -> int:
        results = (game.outcome for game in self.games if isinstance(game.outcome, Result))
        return sum(
            score if id == player else -score
            for result in results
            for id, score in zip(result.players, result.scores, strict=True)
        )

    def given_up(self, player: int) -> int:
        """Count the games that a player forfeited or resigned."""
        return sum(game.given_up_by(player) for game in self.games)

    def decide(self, higher: int, lower: int, gone: Collection[int]) -> None:
        """Name the winner, if there is one yet. `higher` is the better seed."""
        if lower == NOBODY:
            self.winner, self.won_by = higher, "bye"
        elif result := self._by_results(higher, lower):
            self.winner, self.won_by = result
        elif not self.waiting and (higher in gone or lower in gone):
            self.winner, self.won_by = higher if lower in gone else lower, "walkover"

    def _by_results(self, higher: int, lower: int) -> tuple[int, Margin] | None:
        to_play = self.best_of - sum(1 for game in self.games if game.outcomes)
        lead = self.wins(higher) - self.wins(lower)
        if to_play > 0 and abs(lead) <= to_play:
            return None
        # Forfeits come before spread, or a leader could protect a margin by not playing.
        leads: dict[Margin, float] = {
            "wins": lead,
            "forfeits": self.given_up(lower) - self.given_up(higher),
            "spread": self.spread(higher),
        }
        for margin, ahead in leads.items():
            if ahead:
                return higher if ahead > 0 else lower, margin
        return higher, "seed"
