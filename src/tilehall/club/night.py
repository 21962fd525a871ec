"""A night as the club keeps it: a date, and the games that were played."""

from collections.abc import Iterator, Set
from datetime import date
from typing import NamedTuple

from tilehall.club.facts import Followed, Game, GameKey, GamesSet, NightSet
from tilehall.club.members import Members
from tilehall.event.results.highlights import Highlights
from tilehall.event.rounds.match import win_by
from tilehall.event.standings.ranking import RANKINGS

_NOTHING = Highlights(), Highlights()


class Line(NamedTuple):
    """One game, from one member's side."""

    night: "Night"
    key: GameKey
    member: int
    opponent: int
    score: int
    against: int
    win: float
    spread: int
    highlights: Highlights


class Night:
    """Any event whose games count for the club is kept as a night, even a whole tournament."""

    def __init__(self, fact: NightSet, members: Members) -> None:
        self.id, self._members = fact.night, members
        self.entrants: dict[int, int] = {}  # in its event, each with the member who that is
        self.from_source: dict[GameKey, Game] = {}
        self.corrected: dict[GameKey, Game | None] = {}  # in the club; none for one taken away
        self.replaced: list[Game] = []  # as its source once had them, and an old copy still does
        self.dates: set[date] = set()  # every one that it has gone by
        self.followed: Followed | None = None
        self._lines: list[Line] | None = None
        self._by_member: dict[int, list[Line]] | None = None
        self.describe(fact)

    @property
    def games(self) -> list[Game]:
        games = self.from_source | self.corrected
        return [game for key in sorted(games) if (game := games[key])]

    @property
    def lines(self) -> list[Line]:
        """Both sides of each game. It is the same list until something here changes."""
        if self._lines is None:
            self._lines = [line for game in self.games for line in self._sides(game)]
        return self._lines

    @property
    def by_member(self) -> dict[int, list[Line]]:
        if self._by_member is None:
            self._by_member = {}
            for line in self.lines:
                self._by_member.setdefault(line.member, []).append(line)
        return self._by_member

    @property
    def next_key(self) -> GameKey:
        """A key for a game that comes after all the others, and that no event's game can have."""
        keys = (*self.from_source, *self.corrected, *(game.key for game in self.replaced))
        return (max((key[0] for key in keys), default=0) + 1,)

    def describe(self, fact: NightSet) -> None:
        self.date, self.title = fact.date, fact.title
        self.source, self.path = fact.source, fact.path
        self.dates.add(fact.date)
        self.forget()

    def set_games(self, fact: GamesSet) -> None:
        """A correction stands until the source changes the same game."""
        games = {game.key: game for game in fact.games}
        if fact.correction:
            self.corrected |= games | dict.fromkeys(fact.removed)
        else:
            for key in (*games, *fact.removed):
                self.corrected.pop(key, None)
                if old := self.from_source.pop(key, None):
                    self.replaced.append(old)
            self.from_source |= games
        self.forget()

    def sides(self) -> Iterator[tuple[Game, Line, Line]]:
        """Yield each game with its two lines."""
        return zip(self.games, self.lines[::2], self.lines[1::2], strict=True)

    def forget(self) -> None:
        self._lines = self._by_member = None

    def forget_member(self, member: int) -> None:
        if any(line.member == member for line in self._lines or ()):
            self.forget()

    def has_any(self, members: Set[int]) -> bool:
        """Whether a game was entered under one of these ids."""
        games = (*self.from_source.values(), *self.corrected.values()) if members else ()
        return any(game and not members.isdisjoint(game.members) for game in games)

    def carried_on_as(self, later: "Night") -> "Night":
        """Take the place of the same night as built again, if that spares working out its lines."""
        same = ("date", "from_source", "corrected")
        if any(getattr(self, key) != getattr(later, key) for key in same):
            return later
        vars(self).update(vars(later), _lines=self._lines, _by_member=self._by_member)
        return self

    def _sides(self, game: Game) -> tuple[Line, Line]:
        key, (a, b), (score, against), resigned, highlights = game
        a, b = self._members.get(a).id, self._members.get(b).id
        spread, (ours, theirs) = score - against, highlights or _NOTHING
        if resigned is not None:
            spread = RANKINGS["wins"].resigned_spread(spread, won=resigned == 1)
        win = win_by(spread)
        return (
            Line(self, key, a, b, score, against, win, spread, ours),
            Line(self, key, b, a, against, score, 1 - win, -spread, theirs),
        )
