"""Legal placements of nonsense, for tests and benchmarks that need a game to move along."""

from random import Random

from tilehall import RuleError, Rules
from tilehall.rules.play import Play
from tilehall.rules.squares import CENTRE, SIZE, Square
from tilehall.rules.tiles import ENGLISH

RULES = Rules.preset("home")


def any_play(game, seed=None):
    return any_placement(game.board, game.held[game.turn], Random(seed), game.rules)


def any_placement(board, rack, chance, rules=RULES):
    for _ in range(300 if rack else 0):
        start = Square(chance.randrange(SIZE), chance.randrange(SIZE)) if board.tiles else CENTRE
        tiles = rack[: chance.randint(1, 7)].replace("?", "e")
        try:
            return board.preview(Play(start, chance.random() < 0.5, tiles), rules).play
        except RuleError:
            continue
    return None


def stacked(top):
    """A whole set, with these tiles first and the rest in a fixed jumble."""
    rest = list(ENGLISH.without(top).elements())
    Random(0).shuffle(rest)
    return top + "".join(rest)
