"""The report on a game record that has been checked."""

from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.notation import gcg
from tilehall.rules import display
from tilehall.rules.record import Kind, OtherTiles
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import TileSet
from tilehall.rules.turn_lines import Json, describe_turn, new_squares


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
    tile_set: str | None = None

    @property
    def sound(self) -> bool:
        return self.verdict in ("clean", "fragment")

    @property
    def faults(self) -> list[str]:
        errors = [self.error] if self.error else []
        return [*map(str, self.wrong_scores), *self.bad_totals, *errors]


def check(data: bytes, tile_set: TileSet | None = None) -> Report:
    try:
        return report(gcg.replay(data, tile_set))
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
        tuple(str(each) for each in (replay.tiles_note, *replay.warnings) if each),
        tile_set=replay.rules.tiles.name,
    )


def outcome(replay: Replay) -> str:
    """Say how the game ended, but only where the record itself says so."""
    return display.outcome(replay.game) if replay.noted else ""


def steps(replay: Replay) -> list[Json]:
    """Return the board and the scores after each line, for stepping through."""
    totals = [0] * len(replay.totals)
    found = []
    for turn, score, placement, board in replay.turns:
        totals[turn.side] = turn.total
        wrong = placement is not None and score != turn.score
        found.append(
            {
                "side": turn.side,
                "text": describe_turn(turn, str(placement or "")),
                "score": turn.score,
                "total": turn.total,
                "should_be": score if wrong else None,
                "scores": list(totals),
                "rack": "" if turn.kind in (Kind.WENT_OUT, Kind.CHALLENGE) else turn.rack,
                "notes": [
                    each.text
                    for each in turn.remarks
                    if each.keyword == "note" and not each.text.startswith("#")
                ],
                "board": board.squares,
                "last": new_squares(placement.play if placement else None),
            }
        )
    return found
