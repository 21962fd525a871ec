"""A club as it stands: a fold over its log."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, TypeVar, cast

from tilehall.club.facts import ClubFact, ClubSettings, NightSet, Season
from tilehall.club.members import Members
from tilehall.club.night import Night
from tilehall.errors import Refusal
from tilehall.event.log import Entry, Erased, Logged, Undone

if TYPE_CHECKING:
    from tilehall.club.ratings import RatedNight

T = TypeVar("T")
Fact = ClubFact | Erased | Undone
_ABOUT_THE_LOG = Erased, Undone


class Club(Logged):
    settings: ClubSettings

    def __init__(self, log: Sequence[Entry], upto: int | None = None) -> None:
        super().__init__(log)
        self.members = Members()
        self.nights: dict[int, Night] = {}
        self.ever_held: dict[int, NightSet] = {}  # those removed or undone too, for the history
        self.seasons: tuple[Season, ...] = ()  # as they were set; any other time goes by the year
        self.cache: dict[object, object] = {}
        self.rated: list[RatedNight] = []  # as last worked out, so that early nights are kept
        for entry in log[:upto]:
            step = self.pass_over if entry.number in self.undone else self.apply
            for fact in entry.facts:
                step(fact)

    @property
    def next_night(self) -> int:
        return max(self.ever_held, default=0) + 1

    def night(self, id: int) -> Night:
        if id not in self.nights:
            raise Refusal("That night is no longer in the club: look at the list again.")
        return self.nights[id]

    def set_night(self, fact: NightSet) -> None:
        self.ever_held[fact.night] = fact
        if fact.night in self.nights:
            self.nights[fact.night].describe(fact)
        else:
            self.nights[fact.night] = Night(fact, self.members)

    def check(self, fact: Fact) -> None:
        if not isinstance(fact, _ABOUT_THE_LOG):
            fact.check(self)

    def apply(self, fact: Fact) -> None:
        self.cache.clear()
        if not isinstance(fact, _ABOUT_THE_LOG):
            fact.apply(self)

    def pass_over(self, undone: Fact) -> None:
        if not isinstance(undone, _ABOUT_THE_LOG):
            undone.pass_over(self)

    def reuse(self, before: "Club", changed: Entry) -> None:
        """Keep the nights that an undo left alone, and with them the early ratings."""
        regrouped = {id for id, _ in self.members.ids.items() ^ before.members.ids.items()}
        for id, night in self.nights.items():
            if id in before.nights and not night.has_any(regrouped):
                self.nights[id] = before.nights[id].carried_on_as(night)
        self.rated = before.rated


def cached_for_club(work: Callable[[Club], T]) -> Callable[[Club], T]:
    """Cache a function's answer until the next fact. It is shared, and must not be changed."""

    @wraps(work)
    def recall(club: Club) -> T:
        if work not in club.cache:
            club.cache[work] = work(club)
        return cast(T, club.cache[work])

    return recall
