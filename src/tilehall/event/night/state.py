"""A night's games, in the order that they were seated."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tilehall.event.base_fact import Seats
from tilehall.event.rounds.match import Match


class Night:
    def __init__(self) -> None:
        self.club = ""  # the path of its file, if the event was started in one
        self.games: list[Match] = []
        self.games_of: defaultdict[int, list[Match]] = defaultdict(list)
        self.from_phones: dict[int, int] = {}  # such seatings, each with whose phone it was
        self.times_left_waiting: Counter[int] = Counter()
        self.passed_over: Counter[int] = Counter()  # since each one's last game

    @property
    def under_way(self) -> list[Match]:
        return sorted((each for each in self.games if not each.outcomes), key=lambda g: g.table)

    def playing(self, player: int) -> list[Match]:
        return [game for game in self.games_of[player] if not game.outcomes]

    def between(self, players: Seats) -> list[Match]:
        return [game for game in self.games_of[players[0]] if set(game.players) == set(players)]

    def add(self, games: Iterable[Match], left_waiting: Iterable[int]) -> None:
        for game in games:
            self.games.append(game)
            for player in game.players:
                self.games_of[player].append(game)
                self.passed_over.pop(player, None)
        self.times_left_waiting.update(left_waiting)
        self.passed_over.update(left_waiting)

    def remove(self, game: Match) -> None:
        for games in (self.games, *(self.games_of[player] for player in game.players)):
            games.remove(game)
