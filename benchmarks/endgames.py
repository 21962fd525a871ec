"""Solves endings, beside another solver if one is given: python -m benchmarks.endgames POSITIONS

The peer is a shell command. It reads one CGP position on its standard input, and if it proves the
value, prints that as its last line. Times are processor time, on one thread.
"""

import argparse
import math
import resource
import subprocess
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilehall import Engine, read_word_list
from tilehall.engine.endgame import Endgame
from tilehall.engine.options import Found
from tilehall.engine.thinking import Question
from tilehall.notation.cgp import read_position


class Result(NamedTuple):
    seconds: float
    value: int | None  # if it was proved in time
    was_best_early: bool | None = None  # of the play after a second, if that can be told


def question_of(engine, line, asked=()):
    position = read_position(line)
    mine, theirs = map(engine.alphabet.encode, (position.rack, position.opponent()[0]))
    moves = Found(*np.array(asked, np.int64).reshape(-1, 2).T)
    return Question(engine.grid(position.board), mine, theirs, mine[:0], 0, moves)


def ours(engine, line, seconds):
    start = time.process_time()
    endgame = Endgame(engine, question_of(engine, line))

    def best_after(limit):
        def go_on():
            return time.process_time() - start < limit and not endgame.estimates()[0].exact

        endgame.think(go_on, 1)
        return endgame.estimates()[0]

    early, best = best_after(min(1, seconds)).line[0], best_after(seconds)
    spent = time.process_time() - start
    if not best.exact:
        return Result(spent, None)
    return Result(spent, best.spread, early == best.line[0] or ties(engine, line, early, best))


def ties(engine, line, move, best):
    endgame = Endgame(engine, question_of(engine, line, [move]))
    endgame.think(lambda: True, 1)
    return any(each.line[0] == move and each.spread == best.spread for each in endgame.estimates())


def peers(command, line, seconds):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = spent()
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (math.ceil(seconds) + 1,) * 2)
    said = subprocess.run(
        command, shell=True, input=line, text=True, capture_output=True, preexec_fn=limit
    ).stdout.split()
    took = spent() - before
    return Result(took, int(said[-1]) if said and took <= seconds else None)


def report(results):
    proved = [each for each in results if each.value is not None]
    slow = [each for each in proved if each.seconds > 1]
    print(f"Proved: {len(proved)} of {len(results)}")
    for title, group in (("those", proved), ("those that took longer", slow)):
        right = sum(each.was_best_early for each in group)
        print(f"A best play after one second: {right} of {len(group)} of {title}")


def compare(results, others):
    finished = [pair for pair in zip(results, others, strict=True) if pair[1].value is not None]
    mine, theirs = (sum(pair[side].seconds for pair in finished) for side in (0, 1))
    agreed = sum(one.value == other.value for one, other in finished)
    print(f"The peer proved {len(finished)}, in {theirs:.2f} s to our {mine:.2f} s")
    print(f"The values agree in {agreed} of those")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--words", type=Path)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--peer")
    given = parser.parse_args()
    engine = Engine(given.words and read_word_list(given.words))
    lines = given.positions.read_text().splitlines()
    ours(engine, lines[0], 0)  # compiles
    report(results := [ours(engine, line, given.seconds) for line in lines])
    if given.peer:
        compare(results, [peers(given.peer, line, given.seconds) for line in lines])
