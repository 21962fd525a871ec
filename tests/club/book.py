"""A club's results as a secretary would keep them by hand: by name, in a book that is read afresh.

The book has a line for each change, and shares no code with the club.
"""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from tilehall.names import ERASED


class Game(NamedTuple):
    names: tuple[str, str]
    scores: tuple[int, int]


class Source:
    """A sheet or an event. Its games are numbered, and may change after the club has taken it."""

    def __init__(self, day, file=None):
        self.day, self.file, self.games = day, file, {}


class Book:
    def __init__(self, lines):
        self.days, self.taken_as, self.into, self.corrections = {}, {}, {}, {}
        self.children, self.season_starts = set(), set()
        for step, *arguments in lines:
            step(self, *arguments)

    def take(self, source, names):
        """`names` says whom each of its names stood for at the time."""
        self.days[source], self.taken_as[source] = source.day, names
        self.corrections[source] = {}

    def move(self, source, day):
        self.days[source] = day

    def drop(self, source):
        del self.days[source]

    def correct(self, source, number, before, scores):
        """It stands while the source has the game as it was `before`. No scores take it out."""
        self.corrections[source][number] = before, scores

    def merge(self, name, into):
        self.into[name] = into

    def mark_a_child(self, name):
        self.children.add(name)

    def start_a_season(self, day):
        self.season_starts.add(day)

    def person(self, name):
        return self.person(self.into[name]) if name in self.into else name

    def games(self, source):
        for number, game in source.games.items():
            before, scores = self.corrections[source].get(number, (None, None))
            if scores := scores if before == game else game.scores:
                names = (self.person(self.taken_as[source].get(each, each)) for each in game.names)
                yield number, Game(tuple(names), scores)

    def season(self, day):
        """Its first day."""
        start = max((each for each in self.season_starts if each <= day), default=None)
        start = start or date(day.year, 1, 1)
        this_year = start.replace(year=day.year)
        return this_year if this_year <= day else start.replace(year=day.year - 1)

    def tables(self, erased):
        """For each season in turn, each name's games, wins, spread and points."""
        seasons = defaultdict(list)
        for source, day in self.days.items():
            for _, (names, scores) in self.games(source):
                for name, own, other in zip(names, scores, scores[::-1], strict=True):
                    win = 1 if own > other else 0.5 if own == other else 0
                    figures = 1, win, own - other, own
                    seasons[self.season(day)].append((ERASED if name in erased else name, figures))
        return [add_up(seasons[start]) for start in sorted(seasons)]


def add_up(rows):
    """Total the figures of each name. Everyone who was erased shares one."""
    by_name = defaultdict(list)
    for name, figures in rows:
        by_name[name].append(figures)
    return {name: tuple(map(sum, zip(*own, strict=True))) for name, own in by_name.items()}
