"""The end of a game: exact with the bag empty, and over every draw with a tile or two in it."""

from tilehall.engine.endgame.empty_bag import Endgame
from tilehall.engine.endgame.last_draws import PreEndgame

__all__ = ["Endgame", "PreEndgame"]
