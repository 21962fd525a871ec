"""What each player is playing for, by simulation: a place that they may well win, or have won."""

from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from tilehall.event.chances import odds
from tilehall.event.chances.prospects import Prospects, Race

HOPE = 0.02  # the least chance of a prize that makes a player a contender for it
CLASS_ROUNDS = 4  # a class's race shapes the draw only with this many rounds to go, or fewer

_GAMES, _FINISHES = 2_000_000, 10_000  # the most to simulate for one draw
_CLASS_WORTH = 0.25  # beside the same place overall


class Stake(NamedTuple):
    race: Race
    band: range  # the best places that they have real hope of
    clinched: bool = False


class Stakes:
    """The stakes of a division. A player who has one overall has none in their class."""

    def __init__(self, prospects: Prospects) -> None:
        question = odds.question(prospects, playoff=False)
        self._chances = question.answer(min(_FINISHES, question.finishes_within(_GAMES)))
        soon = len(prospects.to_pair) <= CLASS_ROUNDS
        self.races = [race for race in prospects.races if soon or not race.prize_class]
        self.of: dict[int, Stake] = {}
        for race in self.races:
            for id in race.members:
                if id not in self.of and (stake := self._stake(race, id)):
                    self.of[id] = stake

    def chance(self, race: Race, id: int, place: int) -> float:
        """Give a player's chance of a place, or of any better one."""
        return sum(self._chances[race.prize_class].get(id, ())[:place])

    def contenders(self, race: Race) -> list[int]:
        stakes = ((id, self.of.get(id)) for id in race.members)
        return [id for id, stake in stakes if stake and stake.race is race and not stake.clinched]

    def profile(self, id: int) -> list[float]:
        """Place a player so that those in the same race are near. Higher prizes count for more."""
        found = []
        for race in self.races:
            worth = _CLASS_WORTH if race.prize_class else 1
            if id in self.of and (self.of[id].race is not race or self.of[id].clinched):
                worth = 0
            so_far = [0, *accumulate(self._chances[race.prize_class].get(id, ()))]
            for last in race.bands:
                found.append(sqrt(worth * so_far[min(last, len(so_far) - 1)] / last))
        return found

    def _stake(self, race: Race, id: int) -> Stake | None:
        if band := race.clinched(id):
            return Stake(race, band, clinched=True)
        hoped = (last for last in race.bands if self.chance(race, id, last) >= HOPE)
        return next((Stake(race, race.band(last)) for last in hoped), None)
