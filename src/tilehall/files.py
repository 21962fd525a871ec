"""Games, word lists and tile sets to and from files, for use from Python."""

from os import PathLike
from pathlib import Path

from tilehall.notation import gcg
from tilehall.rules import tiles
from tilehall.rules.game import Game
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named
from tilehall.words import reading
from tilehall.words.word_list import WordList


def read_gcg(path: str | PathLike[str], tile_set: TileSet | str | None = None) -> Game:
    """Read a GCG record and replay it through the referee, which recomputes its scores.

    With no tile set, it takes the one that the record names, or else the one that fits it.
    """
    given = None if tile_set is None else tile_set_named(tile_set)
    return gcg.replay(Path(path).read_bytes(), given).game


def write_gcg(game: Game, path: str | PathLike[str]) -> None:
    Path(path).write_bytes(gcg.write(game.record()))


def read_word_list(path: str | PathLike[str], tile_set: TileSet | str = ENGLISH) -> WordList:
    """Read a word list from text, CSV, JSON, `.kwg`, `.kbwg` or Quackle's `.dawg`."""
    return reading.read_word_list(
        Path(path).read_bytes(), Path(path).name, tile_set_named(tile_set)
    )


def read_tile_set(path: str | PathLike[str]) -> TileSet:
    """Read a tile set of your own, for `Rules.preset("club", tile_set=...)`."""
    return tiles.read_tile_set(Path(path).read_bytes(), Path(path).stem)
