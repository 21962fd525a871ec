"""The engine with a real language: python -m benchmarks.tile_sets TILE_SET WORD_LIST

It checks every play of some random positions against the referee, and times self-play.
"""

import sys
from random import Random
from time import process_time

from benchmarks.strength import against_top_scores, row
from tests.engine.positions import midgame
from tilehall import Engine, Rules, read_word_list
from tilehall.engine.selfplay import play_games

POSITIONS, GAMES = 30, 4_000


def check_plays(engine):
    """Return how many plays the referee agreed with, which must be all of them."""
    rules, checked = Rules.preset("club", tile_set=engine.words.tiles), 0
    for _ in range(POSITIONS):
        board, rack = midgame(engine, seed := Random().getrandbits(60))
        for each in engine.plays(board, rack):
            placed = board.preview(each.play, rules)
            assert placed.score == each.score and engine.words.accepts(placed.words), (seed, each)
            checked += 1
        assert engine.best(board, rack).equity == engine.ranked(board, rack, 1)[0].equity, seed
    return checked


def games_a_second(engine):
    sides = engine.weights, engine.weights
    list(play_games(engine.lexicon, sides, 2, 0, 1))
    start = process_time()
    list(play_games(engine.lexicon, sides, GAMES // 2, Random().getrandbits(40), 1))
    return GAMES // 2 / (process_time() - start)


if __name__ == "__main__":
    tile_set, path = sys.argv[1:]
    engine = Engine(read_word_list(path, tile_set))
    print("| Set | Words | Plays checked | Games a second | Games | Won by leaves | Mean spread |")
    cells = f"{len(engine.words):,} | {check_plays(engine):,} | {games_a_second(engine):,.0f}"
    print(row(f"{engine.words.tiles.title} | {cells}", against_top_scores(engine, GAMES, 1)))
