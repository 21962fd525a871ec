"""Reading, writing and reviewing games, and reading word lists and tile sets, from Python."""

from os import PathLike
from pathlib import Path

from tilehall.analysis.review.findings import USUAL_EFFORT
from tilehall.analysis.review.report import game_report
from tilehall.analysis.review.situations import situations
from tilehall.analysis.review.word_choice import choose_list
from tilehall.notation import gcg
from tilehall.rules import tiles
from tilehall.rules.game import Game
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named
from tilehall.rules.turn_lines import Json
from tilehall.words import reading
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList


def read_gcg(path: str | PathLike[str], tile_set: TileSet | str | None = None) -> Game:
    """Read a GCG record and replay it through the referee, which recomputes its scores.

    With no tile set, it takes the one that the record names, or else the one that fits it.
    """
    given = None if tile_set is None else tile_set_named(tile_set)
    return gcg.replay(Path(path).read_bytes(), given).game


def write_gcg(game: Game, path: str | PathLike[str]) -> None:
    Path(path).write_bytes(gcg.write(game.record()))


def review_gcg(
    path: str | PathLike[str], words: WordList | None = None, effort: int = USUAL_EFFORT
) -> Json:
    """Review a GCG record, and return what `tilehall review --json` prints."""
    from tilehall.analysis.review.game import GameReview  # Numba loads only now

    given = [] if words is None else [ListJudge.of(words)]
    replay = gcg.replay(Path(path).read_bytes(), None if words is None else words.tiles)
    by = choose_list(replay.record, given)
    review = GameReview(situations(replay), by)
    review.think(effort)
    return game_report(replay, by, review.turns, review.chances)


def read_word_list(path: str | PathLike[str], tile_set: TileSet | str = ENGLISH) -> WordList:
    """Read a word list from text, CSV, JSON, `.kwg`, `.kbwg` or Quackle's `.dawg`."""
    return reading.read_word_list(
        Path(path).read_bytes(), Path(path).name, tile_set_named(tile_set)
    )


def read_tile_set(path: str | PathLike[str]) -> TileSet:
    """Read a tile set of your own, for `Rules.preset("club", tile_set=...)`."""
    return tiles.read_tile_set(Path(path).read_bytes(), Path(path).stem)
