"""What a file holds for a club, whatever kind of file it is."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from tilehall.club.facts import Game
from tilehall.club.night import Night
from tilehall.event.players.public_names import told_apart

# "imported" is one of our events that another program began, and "report" is a tsh or TOU file.
Kind = Literal["event", "imported", "report", "sheet", "members"]


class Person(NamedTuple):
    name: str
    membership: str = ""
    child: bool = False


@dataclass
class Source:
    name: str  # of the file
    kind: Kind
    people: dict[int, Person] = field(default_factory=dict)
    idle: dict[int, Person] = field(default_factory=dict)  # entered, with no game that counts
    days: dict[date, list[Game]] = field(default_factory=dict)  # between its people, by number
    title: str = ""
    left_out: Counter[str] = field(default_factory=Counter)  # such as "bye"
    notes: list[str] = field(default_factory=list)
    undated: bool = False  # so its date is one that somebody gave
    two_ways: bool = False  # whether somebody had to say which way round its dates are

    @property
    def labels(self) -> dict[int, str]:
        """Each person's name, numbered if the file has two of them."""
        return told_apart({id: each.name for id, each in self.people.items()}, " #{}".format)

    @property
    def games(self) -> list[Game]:
        return [game for games in self.days.values() for game in games]


def kind_of(night: Night) -> str:
    """Say what kind of file a night's games came from, if any. It is its source's first word."""
    return night.source.partition(" ")[0]


def has_an_event(night: Night) -> bool:
    return kind_of(night) in ("event", "imported")


def between(game: Game, members: dict[int, int]) -> Game:
    """Turn a game between a file's people into one between members."""
    a, b = game.members
    return game._replace(members=(members[a], members[b]))
