"""What checking a game record found."""

from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.formats import gcg
from tilehall.rules.leftovers import GoingOut
from tilehall.rules.record import Kind, OtherTiles
from tilehall.rules.replay import Replay
from tilehall.rules.squares import LAYOUT, PREMIUMS, SIZE, Premium, Square
from tilehall.rules.tiles import VALUES
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair, Result
from tilehall.tournament.slips import slip_from, total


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


class GameView(NamedTuple):
    report: Report
    turns: list[TurnLine]
    board: list[list[BoardSquare]]


class Offer(NamedTuple):
    """What a record would count for in an event."""

    announced: Pair
    corrected: Pair
    ended: bool
    recounted: bool  # the event counts leftover tiles another way than the record does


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
        replay.scores,
        tuple(
            WrongScore(turn.line, str(placement), turn.score, score)
            for turn, score, placement, _ in replay.wrong_scores
        ),
        tuple(map(str, replay.bad_totals)),
        tuple(map(str, replay.warnings)),
    )


def offer(replay: Replay, rule: GoingOut) -> Offer:
    announced, corrected = (total(slip_from(replay, each), rule).final for each in (False, True))
    recounted = corrected != replay.scores
    return Offer(announced, corrected, bool(replay.ending), recounted)


def stored(event: Event, round: int, table: int) -> bytes:
    for game in event.round(round).tables:
        if game.table == table and isinstance(game.outcome, Result) and game.outcome.record:
            return game.outcome.record.encode()
    raise Refusal(f"Table {table} of round {round} has no game record.")


def game(data: bytes) -> GameView:
    replay = Replay(gcg.read(data))

    def square(row: int, column: int) -> BoardSquare:
        tile = replay.game.board[Square(row, column)]
        return BoardSquare(PREMIUMS[LAYOUT[row][column]], tile, VALUES.get(tile))

    turns = [
        TurnLine(
            replay.record.players[turn.side].name,
            str(placement) if placement else f"{turn.kind} {turn.tiles}",
            turn.score,
            turn.score if turn.kind is Kind.WITHDRAWN else score,  # its play is already marked
            turn.total,
        )
        for turn, score, placement, _ in replay.turns
    ]
    board = [[square(row, column) for column in range(SIZE)] for row in range(SIZE)]
    return GameView(report(replay), turns, board)
