"""A tournament kept by hand, from the rules alone, to check Tilehall's counting against."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor


@dataclass(eq=False)
class Table:
    round: int
    players: tuple
    scores: dict | None = None
    resigned: int | None = None
    forfeited: set = field(default_factory=set)
    replaces: dict = field(default_factory=dict)  # the cells that an extra game took

    @property
    def waiting(self):
        return not (self.scores or self.forfeited)

    def other(self, player):
        return sum(self.players) - player


class Ledger:
    def __init__(self, by_points, bye_spread):
        self.by_points, self.bye_spread, self.cap = by_points, bye_spread, None
        self.division, self.rounds = {}, Counter()
        self.cells = {}  # by player and round: a table, "bye", "half" or "loss"
        self.left_during = set()  # players and rounds
        self.requested = {}  # the worth of a bye that was asked for, by player and round
        self.gone, self.losing, self.ejected, self.stand_ins = set(), set(), set(), set()
        self.penalties = Counter()
        self.own_byes = set()  # that a make-up game has since replaced
        self.closed_by = None  # the table of the latest first result or forfeit

    def tables(self):
        return list(dict.fromkeys(each for each in self.cells.values() if type(each) is Table))

    def kind(self, player, round):
        cell = self.cells.get((player, round), "missed")
        if type(cell) is Table:
            if cell.waiting or cell.scores:
                return "waiting" if cell.waiting else "played"
            cell = "loss" if player in cell.forfeited else "bye"
        return "missed" if cell == "bye" and (player, round) in self.left_during else cell

    def kinds(self, player):
        rounds = range(1, self.rounds[self.division[player]] + 1)
        return {round: self.kind(player, round) for round in rounds}

    def leave(self, player, forfeit):
        being_played = {table.round for table in self.tables() if table.waiting}
        self.gone.add(player)
        if forfeit:
            self.forfeit_waiting(player)
        for round, kind in self.kinds(player).items():
            cell = self.cells.get((player, round))
            at = cell.round if type(cell) is Table else round
            with_the_opponent = (
                cell is self.closed_by
                and type(cell) is Table
                and at == max(self.rounds.values())
                and cell.other(player) in self.gone
            )
            earned = at != round and (player, round) in self.own_byes
            at_stake = self.by_points and kind in ("bye", "waiting") and not earned
            if at_stake and (at in being_played or with_the_opponent):
                self.left_during.add((player, round))

    def forfeit_waiting(self, player):
        for table in self.tables():
            if not (table.waiting and player in table.players):
                continue
            if any(round != table.round for _, round in table.replaces):  # it is called off
                self.cells |= table.replaces
                self.cells = {key: cell for key, cell in self.cells.items() if cell}
            else:
                table.forfeited.add(player)
                self.closed_by = table

    def points(self, player):
        cells = [(self.cells.get((player, n)), kind) for n, kind in self.kinds(player).items()]
        games = [table for table, kind in cells if kind == "played"]

        def average(of):
            scores = [table.scores[player] for table in of]
            return floor(Fraction(sum(scores), len(scores)) + Fraction(1, 2)) if scores else 0

        total = average(games) * sum(kind == "bye" for _, kind in cells)
        for table in games:
            score = table.scores[player]
            if table.resigned == table.other(player):
                score = max(score, average([each for each in games if each is not table]))
            total += score
        return total - self.penalties[player]

    def record(self, player):
        wins, spread = 0, -self.penalties[player]
        for round, kind in self.kinds(player).items():
            win, margin = {
                "bye": (1, self.bye_spread),
                "half": (0.5, 0),
                "loss": (0, -self.bye_spread),
            }.get(kind, (0, 0))
            if kind == "played":
                table = self.cells[player, round]
                margin = table.scores[player] - table.scores[table.other(player)]
                if table.resigned:
                    margin = (
                        min(margin, 0) - 50 if table.resigned == player else max(margin, 0) + 50
                    )
                win = 1 if margin > 0 else 0.5 if margin == 0 else 0
            wins += win
            spread += max(-self.cap, min(self.cap, margin)) if self.cap else margin
        return wins, spread

    def merit(self, player):
        return (self.points(player),) if self.by_points else self.record(player)

    def eligible(self, division):
        return [
            player
            for player, own in self.division.items()
            if own == division
            and player not in self.ejected | self.stand_ins
            and any(key[0] == player for key in self.cells)
        ]

    def high_game(self, player):
        scores = (t.scores[player] for t in self.tables() if t.scores and player in t.players)
        return max(scores, default=None)
