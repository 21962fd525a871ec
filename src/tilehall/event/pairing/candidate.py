"""What pairing needs to know of each player."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tilehall.event.base_fact import Pair

MOST_LOPSIDED = 2  # between a player's firsts and seconds
_NEVER = 1_000  # a later turn for a bye than any number of rounds could give


@dataclass(slots=True, eq=False)
class Candidate:
    id: int
    school: str = ""
    met: Counter[int] = field(default_factory=Counter)
    byes: int = 0
    late: bool = False  # has missed a round
    stand_in: bool = False
    firsts: int = 0
    seconds: int = 0
    place: int = 0  # in the order for this draw, where ideal opponents are side by side
    half_wins: int = 0
    can_win: bool = False  # first place
    can_win_a_prize: bool = False
    contender: bool = False  # has a real chance of a prize, by simulation
    out_of_reach: bool = False  # cannot be caught, and so is "Gibsonized"

    @property
    def turn_for_a_bye(self) -> int:
        """Their place in the queue for a bye: fewer byes first, then those who missed no round."""
        if self.stand_in:
            return _NEVER
        return 2 * self.byes + (1 if self.late else 0)


def starting_first(a: Candidate, b: Candidate, chance: Random) -> Pair:
    """Return a game with its starter first: by fewer firsts, then more seconds, then by lot."""
    first, second = sorted((a, b), key=lambda each: (each.firsts, -each.seconds, chance.random()))
    return first.id, second.id


def lopsided(a: Candidate, b: Candidate) -> int:
    """Return the most that either one's firsts and seconds would differ by, after this game."""
    if (a.firsts, -a.seconds) > (b.firsts, -b.seconds):
        a, b = b, a
    return max(a.firsts - a.seconds + 1, b.seconds - b.firsts + 1)
