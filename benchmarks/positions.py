"""The engine's rates on one thread: python -m benchmarks.positions POSITIONS WORD_LIST

These are the figures to set beside another engine's, by processor time.
"""

import sys
from pathlib import Path
from time import process_time

from tilehall import Engine, read_word_list
from tilehall.analysis.position import Analysis, for_steps, rehearse
from tilehall.analysis.sight import Sight
from tilehall.notation.cgp import read_positions

SIMULATED, STEPS = 100, 5


def microseconds(job, sights):
    job(sights[0].board, sights[0].rack)
    start = process_time()
    for sight in sights:
        job(sight.board, sight.rack)
    return (process_time() - start) / len(sights) * 1e6


def simulations_a_second(engine, sights):
    """One simulation is one move with one deal, and two turns after it."""
    rehearse(engine, sights)
    start, simulations = process_time(), 0
    for sight in sights:
        analysis = Analysis(engine, sight)
        analysis.think(for_steps(STEPS))
        simulations += analysis.thinker.iterations
    return simulations / (process_time() - start)


def main(positions, words):
    engine = Engine(read_word_list(words))
    sights = list(map(Sight.of_position, read_positions(Path(positions).read_text("utf-8"))))
    jobs = {
        "All plays, in order of score": engine.plays,
        "The same, and read the top ten": lambda *position: engine.plays(*position)[:10],
        "The same, and read them all": lambda *position: list(engine.plays(*position)),
    }
    for what, job in jobs.items():
        print(f"{what}: {microseconds(job, sights):,.0f} µs")
    early = [each for each in sights if engine.bag_for(each.board, each.rack) > 28]
    blind = [each._replace(known="") for each in early[:SIMULATED]]
    print(f"Simulations a second: {simulations_a_second(engine, blind):,.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
