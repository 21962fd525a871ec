"""Whole simulated events under each pairing plan: python -m benchmarks.whole_events [EVENTS] [PEER]

Every plan gets the same players, whose true strengths are known, and the same luck. A peer is a
program that reads a line of JSON for each round: `players`, `rounds`, `prizes`, and each earlier
round's `opponents` and `scores` by player. It replies with the `opponents` of one or more rounds.
Players are numbered from 0, by rating. Asked for `finishes` on so many `workers`, it simulates that
many and replies with the `finishes` and the `seconds`.
"""

import json
import sys
from collections import Counter
from contextlib import contextmanager
from random import Random
from subprocess import PIPE, Popen

from tests.races import rematches, spoils
from tests.simulation import SWISS, Simulation
from tilehall.event.pairing.facts import Paired, Released
from tilehall.event.players.facts import Profile
from tilehall.event.results.facts import Result
from tilehall.event.standings.table import card, ranked

SIZES = ((16, 7), (24, 16), (60, 24))
CLOSING = 4  # rounds, in which races are judged


class KnownStrengths(Simulation):
    """An event in which ratings only hint at strengths, which are in points of spread."""

    def __init__(self, size, rounds, seed, steps):
        super().__init__(size, rounds, Random(seed), steps=steps)
        self.seed, self.size, self.rounds = seed, size, rounds
        ratings = sorted((round(self.chance.gauss(1600, 200)) for _ in range(size)), reverse=True)
        self.add(*(Profile(id, rating=rating) for id, rating in enumerate(ratings, 1)))
        self.strength = {id: r / 5 + self.chance.gauss(0, 20) for id, r in enumerate(ratings, 1)}

    def play(self, draw):
        self.add(draw, Released(draw.round, 0))
        for game in draw.tables:
            luck = (Random(f"{self.seed} {draw.round} {id}").gauss(0, 70) for id in game)
            scores = tuple(round(100 + self.strength[id] + next(luck)) for id in game)
            self.add(Result(draw.round, 0, game, scores))


class Peer:
    def __init__(self, process):
        self._process, self._ahead = process, []

    def ask(self, simulation, **more):
        cards = [card(simulation.event, id) for id in range(1, simulation.size + 1)]
        rounds = list(zip(*cards, strict=True))
        question = {
            "players": simulation.size,
            "rounds": simulation.rounds,
            "prizes": 3,
            "opponents": [
                [line.game.opponent(id) - 1 for id, line in enumerate(lines, 1)] for lines in rounds
            ],
            "scores": [[line.score for line in lines] for lines in rounds],
        }
        print(json.dumps(question | more), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def draw(self, simulation):
        self._ahead = self._ahead or self.ask(simulation)["opponents"]
        opponents, self._ahead = self._ahead[: simulation.size], self._ahead[simulation.size :]
        games = tuple((a + 1, b + 1) for a, b in enumerate(opponents) if a < b)
        return Paired(len(simulation.event.rounds.released) + 1, games, (), method=None)


@contextmanager
def running(command):
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        yield Peer(process)


def judge(simulation, draw):
    """Play an event, and count what happened in it."""
    event, counts, in_control = simulation.event, Counter(), {}
    for left in range(simulation.rounds, 0, -1):
        games = draw(simulation)
        counts["rematches"] += rematches(event, games.tables)
        if left <= CLOSING:
            if (spoiled := spoils(event, "A", games.tables)) is not None:
                counts.update(live=1, spoiled=spoiled)
            first, second, *_ = ranked(event, "A")
            if first.tally.wins - second.tally.wins < left:
                in_control[second.entrant.id] = left
        simulation.play(games)
    winner = ranked(event, "A")[0].entrant.id
    counts["strongest"] = winner == max(simulation.strength, key=simulation.strength.get)
    for id, left in in_control.items():
        if all(line.win == 1 for line in card(event, id)[-left:]):
            counts.update(won_out=1, denied=id != winner)
    return counts


def compare(events, peer=None, sizes=SIZES):
    plans = {"Swiss": (SWISS, Simulation.draw), "Default": ((), Simulation.draw)}
    if peer:
        plans["Peer"] = (), peer.draw
    print(
        "| Players | Rounds | Plan | Strongest wins | Races spoiled | Won out, denied | Rematches |"
    )
    print("|--:|--:|---|--:|--:|--:|--:|")
    first_seed = Random().getrandbits(32)
    for size, rounds in sizes:
        for name, (steps, draw) in plans.items():
            total = Counter()
            for seed in range(first_seed, first_seed + events):
                total.update(judge(KnownStrengths(size, rounds, seed, steps), draw))
            cells = (
                f"{total['strongest'] / events:.1%}",
                f"{total['spoiled']} of {total['live']}",
                f"{total['denied']} of {total['won_out']}",
                f"{total['rematches'] / events:.1f}",
            )
            print(f"| {size} | {rounds} | {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    events = int(sys.argv[1]) if sys.argv[1:] else 200
    if sys.argv[2:]:
        with running(sys.argv[2:]) as peer:
            compare(events, peer)
    else:
        compare(events)
