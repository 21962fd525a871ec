"""Run a Scrabble tournament from one laptop, with no internet, and referee its games."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tilehall.analysis.position import analyse
    from tilehall.engine.search import Engine
    from tilehall.errors import Refusal
    from tilehall.files import read_gcg, read_tile_set, read_word_list, review_gcg, write_gcg
    from tilehall.notation.cgp import write_position
    from tilehall.rules.errors import RuleError
    from tilehall.rules.game import Game
    from tilehall.rules.options import Rules
    from tilehall.words.word_list import WordList

__all__ = [
    "Engine",
    "Game",
    "Refusal",
    "RuleError",
    "Rules",
    "WordList",
    "analyse",
    "read_gcg",
    "read_tile_set",
    "read_word_list",
    "review_gcg",
    "write_gcg",
    "write_position",
]

_MODULES = {
    "Engine": "engine.search",
    "Game": "rules.game",
    "Refusal": "errors",
    "RuleError": "rules.errors",
    "Rules": "rules.options",
    "WordList": "words.word_list",
    "analyse": "analysis.position",
    "read_gcg": "files",
    "read_tile_set": "files",
    "read_word_list": "files",
    "review_gcg": "files",
    "write_gcg": "files",
    "write_position": "notation.cgp",
}


def __getattr__(name: str) -> object:
    """Import a public name when it is first used, so that commands start quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'tilehall' has no attribute {name!r}")
    return getattr(import_module(f"tilehall.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
