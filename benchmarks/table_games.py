"""Whole games of two, three and four sides, refereed by the library's rules."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tilehall import Game, Rules, WordList
from tilehall.analysis.opponent import choose_move, vocabulary
from tilehall.analysis.sight import Sight
from tilehall.engine.search import Engine

# The top score in every word, the top score in common words, and a fair score in common words.
STRENGTHS = ("strong", "middling", "weak")
_RULES = Rules.preset("library", most_sides=4)


@cache
def _engine(strength: str) -> Engine:
    return Engine(vocabulary(WordList.bundled(), "club" if strength == "strong" else "casual"))


def play(strengths: Sequence[str], seed: int) -> tuple[int, ...]:
    """Play a game between players of these strengths, and return their final scores."""
    game, chance = Game.start(list("ABCD"[: len(strengths)]), _RULES, seed=seed), Random(seed)
    while not game.over:
        strength = strengths[game.turn]
        sight = Sight.of(game)
        level = "beginner" if strength == "weak" else "casual"
        move = choose_move(_engine(strength), level, sight, chance, lambda: True)
        game = game.play(move.play).accept() if move.play else game.pass_turn()
    return game.scores
