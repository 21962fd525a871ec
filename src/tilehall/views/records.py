"""What checking a game record found."""

from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.formats import gcg
from tilehall.rules.record import OtherTiles
from tilehall.rules.replay import Replay
from tilehall.rules.squares import LAYOUT, PREMIUMS, Premium, Square
from tilehall.rules.tiles import VALUES


class WrongScore(NamedTuple):
    line: int
    play: str
    recorded: int
    computed: int

    def __str__(self) -> str:
        return f"Line {self.line}: {self.play} scores {self.computed}, not {self.recorded}."


class Report(NamedTuple):
    verdict: str
    players: tuple[str, ...] = ()
    scores: tuple[int, ...] | None = None
    wrong_scores: tuple[WrongScore, ...] = ()
    bad_totals: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None

    @property
    def sound(self) -> bool:
        return self.verdict in ("clean", "fragment")

    @property
    def faults(self) -> list[str]:
        return [*map(str, self.wrong_scores), *self.bad_totals, *filter(None, [self.error])]


class TurnLine(NamedTuple):
    player: str
    move: str
    recorded: int
    computed: int
    total: int


class BoardSquare(NamedTuple):
    premium: Premium
    tile: str
    value: int | None


def check(data: bytes) -> Report:
    try:
        return report(Replay(gcg.read(data)))
    except Refusal as error:
        verdict = "non-english" if isinstance(error, OtherTiles) else "malformed"
        return Report(verdict, error=str(error))


def report(replay: Replay) -> Report:
    return Report(
        replay.verdict,
        tuple(player.name for player in replay.record.players),
        tuple(replay.scores),
        tuple(
            WrongScore(turn.line, str(placement), turn.score, score)
            for turn, score, placement in replay.wrong_scores
        ),
        tuple(map(str, replay.bad_totals)),
        tuple(map(str, replay.warnings)),
    )


def turns(replay: Replay) -> list[TurnLine]:
    return [
        TurnLine(
            replay.record.players[turn.side].name,
            str(placement) if placement else f"{turn.kind} {turn.tiles}",
            turn.score,
            score,
            turn.total,
        )
        for turn, score, placement in replay.turns
    ]


def board(replay: Replay) -> list[list[BoardSquare]]:
    def square(row: int, column: int) -> BoardSquare:
        tile = replay.board[Square(row, column)]
        return BoardSquare(PREMIUMS[LAYOUT[row][column]], tile, VALUES.get(tile))

    return [[square(row, column) for column in range(len(LAYOUT))] for row in range(len(LAYOUT))]
