"""Positions that real play reaches, from a seed."""

import re
import textwrap
from random import Random

from tilehall import Game, Rules
from tilehall.rules.squares import SIZE


def played(engine, seed, until):
    game = Game.start("AB", Rules.preset("club", tile_set=engine.words.tiles), seed=seed)
    while not (game.over or until(game)):
        best = engine.best(game.board, game.held[game.turn], game.bag_size)
        game = game.play(best.play).accept() if best.play else game.exchange(best.tiles)
    return game


def midgame(engine, seed, turns=None):
    turns = Random(seed).randrange(22) if turns is None else turns
    game = played(engine, seed, lambda game: len(game.turns) >= turns or not game.bag_size)
    return game.board, game.held[game.turn]


def as_cgp(board, rack):
    rows = "/".join(textwrap.wrap(board.squares, SIZE))
    return f"{re.sub(r'[.]+', lambda run: str(len(run[0])), rows)} {rack}/ 0/0 0"
