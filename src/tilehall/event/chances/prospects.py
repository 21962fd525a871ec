"""What each player of a division has, and could still get: the one meaning of "can still win".

Any player might win every remaining game by the Gibson margin, or lose them all by as much.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant
from tilehall.event.playoffs.bracket import Bracket
from tilehall.event.playoffs.next_round import next_round
from tilehall.event.prizes.prize import contests
from tilehall.event.rounds.match import Match
from tilehall.event.settings.plan import USUAL_MARGIN
from tilehall.event.standings.table import Standing, card, ranked
from tilehall.names import fold

_AT_A_TABLE = ("played", "resigned", "unfinished", "waiting")
_WINS_AND_BYE_SPREADS = {"bye": (1, 1), "half": (0.5, 0), "loss": (0, -1), "nothing": (0, 0)}


class Record(NamedTuple):
    wins: float
    spread: int


class Prospects:
    """A division as it stands, or as it stood `after` a round, with every later game undecided.

    It ends with the last round, or with the last that counts for a playoff still to come.
    """

    def __init__(
        self, event: Event, division: str, after: int | None = None, margin: int = 0
    ) -> None:
        plan, played = event.plan, len(event.rounds.of_division(division))
        self.event, self.division, self.after = event, division, played if after is None else after
        self.margin = margin or plan.gibson_margin or USUAL_MARGIN
        self.bracket = _bracket(event, division)
        self.seeds = self.bracket.seeds if self.bracket else ()
        last = event.playoffs.last_qualifying_round(division)
        self.to_pair = range(played + 1, (plan.rounds_for(division) if self.seeds else last) + 1)
        self.records: dict[int, Record] = {}  # from the leader down, without a playoff's players
        self.best: dict[int, Record] = {}
        self.worst: dict[int, Record] = {}
        self.playing: list[int] = []
        self.away: dict[int, list[int]] = {round: [] for round in self.to_pair}
        self.undecided: defaultdict[int, list[Match]] = defaultdict(list)

        for game in event.rounds.missing:
            for id, round in zip(game.players, game.counts_for, strict=True):
                if round <= self.after:
                    self.undecided[id].append(game)
        self._swing = sum(plan.capped(self.margin, round) for round in self.to_pair)
        for each in ranked(event, division, self.after):
            if not (each.entrant.ejected or each.entrant.id in self.seeds):
                self._add(each)
        self.races = [race for race in self._races() if race.bands and race.members]

    @property
    def games(self) -> list[Match]:
        """The games that have been paired, and are undecided."""
        return list(dict.fromkeys(game for id in self.records for game in self.undecided[id]))

    @property
    def overall(self) -> "Race | None":
        """The race for the division's own places, unless a playoff has taken them all."""
        return next((race for race in self.races if not race.prize_class), None)

    def can_catch(self, chaser: int, leader: int) -> bool:
        return self.best[chaser] >= self.worst[leader]

    def _add(self, standing: Standing) -> None:
        """Give a player's record all that is known of later rounds, and find its bounds."""
        id, plan = standing.entrant.id, self.event.plan
        wins, spread, games = standing.tally.wins, standing.tally.spread, self.undecided[id]
        for line in card(self.event, id)[self.after :]:
            if line.game and line.kind in _AT_A_TABLE:
                games.append(line.game)
            else:
                wins += line.win or 0
                spread += plan.capped(line.spread, line.round)
        left = len(games) + len(self.to_pair)
        swing = sum(plan.capped(self.margin, game.round) for game in games) + self._swing
        for round, worth in self._absences(standing.entrant):
            wins, spread = wins + worth.wins, spread + plan.capped(worth.spread, round)
            left, swing = left - 1, swing - plan.capped(self.margin, round)
            self.away[round].append(id)
        if standing.entrant.playing:
            self.playing.append(id)
        self.records[id] = Record(wins, spread)
        self.best[id] = Record(wins + left, spread + swing)
        self.worst[id] = Record(wins, spread - swing)

    def _absences(self, entrant: Entrant) -> Iterator[tuple[int, Record]]:
        """Yield each round still to be paired that a player will miss, and what it is worth."""
        if not entrant.playing:
            worth = Record(entrant.absence_win or 0, entrant.absence_spread)
            yield from ((round, worth) for round in self.to_pair)
            return
        for round, requests in self.event.rounds.requested_byes.items():
            if entrant.id in requests and round in self.to_pair:
                wins, spreads = _WINS_AND_BYE_SPREADS[requests[entrant.id]]
                yield round, Record(wins, spreads * self.event.plan.bye_spread)

    def _races(self) -> Iterator["Race"]:
        plan, playoff = self.event.plan, self.event.playoffs.planned.get(self.division)
        bands = plan.bands_for(self.division)
        seeds = [id for id in self.seeds if not self.event.players.anyone(id).ejected]
        if playoff and not self.seeds:
            bands = (playoff.top, *(last for last in bands if last > playoff.top))
            yield Race(self, self.playing, bands, qualifying=True)
        else:
            yield Race(self, list(self.records), bands, taken=len(seeds))
        for name, (members, places) in classes(self.event, self.division).items():
            in_order = [id for id in self.records if id in members]
            taken = len(members.intersection(seeds))
            yield Race(self, in_order, range(1, places + 1), name, taken)


