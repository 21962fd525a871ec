"""Finding which of a file's games the club has already, as they are or with a mistake in them.

Games are paired off one against one, so two that are alike in every way both count.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from tilehall.club.club import Club
from tilehall.club.facts import Game, GameKey
from tilehall.club.night import Night
from tilehall.club.past.source import Source, has_an_event, kind_of

Sides = tuple[int, int, int, int]  # two members, the lower id first, and their scores
Days = Mapping[date, list[Game]]


class Played(NamedTuple):
    """A game in a file."""

    day: date
    sides: Sides
    game: Game


class Held(NamedTuple):
    """A game in the club, as it is now or as it once was."""

    day: date
    sides: Sides
    night: Night
    key: GameKey


Pairing = tuple[Played, Held]
Likeness = Callable[[Played | Held], Iterable[Hashable]]


@dataclass
class Overlap:
    same: list[Pairing] = field(default_factory=list)
    outdated: list[Pairing] = field(default_factory=list)  # the club has a later word on these
    mended: list[Pairing] = field(default_factory=list)  # the file has
    new: list[Played] = field(default_factory=list)
    twins: set[str] = field(default_factory=set)  # the sources that it is another edition of
    missing: list[Held] = field(default_factory=list)  # in those, and not in this one

    @property
    def found(self) -> list[Pairing]:
        return [*self.same, *self.outdated, *self.mended]


def sides_of(club: Club, game: Game) -> Sides:
    (a, b), (score, against) = game.members, game.scores
    a, b = club.members.get(a).id, club.members.get(b).id
    return (a, b, score, against) if a < b else (b, a, against, score)


def scoreline(club: Club, game: Game) -> str:
    sides = zip(game.members, game.scores, strict=True)
    return ", ".join(f"{club.members.get(id).name} {score}" for id, score in sides)


def nights_about(club: Club, source: Source, days: Iterable[date]) -> dict[date, list[Night]]:
    """List, for each of a file's days, the nights that may hold the same games."""
    nights = [
        night
        for night in club.nights.values()
        if not kind_of(night) == source.kind == "event"  # two of our own are two events
    ]
    if source.undated:
        return dict.fromkeys(days, nights)
    on = defaultdict(list)
    for night in nights:
        for day in night.dates:
            on[day].append(night)
    others = source.days.keys()
    return {
        day: on[day] + (on[turned] if (turned := _turned(day, source)) not in others else [])
        for day in days
    }


def overlap(club: Club, source: Source, days: Days, separate: bool = False) -> Overlap:
    """Compare a file's games, whose players are members by now, with the club's."""
    played = [Played(day, sides_of(club, game), game) for day in days for game in days[day]]
    if separate:
        return Overlap(new=played)
    about = [(day, night) for day, on in nights_about(club, source, days).items() for night in on]
    now = [each for day, night in about for each in _held(club, day, night, night.games)]
    once = [each for day, night in about for each in _held(club, day, night, _former(night))]
    twins = _twins(source, played, now, once)

    def may_be_the_same(held: Held) -> bool:
        """Whether it is enough that one game is alike. Two whole events must be mostly so."""
        lone = source.kind == "sheet" or kind_of(held.night) in ("sheet", "")
        return held.night.source in twins or (lone and held.day in held.night.dates)

    left = _Unpaired(played)
    found = Overlap(left.pair(filter(may_be_the_same, now), _exactly), twins=twins)
    found.outdated = left.pair(filter(may_be_the_same, once), _exactly)
    close = [each for each in now if each.night.source in twins]
    for likeness in (_but_one_score, _but_the_scores, _but_one_player):
        for pairing in left.pair(close, likeness):
            (found.outdated if has_an_event(pairing[1].night) else found.mended).append(pairing)
    if source.kind == "sheet" and left.played:
        found.mended += left.pair(_whole_sheets(club, twins, found), lambda each: [each.sides])
    found.new, found.missing = left.played, left.of(close)
    return found


class _Unpaired:
    def __init__(self, played: list[Played]) -> None:
        self.played = played
        self._taken: set[tuple[int, GameKey]] = set()

    def of(self, held: Iterable[Held]) -> list[Held]:
        return [each for each in held if (each.night.id, each.key) not in self._taken]

    def pair(self, held: Iterable[Held], likeness: Likeness) -> list[Pairing]:
        """Pair off the games that have a likeness in common, in their order."""
        waiting = defaultdict(list)
        for each in reversed(self.of(held) if self.played else []):
            for mark in likeness(each):
                waiting[mark].append(each)
        if not waiting:
            return []
        pairings, rest = [], []
        for game in self.played:
            if other := self._take(waiting.get(mark, []) for mark in likeness(game)):
                pairings.append((game, other))
            else:
                rest.append(game)
        self.played = rest
        return pairings

    def _take(self, queues: Iterable[list[Held]]) -> Held | None:
        for queue in queues:
            while queue:
                held = queue.pop()
                if (held.night.id, held.key) not in self._taken:
                    self._taken.add((held.night.id, held.key))
                    return held
        return None


def _twins(source: Source, played: list[Played], now: list[Held], once: list[Held]) -> set[str]:
    """Name the club's sources that this file is another edition of: most games are in both."""
    left = _Unpaired(played)
    pairings = left.pair([*now, *once], _exactly)
    if not source.undated or pairings:
        pairings += left.pair(now, _but_one_score)
    shared = Counter(held.night.source for _, held in pairings)
    sizes = Counter(held.night.source for held in now)
    if source.kind == "sheet":
        return {name for name, both in shared.items() if 2 * both >= sizes[name]}
    return {name for name, both in shared.items() if 2 * both > min(sizes[name], len(played))}


def _whole_sheets(club: Club, twins: set[str], found: Overlap) -> list[Held]:
    """List every game of the sheets that are mostly in this one, in case a date was mended."""
    shared = Counter(held.night.source for _, held in found.found)
    sheets = [n for n in club.nights.values() if n.source in twins and kind_of(n) == "sheet"]
    held = [each for night in sheets for each in _held(club, night.date, night, night.games)]
    sizes = Counter(each.night.source for each in held)
    return [each for each in held if 2 * shared[each.night.source] >= sizes[each.night.source]]


def _held(club: Club, day: date, night: Night, games: Iterable[Game]) -> list[Held]:
    return [Held(day, sides_of(club, game), night, game.key) for game in games]


def _former(night: Night) -> list[Game]:
    corrected = (night.from_source[key] for key in night.corrected if key in night.from_source)
    return [*corrected, *night.replaced]


def _turned(day: date, source: Source) -> date:
    """Return the day as it would have been with the other answer about the file's dates."""
    return day.replace(month=day.day, day=day.month) if source.two_ways and day.day <= 12 else day


def _exactly(game: Played | Held) -> list[Hashable]:
    return [(game.day, game.sides)]


def _but_one_score(game: Played | Held) -> list[Hashable]:
    a, b, score, against = game.sides
    return [(game.day, a, b, score, None), (game.day, a, b, None, against)]


def _but_the_scores(game: Played | Held) -> list[Hashable]:
    return [(game.day, *game.sides[:2])]


def _but_one_player(game: Played | Held) -> list[Hashable]:
    a, b, score, against = game.sides
    return [(game.day, a, score, against), (game.day, b, against, score)]
