"""How fast chances are simulated, beside a peer: python -m benchmarks.races [PEER]

`benchmarks.whole_events` says what a peer must do.
"""

import statistics
import sys
import time
from contextlib import nullcontext
from functools import partial
from random import Random

from benchmarks.timing import command, show, timed
from benchmarks.whole_events import KnownStrengths, running
from tests.simulation import SWISS, Simulation
from tests.support import Server
from tilehall.event.chances import odds
from tilehall.event.chances.prospects import Prospects
from tilehall.event.chances.simulation import count_finishes
from tilehall.event.interchange.actions import importing
from tilehall.event.settings.facts import Replanned
from tilehall.event.start import actions as start

ROUNDS, LEFT = 24, 8


def with_rounds_left(size):
    """Play an event by Swiss, and then hand it to the automatic plan."""
    simulation = KnownStrengths(size, ROUNDS, Random().getrandbits(32), SWISS)
    for _ in range(ROUNDS - LEFT):
        simulation.play(Simulation.draw(simulation))
    simulation.add(Replanned("steps", ()))
    return simulation


def through_each_interface(folder):
    for size in (60, 1000):
        simulation = with_rounds_left(size)
        show(f"Python, {size}: pair by chances, {LEFT} rounds left", [timed(simulation.draw)])
        file = importing.save(simulation.event, start.path_for(folder, "Race"))
        for job in (("pair", file.path, "--draft"), ("chances", file.path)):
            times = [timed(command(*job)) for _ in range(3)]
            show(f"Command, {size}: {job[0]}, {LEFT} rounds left", times, 1000)
        with Server(folder, "serve", file.path) as server, server.director() as desk:
            home = str(desk.landing).partition("/rounds")[0]
            page = partial(desk.get, f"{home}/chances")
            show(f"HTTP, {size}: the chances page, at first", [timed(page)])
            show(f"HTTP, {size}: the chances page, again", [timed(page) for _ in range(5)])


def finishes_a_second(peer):
    print("| Players | Threads | Finishes a second | The peer's | Times as fast | 100,000, in s |")
    print("|--:|--:|--:|--:|--:|--:|")
    for size, finishes in ((60, 100_000), (400, 20_000)):
        simulation = with_rounds_left(size)
        outlook = odds.question(Prospects(simulation.event, "A")).outlook
        for workers in (1, 2):
            ours, theirs = [], []
            for seed in range(3):
                began = time.perf_counter()
                count_finishes(outlook, finishes, seed, workers)
                ours.append(finishes / (time.perf_counter() - began))
                if peer:
                    reply = peer.ask(simulation, finishes=finishes // 2, workers=workers)
                    theirs.append(reply["finishes"] / reply["seconds"])
            rate, beside = statistics.median(ours), "|"
            if peer:
                beside = (
                    f"{statistics.median(theirs):,.0f} | {rate / statistics.median(theirs):.1f}"
                )
            print(f"| {size} | {workers} | {rate:,.0f} | {beside} | {100_000 / rate:.2f} |")


if __name__ == "__main__":
    with running(sys.argv[1:]) if sys.argv[1:] else nullcontext() as peer:
        finishes_a_second(peer)
