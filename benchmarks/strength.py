"""How well the computer plays: python -m benchmarks.strength [GAMES FOR THE EXPERT]

Each bag is played twice, with each side starting. A tie is half a win.
"""

import math
import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np

from tilehall import Engine, Game, Rules, WordList
from tilehall.analysis.opponent import choose_move, vocabulary
from tilehall.analysis.sight import Sight
from tilehall.engine.selfplay import play_games

SECONDS_TO_THINK = 0.1  # on screen it has twelve times as long


def scores(levels, seed):
    engines = [Engine(vocabulary(WordList.bundled(), level)) for level in levels]
    game, chance = Game.start("AB", Rules.preset("club"), seed=seed, first=0), Random(seed)
    while not game.over:
        side, until = game.turn, time.process_time() + SECONDS_TO_THINK
        sight = Sight.of(game)
        go_on = partial(lambda until: time.process_time() < until, until)
        move = choose_move(engines[side], levels[side], sight, chance, go_on)
        game = game.play(move.play).accept() if move.play else game.exchange(move.tiles)
    return game.scores


def both_ways(levels, seed):
    return scores(levels, seed), scores(levels[::-1], seed)[::-1]


def report(what, games):
    """The two games of one bag are not independent, so the interval is over pairs."""
    spreads = np.subtract(*np.reshape(games, (-1, 2)).T).reshape(-1, 2)
    cells = []
    for each, form in (((np.sign(spreads) + 1) / 2, ".1%"), (spreads, ".1f")):
        pairs = each.mean(axis=1)
        error = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
        cells.append(f"{pairs.mean():{form}} ± {error:{form}}")
    print(f"| {what} | {spreads.size:,} | {' | '.join(cells)} |", flush=True)


def main(expert_games=600):
    print("| Match | Games | Won by the first, 95% interval | Mean spread |\n|---|--:|--:|--:|")
    weights, seed = Engine().weights, Random().getrandbits(40)
    games = play_games(Engine().lexicon, (weights, 0 * weights), 20_000, seed, os.cpu_count())
    report("Leaves against top scores", np.concatenate(list(games)))
    ladder = {("casual", "beginner"): 1000, ("club", "casual"): 1000}
    with ProcessPoolExecutor() as pool:
        for levels, count in (ladder | {("expert", "club"): int(expert_games)}).items():
            pairs = pool.map(partial(both_ways, levels), range(seed, seed + count // 2))
            report(" against ".join(levels).capitalize(), list(pairs))


if __name__ == "__main__":
    main(*sys.argv[1:])
