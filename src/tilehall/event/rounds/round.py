"""A round and its games."""

from dataclasses import dataclass, field, replace
from itertools import combinations, count

from tilehall.event.absences.facts import Absent, Credited, Excused, Joined
from tilehall.event.base_fact import MOST_AT_A_TABLE, Seats
from tilehall.event.pairing.facts import Paired, Swapped
from tilehall.event.playoffs.facts import PlayoffRound
from tilehall.event.results.facts import Forfeit
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.rounds.match import Match
from tilehall.prose import listing


def either_way(players: Seats) -> Seats:
    """Return the same key for a table's players in any order."""
    return tuple(sorted(players))


@dataclass(slots=True)
class Round:
    number: int
    revision: int
    released: bool = False
    seating: bool = False  # on a night, where it is nothing to those who have no game in it
    timer: TimerSet | None = None
    games: dict[Seats, Match] = field(default_factory=dict)  # played during this round
    larger: dict[Seats, Match] = field(default_factory=dict)  # by each two at a table of 3 or 4
    seats: dict[int, Match] = field(default_factory=dict)  # each entrant's game that counts for it
    byes: set[int] = field(default_factory=set)  # a later seat takes the place of one
    credits: dict[int, Credited] = field(default_factory=dict)
    replaced: list[tuple[int, Match]] = field(default_factory=list)  # forfeits since made up for
    excused: set[int] = field(default_factory=set)  # whose bye is by the director's leave
    absent: set[int] = field(default_factory=set)  # who left during it, and so have no bye
    draws: dict[str, Paired] = field(default_factory=dict)  # of each division that is in it

    @property
    def tables(self) -> list[Match]:
        return sorted(self.games.values(), key=lambda game: game.table)

    @property
    def missing(self) -> list[Match]:
        waiting = (game for game in self.games.values() if not game.outcomes)
        return sorted(waiting, key=lambda game: game.table)

    @property
    def still_missing(self) -> str:
        """The missing results in words, as "no result for tables 2 and 5"."""
        tables = [game.table for game in self.missing]
        noun = "tables" if len(tables) > 1 else "table"
        return f"no result for {noun} {listing(tables)}"

    def playoff(self, division: str) -> PlayoffRound | None:
        return self.draws[division].playoff if division in self.draws else None

    def counts_for(self, entrant: int, division: str) -> bool:
        """Whether this round is part of a player's record, which no round of their playoff is."""
        if self.seating:
            return entrant in self.seats
        if division not in self.draws:
            return False
        playoff = self.draws[division].playoff
        return not playoff or not (playoff.alone or entrant in playoff.seeds)

    @property
    def posted_ahead(self) -> bool:
        """Whether it was drawn with a lag, and shows no sign of having begun."""
        lagged = any(draw.lag for draw in self.draws.values())
        return lagged and not self.timer and not any(game.outcomes for game in self.games.values())

    def at(self, table: int) -> Match | None:
        return next((game for game in self.games.values() if game.table == table), None)

    def between(self, players: Seats) -> Match | None:
        """Return the game of exactly these players."""
        return self.games.get(either_way(players))

    def meeting(self, players: Seats) -> Match | None:
        """Return the game in which two players meet, whoever else is at their table."""
        return self.between(players) or self.larger.get(either_way(players))

    def games_of(self, entrant: int) -> list[Match]:
        return [game for game in self.tables if entrant in game.players]

    def has_bye(self, entrant: int) -> bool:
        """Whether they have a bye: by the draw, by the director's leave, or by a forfeit."""
        return entrant not in self.absent and self.is_due_a_bye(entrant)

    def is_due_a_bye(self, entrant: int) -> bool:
        """Whether they have a bye, or would have if they had stayed."""
        game = self.seats.get(entrant)
        if not game:
            return entrant in self.byes
        if game.playoff or not isinstance(game.outcome, Forfeit):
            return False
        return entrant not in game.outcome.losers

    def has_a_spare_seat(self, game: Match) -> bool:
        """Whether one more could join a game: not one of a playoff, a schedule or a make-up."""
        scheduled = any(draw.circles for draw in self.draws.values())
        settled = game.outcomes or game.slips or game.make_up or game.playoff or scheduled
        return not settled and len(game.players) < MOST_AT_A_TABLE

    def is_open(self, entrant: int) -> bool:
        """Whether a game could still be found for them in this round."""
        return entrant not in self.seats or self.is_due_a_bye(entrant)

    def pair(self, draw: Paired) -> None:
        self.draws[draw.division] = draw
        self.byes.update(draw.byes)
        starters, number = set(draw.starters), self.number
        seeds = draw.playoff.seeds if draw.playoff else ()
        for table, players in zip(draw.numbers or count(1), draw.tables, strict=False):
            starter = next((player for player in players if player in starters), None)
            counts_for = (number,) * len(players)
            self._add(Match(number, table, players, counts_for, starter, players[0] in seeds))

    def _add(self, game: Match) -> None:
        key = either_way(game.players)
        self.games[key] = game
        for player in key:
            self.seats[player] = game
        if len(key) > 2:
            self.larger |= dict.fromkeys(combinations(key, 2), game)

    def _reseat(self, game: Match, players: Seats) -> None:
        """Put other players at a table whose game has not been played."""
        key = either_way(game.players)
        del self.games[key]
        for pair in combinations(key, 2):
            if self.larger.get(pair) is game:
                del self.larger[pair]
        game.players, game.counts_for = players, (self.number,) * len(players)
        game.starter = game.starter if game.starter in players else None
        game.forget_slips()
        self._add(game)

    def forfeit_seat(self, game: Match, forfeit: Forfeit) -> None:
        """Take a player from a table of three or four, where the others play on.

        What counts for that player is a copy of the game as it was, with the forfeit as its end.
        """
        (loser,) = forfeit.losers
        lost = Match(game.round, game.table, game.players, game.counts_for, outcomes=[forfeit])
        self._reseat(game, game.others(loser))
        self.seats[loser] = lost
        game.forfeited += (loser,)

    def join(self, fact: Joined) -> None:
        game = self.games[either_way(fact.others)]
        if fact.entrant in game.forfeited:
            game.forfeited = tuple(each for each in game.forfeited if each != fact.entrant)
        else:
            self.seat(fact.entrant, game)
        self.absent.discard(fact.entrant)
        self._reseat(game, fact.players)

    def take_in(self, draft: "Round") -> None:
        """Add the games and byes of a draft that is being released."""
        self.revision = draft.revision
        self.draws |= draft.draws
        self.games |= draft.games
        self.larger |= draft.larger
        self.seats |= draft.seats
        self.byes |= draft.byes

    def excuse(self, fact: Excused | Credited) -> None:
        """Record what this round is worth to an entrant who has no game in it."""
        self.credits.pop(fact.entrant, None)
        if isinstance(fact, Credited):
            self.credits[fact.entrant] = fact
        bye = fact.win == 1 if isinstance(fact, Credited) else fact.bye
        self.absent.discard(fact.entrant)
        if not bye:
            self.byes.discard(fact.entrant)
        elif not self.is_due_a_bye(fact.entrant):
            self.byes.add(fact.entrant)
            self.excused.add(fact.entrant)

    def mark_absent(self, fact: Absent) -> None:
        if fact.absent:
            self.absent.add(fact.entrant)
        else:
            self.absent.discard(fact.entrant)

    def seat(self, entrant: int, game: Match) -> None:
        """Make a game the one that counts for an entrant, and keep any that it replaces."""
        if entrant in self.seats:
            self.replaced.append((entrant, self.seats[entrant]))
        self.seats[entrant] = game

    def unseat(self, entrant: int) -> None:
        """Take away an entrant's game, and give back any that it replaced."""
        del self.seats[entrant]
        if earlier := [each for each in self.replaced if each[0] == entrant]:
            self.replaced.remove(earlier[-1])
            self.seats[entrant] = earlier[-1][1]

    def revalue_byes(self, spread: int) -> None:
        for entrant, credit in self.credits.items():
            if credit.win in (0, 1):
                self.credits[entrant] = replace(credit, spread=spread if credit.win else -spread)

    def by_hand(self) -> list[Seats]:
        """List the games, and the byes as (player, 0), that the director fixed or swapped in."""
        drawn = {
            either_way(each)
            for draw in self.draws.values()
            for each in (*draw.tables, *((bye, 0) for bye in draw.byes))
        }
        drawn -= {either_way(each) for draw in self.draws.values() for each in draw.fixed}
        byes = sorted(self.byes - self.seats.keys() - self.excused)
        games = (game.players for game in self.tables if not game.forfeited)
        now = [*games, *((bye, 0) for bye in byes)]
        return [each for each in now if either_way(each) not in drawn]

    def swap(self, fact: Swapped) -> None:
        a, b = fact.players
        self.revision += 1
        other = {a: b, b: a}
        if (a in self.seats) != (b in self.seats):
            seated, idle = (a, b) if a in self.seats else (b, a)
            self.byes = self.byes - {idle} | {seated}
            self.credits.pop(idle, None)
            self.excused.discard(idle)
            self.absent.discard(idle)
        for game in {self.seats.pop(entrant) for entrant in other if entrant in self.seats}:
            self._reseat(game, tuple(other.get(each, each) for each in game.players))
            game.starter = next((each for each in game.players if each in fact.starters), None)
        for entrant, table in fact.moves:
            self.seats[entrant].table = table
