"""Solves endings, beside another solver if one is given: python -m benchmarks.endgames POSITIONS

The peer is a shell command. It reads one CGP position on its standard input, and if it proves the
value, prints that as its last line. Times are processor time, on one thread. The peer's quickest
time is taken to be its start-up, and is not counted.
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
    value: int | None  # if it was proved
    was_best_early: bool | None = None  # of the play after a second, if that can be told

    def is_proved_in(self, seconds):
        return self.value is not None and self.seconds <= seconds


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
    # A busy system's count for this limit runs ahead of the time that it reports.
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (math.ceil(seconds) + 2,) * 2)
    said = subprocess.run(
        command, shell=True, input=line, text=True, capture_output=True, preexec_fn=limit
    ).stdout.split()
    return Result(spent() - before, int(said[-1]) if said else None)


def report(results, seconds):
    known = [each for each in results if each.value is not None]
    slow = [each for each in known if each.seconds > 1]
    for limit in (1, seconds):
        proved = sum(each.is_proved_in(limit) for each in results)
        print(f"Proved in {limit:g} s: {proved} of {len(results)}")
    for title, group in (("whose answer is known", known), ("that took longer to prove", slow)):
        right = sum(each.was_best_early for each in group)
        print(f"A best play after 1 s: {right} of the {len(group)} {title}")


def compare(results, others, seconds):
    start_up = min(each.seconds for each in others)
    others = [each._replace(seconds=each.seconds - start_up) for each in others]
    pairs = [pair for pair in zip(results, others, strict=True) if pair[1].is_proved_in(seconds)]
    mine, theirs = (sum(pair[side].seconds for pair in pairs) for side in (0, 1))
    agreed = sum(one.value == other.value for one, other in pairs)
    print(f"The peer proved {len(pairs)} in {seconds:g} s, taking {theirs:.2f} s to our {mine:.2f}")
    print(f"The values agree in {agreed} of those")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("--words", type=Path)
    parser.add_argument("--seconds", type=float, default=5, help="for a proof that counts")
    parser.add_argument("--patience", type=float, default=15, help="seconds to learn an answer")
    parser.add_argument("--peer")
    given = parser.parse_args()
    engine = Engine(given.words and read_word_list(given.words))
    lines = given.positions.read_text().splitlines()
    ours(engine, lines[0], 0)  # compiles
    results = [ours(engine, line, max(given.seconds, given.patience)) for line in lines]
    report(results, given.seconds)
    if given.peer:
        compare(results, [peers(given.peer, line, given.seconds) for line in lines], given.seconds)