class Race:
    """The contest for a division's places, or for those of one class.

    Its `bands` give the last of each run of places that are worth the same. A playoff's players
    have `taken` the first places already.
    """

    def __init__(
        self,
        prospects: Prospects,
        members: Sequence[int],
        bands: Sequence[int],
        prize_class: str = "",
        taken: int = 0,
        qualifying: bool = False,
    ) -> None:
        self.members, self.prize_class, self.taken = members, prize_class, taken
        self.bands = [last for last in bands if last > taken]
        self._prospects, self._qualifying = prospects, qualifying
        self._bests = sorted(prospects.best[id] for id in members)
        self._worsts = sorted(prospects.worst[id] for id in members)

    def best_place(self, id: int) -> int:
        out_of_reach = len(self.members) - bisect_right(self._worsts, self._prospects.best[id])
        return self.taken + out_of_reach + 1

    def worst_place(self, id: int) -> int:
        return self.taken + len(self.members) - bisect_left(self._bests, self._prospects.worst[id])

    def band(self, place: int) -> range:
        """Give the places that are worth the same as this one: none, if it wins no prize."""
        at = bisect_left(self.bands, place)
        if at == len(self.bands):
            return range(0)
        return range((self.bands[at - 1] if at else self.taken) + 1, self.bands[at] + 1)

    def is_for_playoff(self, place: int) -> bool:
        return self._qualifying and place <= self.bands[0]

    def clinched(self, id: int) -> range:
        """Give the band of a player whose prize no result can change, and none for any other."""
        band = self.band(self.best_place(id))
        sure = self._prospects.event.plan.gibson_margin and self.worst_place(id) in band
        return band if sure else range(0)


def no_race(event: Event) -> str:
    """Say why nobody can tell who is still in the running, if that is so."""
    if not event.plan.ranked_by.pairs_by_standing:
        return "Chances are for events that are ranked by wins, and this one goes by points."
    if event.plan.open_ended:
        return "Chances depend on how many rounds there will be: set that first."
    return ""


def classes(event: Event, division: str) -> dict[str, tuple[set[int], int]]:
    """Give each class that has prizes in a division, with its members and its number of places."""
    found = {}
    for *_, last in contests(event.plan.prizes, division):
        if last.kind == "class":
            name, entrants = fold(last.prize_class), event.players.members(division)
            members = {each.id for each in entrants if fold(each.profile.prize_class) == name}
            found[last.prize_class] = members, last.place
    return found


def _bracket(event: Event, division: str) -> Bracket | None:
    """Return a playoff that has begun, or whose seeds are known."""
    if (begun := event.playoffs.bracket(division)) or event.playoffs.awaited(division):
        return begun
    first = next_round(event, division)
    return Bracket(event.playoffs.planned[division], first.seeds) if first else None
