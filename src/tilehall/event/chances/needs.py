"""What each player needs in the last round, worked out from every result that could come in."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from tilehall.event.chances.prospects import Prospects, Race, Record
from tilehall.event.rounds.match import Match, win_by


class Need(NamedTuple):
    """What would give a player a place, or any better one."""

    race: Race
    place: int
    margin: int | None  # the least in their own game, below 0 for a loss; none if any will do
    sure: bool  # or that margin only makes it possible, perhaps as a tie
    help_at: tuple[int, ...] = ()  # the other tables that then matter

    @property
    def is_by_any_win(self) -> bool:
        return self.margin is None or self.margin <= 1


class _Rival(NamedTuple):
    """How high and how low the better, or the worse, of one table's players could finish."""

    game: Match | None
    players: tuple[int, ...]
    highest: Record
    lowest: Record


def needs(prospects: Prospects) -> dict[int, list[Need]]:
    """List the needs of each player who can win a prize, once nobody has two games to play."""
    games = prospects.undecided.values()
    if prospects.to_pair or not any(games) or any(own[1:] for own in games):
        return {}
    found: dict[int, list[Need]] = {}
    for race in prospects.races:
        # With one prize each, a class's prize passes down from whoever wins a better one.
        if not (race.prize_class and prospects.event.plan.one_prize_each):
            last_round = _LastRound(prospects, race)
            for id in last_round.players:
                found.setdefault(id, []).extend(last_round.needs(id))
    return {id: found[id] for id in prospects.records if found.get(id)}


class _LastRound:
    def __init__(self, prospects: Prospects, race: Race) -> None:
        self._prospects, self._race = prospects, race
        self._margins = range(-prospects.margin, prospects.margin + 1)
        self.players = {id for id in race.members if race.best_place(id) <= race.bands[-1]}
        self._rivals = list(dict.fromkeys(map(self._rival, self.players)))
        self._rivals += [
            self._rival(each.players[0], min) for each in self._rivals if each.players[1:]
        ]

    def needs(self, id: int) -> list[Need]:
        """Give the best prize that a player can reach, and the best that they can make sure of.

        A prize that any win secures comes before a better one that needs a wide margin.
        """
        possible = (self._need(id, place, sure=False) for place in self._race.bands)
        if not (best := next(filter(None, possible), None)):
            return []
        secured = [need for place in self._race.bands if (need := self._need(id, place, sure=True))]
        for need in secured[:1]:
            if need.place == best.place and (need.is_by_any_win or not best.help_at):
                best = need
        safe = next((need for need in secured if need.is_by_any_win), None)
        return list(dict.fromkeys([best, safe] if safe else [best, *secured[-1:]]))

    def _need(self, id: int, place: int, sure: bool) -> Need | None:
        """Find the least margin that makes a place sure, or else that makes it possible."""
        others = [each for each in self._rivals if id not in each.players]
        game = self._game(id)

        def is_enough(margin: int) -> bool:
            records = [each.highest if sure else each.lowest for each in others]
            if game and game.opponent(id) in self.players:
                records.append(self._after(game.opponent(id), -margin))
            own = self._after(id, margin)
            ahead = sum(each >= own if sure else each > own for each in records)
            return self._race.taken + ahead < place

        at = bisect_left(self._margins, True, key=is_enough)
        if at == len(self._margins):
            return None
        own = self._after(id, max(1, self._margins[at]))
        close = (each.game for each in others if each.lowest <= own <= each.highest and not sure)
        help_at = tuple(sorted({each.table for each in close if each}))
        return Need(self._race, place, self._margins[at] if at else None, sure, help_at)

    def _rival(self, id: int, choose: Callable[[Record, Record], Record] = max) -> _Rival:
        game = self._game(id)
        if not game or game.opponent(id) not in self.players:
            return _Rival(game, (id,), self._prospects.best[id], self._prospects.worst[id])
        a, b = game.players
        records = [choose(self._after(a, by), self._after(b, -by)) for by in self._margins]
        return _Rival(game, game.players, max(records), min(records))

    def _game(self, id: int) -> Match | None:
        return next(iter(self._prospects.undecided[id]), None)

    def _after(self, id: int, margin: int) -> Record:
        record, game = self._prospects.records[id], self._game(id)
        if not game:
            return record
        spread = self._prospects.event.plan.capped(margin, game.round)
        return Record(record.wins + win_by(margin), record.spread + spread)
