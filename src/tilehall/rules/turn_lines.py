"""The lines of a scoresheet, for games on screen, on real boards and in records."""

from typing import Any

from tilehall.prose import count
from tilehall.rules.faces import bracket
from tilehall.rules.game import Game
from tilehall.rules.play import THROUGH, Play
from tilehall.rules.record import Kind, Turn
from tilehall.rules.squares import SIZE

Json = dict[str, Any]

CLOSING_LINES = {
    Kind.WENT_OUT: "Leftover tiles",
    Kind.LEFT_OVER: "Leftover tiles",
    Kind.OVERTIME: "Overtime",
}


def describe_turn(turn: Turn, words: str = "") -> str:
    """Put a line of the scoresheet into words. An exchange shows only how many tiles."""
    match turn.kind:
        case Kind.PLAY:
            return words or str(turn.play)
        case Kind.SCORE:
            return "played"
        case Kind.EXCHANGE:
            size = turn.tiles if isinstance(turn.tiles, int) else len(turn.tiles)
            return f"exchanged {count(size, 'tile')}"
        case Kind.WENT_OUT:
            return f"went out, against {bracket(str(turn.tiles))}"
        case Kind.LEFT_OVER:
            return f"left with {bracket(str(turn.tiles))}"
        case Kind.CHALLENGE:
            return "survived a challenge"
        case Kind.LOST_TURN:
            return "lost a turn by a challenge"
    return "passed" if turn.kind is Kind.PASS else str(turn.kind)


def new_squares(play: Play | None) -> list[int]:
    """Return the index of each square on which the play puts a tile."""
    if not play:
        return []
    squares = (play.square(at) for at, letter in enumerate(play.word) if letter != THROUGH)
    return [row * SIZE + column for row, column in squares]


def closing_rows(game: Game) -> list[Json]:
    """Return the rows that total a finished game, each with a cell for each side."""
    if not game.ending:
        return []
    rows = {"Points played": list(map(str, game.ending.before))}
    for label in dict.fromkeys(
        CLOSING_LINES[t.kind] for t in game.turns if t.kind in CLOSING_LINES
    ):
        rows[label] = []
        for side in range(len(game.names)):
            lines = [t for t in game.turns if t.side == side and CLOSING_LINES.get(t.kind) == label]
            tiles = game.rules.tiles.write_rack("".join(str(line.tiles) for line in lines))
            points = f"{sum(line.score for line in lines):+}" if lines else ""
            rows[label].append(f"{points} ({tiles})" if tiles else points)
    rows["Final score"] = list(map(str, game.scores))
    return [{"label": label, "cells": cells} for label, cells in rows.items()]
