"""A game as somebody wrote it down, right or wrong."""

from enum import StrEnum
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.rules.faces import readable
from tilehall.rules.play import Play
from tilehall.rules.tiles import ENGLISH, TileSet


class BadRecord(Refusal):
    """A line of the record cannot be read, or cannot have happened."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message)
        self.line = line


class OtherTiles(BadRecord):
    """The game's tile set cannot be told, or is not the one expected."""


class Kind(StrEnum):
    PLAY = "play"
    SCORE = "bare score"  # a play of which only the score was kept
    PASS = "pass"
    EXCHANGE = "exchange"
    LOST_TURN = "lost turn"
    WITHDRAWN = "challenged off"
    CHALLENGE = "challenge bonus"
    WENT_OUT = "went out"
    LEFT_OVER = "tiles left"
    OVERTIME = "overtime"


CLOSING = (Kind.WENT_OUT, Kind.LEFT_OVER, Kind.OVERTIME)  # what is counted once play has stopped


class Remark(NamedTuple):
    """A note, a title or anything else that is kept but does not score."""

    keyword: str
    text: str


class Turn(NamedTuple):
    """One line of a scoresheet. Bonuses and penalties have lines of their own."""

    kind: Kind
    side: int
    rack: str  # the tiles known, which may be none
    score: int
    total: int
    play: Play | None = None
    tiles: str | int = ""  # exchanged or left over; a number where only that is known
    remarks: tuple[Remark, ...] = ()
    line: int = 0
    shown: str = ""  # a play with its whole word, where the referee wrote the line

    def __repr__(self) -> str:
        return readable(self)


class Player(NamedTuple):
    nickname: str
    name: str


class Record(NamedTuple):
    players: tuple[Player, ...]
    turns: tuple[Turn, ...]
    remarks: tuple[Remark, ...] = ()
    tile_set: TileSet = ENGLISH
