"""How well the computer plays: python -m benchmarks.strength [GAMES [SECONDS [PEER]]]

With no arguments it plays the lower levels. Given a number of games, the expert plays the club
level, or else a peer. Each bag is played twice, with each side starting, and a tie is half a win.

A peer is a program that reads a CGP position on each line, and replies with a move such as
`8D JUMPS`, `exchange QV` or `pass`. Name the list that both use in the variable WORDS.
"""

import math
import os
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from subprocess import PIPE, Popen

import numpy as np

from tilehall import Engine, Game, Rules, WordList, read_word_list
from tilehall.analysis.opponent import choose_move, vocabulary, warm_up
from tilehall.analysis.sight import Sight
from tilehall.engine.selfplay import play_games
from tilehall.notation.cgp import write_position

REPORT_EVERY = 25  # pairs of games


@cache
def engine_for(level):
    path = os.environ.get("WORDS")
    engine = Engine(read_word_list(path) if path else vocabulary(WordList.bundled(), level))
    warm_up(engine, level)
    return engine


def computer(level, game, seconds=0):
    """It thinks by processor time, so that other work on the machine does not weaken it."""
    engine, until = engine_for(level), time.process_time() + seconds
    chance = Random(game.board.squares)
    return str(
        choose_move(engine, level, Sight.of(game), chance, lambda: time.process_time() < until)
    )


@cache
def started(command):
    return Popen(command, stdin=PIPE, stdout=PIPE, text=True)


def peer(command, game):
    board, racks, rest = write_position(game).split(maxsplit=2)
    seen = racks.partition("/")[0] + "/" if game.bag_size else racks
    print(board, seen, rest, file=started(command).stdin, flush=True)
    return started(command).stdout.readline().strip()


def scores(sides, seed):
    game = Game.start("AB", Rules.preset("club"), seed=seed, first=0)
    while not game.over:
        match sides[game.turn](game).split():
            case ["pass"]:
                game = game.pass_turn()
            case ["exchange", tiles]:
                game = game.exchange(tiles)
            case play:
                game = game.play(" ".join(play)).accept()
    return game.scores


def both_ways(sides, seed):
    return scores(sides, seed), scores(sides[::-1], seed)[::-1]


def row(what, games):
    """The two games of one bag are not independent, so the interval is over pairs."""
    spreads = np.subtract(*np.reshape(games, (-1, 2)).T).reshape(-1, 2)
    cells = []
    for each, form in (((np.sign(spreads) + 1) / 2, ".1%"), (spreads, ".1f")):
        pairs = each.mean(axis=1)
        error = 1.96 * statistics.stdev(pairs) / math.sqrt(len(pairs))
        cells.append(f"{pairs.mean():{form}} ± {error:{form}}")
    return f"| {what} | {spreads.size:,} | {' | '.join(cells)} |"


def against_top_scores(engine, games, workers):
    sides, seed = (engine.weights, 0 * engine.weights), Random().getrandbits(40)
    return np.concatenate(list(play_games(engine.lexicon, sides, games, seed, workers)))


def match(what, sides, games):
    first, pairs = Random().getrandbits(40), []
    with ProcessPoolExecutor() as pool:
        for pair in pool.map(partial(both_ways, sides), range(first, first + games // 2)):
            pairs.append(pair)
            if len(pairs) % REPORT_EVERY == 0:
                print("So far:", row(what, pairs), file=sys.stderr, flush=True)
    print(row(what, pairs), flush=True)


def main(games=None, seconds=1, *command):
    print("| Match | Games | Won by the first, 95% interval | Mean spread |\n|---|--:|--:|--:|")
    if games:
        other = partial(peer, command) if command else partial(computer, "club")
        sides = partial(computer, "expert", seconds=float(seconds)), other
        match(f"Expert against {'the peer' if command else 'club'}", sides, int(games))
        return
    print(row("Leaves against top scores", against_top_scores(Engine(), 20_000, os.cpu_count())))
    for levels in (("casual", "beginner"), ("club", "casual")):
        sides = [partial(computer, level) for level in levels]
        match(" against ".join(levels).capitalize(), sides, 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
