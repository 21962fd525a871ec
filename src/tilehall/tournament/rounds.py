"""A round and its games."""

from dataclasses import dataclass, field

from tilehall.prose import listing
from tilehall.tournament.facts import Forfeit, Pair, Result, TimerSet


def either_way(players: Pair) -> Pair:
    """The same key for two players in either order."""
    a, b = players
    return (a, b) if a < b else (b, a)


@dataclass(slots=True, eq=False)
class Game:
    round: int
    table: int
    players: Pair
    counts_for: Pair  # each player's round, which in a make-up game is an earlier one
    outcomes: list[Result | Forfeit] = field(default_factory=list)  # the last one stands

    @property
    def outcome(self) -> Result | Forfeit | None:
        return self.outcomes[-1] if self.outcomes else None

    @property
    def revision(self) -> int:
        return len(self.outcomes)

    @property
    def make_up(self) -> bool:
        return self.counts_for != (self.round, self.round)

    def opponent(self, entrant: int) -> int:
        return self.players[self.players[0] == entrant]


@dataclass(slots=True)
class Round:
    number: int
    revision: int
    released: bool = False
    timer: TimerSet | None = None
    games: dict[Pair, Game] = field(default_factory=dict)  # played during this round
    seats: dict[int, Game] = field(default_factory=dict)  # each entrant's game that counts for it
    byes: set[int] = field(default_factory=set)  # a later seat takes the place of one

    @property
    def tables(self) -> list[Game]:
        return sorted(self.games.values(), key=lambda game: game.table)

    @property
    def missing(self) -> list[Game]:
        return [game for game in self.tables if not game.outcomes]

    @property
    def still_missing(self) -> str:
        """In words: "no result for tables 2 and 5"."""
        tables = [game.table for game in self.missing]
        return f"no result for table{'s' * (len(tables) > 1)} {listing(tables)}"

    def at(self, table: int) -> Game | None:
        return next((game for game in self.games.values() if game.table == table), None)

    def between(self, players: Pair) -> Game | None:
        return self.games.get(either_way(players))

    def games_of(self, entrant: int) -> list[Game]:
        return [game for game in self.tables if entrant in game.players]

    def has_bye(self, entrant: int) -> bool:
        """By the draw, by the director's leave, or because the opponent forfeited."""
        game = self.seats.get(entrant)
        if not game:
            return entrant in self.byes
        return isinstance(game.outcome, Forfeit) and entrant not in game.outcome.losers

    def is_open(self, entrant: int) -> bool:
        """Could a game still be found for them?"""
        return entrant not in self.seats or self.has_bye(entrant)

    def swap(self, a: int, b: int) -> None:
        other = {a: b, b: a}
        if (a in self.seats) != (b in self.seats):
            seated, idle = (a, b) if a in self.seats else (b, a)
            self.byes = self.byes - {idle} | {seated}
        for game in {self.seats.pop(entrant) for entrant in other if entrant in self.seats}:
            del self.games[either_way(game.players)]
            first, second = game.players
            game.players = other.get(first, first), other.get(second, second)
            self.games[either_way(game.players)] = game
            self.seats |= dict.fromkeys(game.players, game)
