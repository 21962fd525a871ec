"""How well the club's ratings predict the next game: python -m benchmarks.prediction FOLDER

Each real event starts everyone afresh, as names do not carry over. Every round is predicted from
those before it.
"""

import sys
from collections import defaultdict
from functools import partial
from math import log
from pathlib import Path
from statistics import fmean

from tilehall.club.glicko import NEWCOMER
from tilehall.event.interchange.actions.importing import imported
from tilehall.event.results.facts import Result

ROUNDS_A_NIGHT = 3


def real_events(folder):
    """Yield each event's rounds, as lists of two players and the first one's win."""
    for path in sorted(each for each in folder.iterdir() if each.suffix in (".tou", ".t")):
        event = imported({path.name: path.read_bytes()})
        yield [
            [
                (*game.players, game.win_for(game.players[0]))
                for game in round.tables
                if isinstance(game.outcome, Result)
            ]
            for round in event.rounds.released
        ]


def glicko(periods):
    ratings = defaultdict(lambda: NEWCOMER)
    for games in periods:
        played = defaultdict(list)
        for a, b, win in games:
            yield ratings[a].chance_against(ratings[b]), win
            played[a].append((ratings[b], win))
            played[b].append((ratings[a], 1 - win))
        ratings |= {id: ratings[id].after_games(own) for id, own in played.items()}


def elo(k, periods):
    ratings = defaultdict(float)
    for games in periods:
        chances = [1 / (1 + 10 ** ((ratings[b] - ratings[a]) / 400)) for a, b, _ in games]
        for chance, (a, b, win) in zip(chances, games, strict=True):
            yield chance, win
            ratings[a] += k * (win - chance)
            ratings[b] -= k * (win - chance)


def by_night(rounds):
    starts = range(0, len(rounds), ROUNDS_A_NIGHT)
    return [[game for each in rounds[at : at + ROUNDS_A_NIGHT] for game in each] for at in starts]


def compare(folder):
    events = list(real_events(folder))
    systems = {"The club's Glicko-2": glicko}
    systems |= {f"Elo, K = {k}": partial(elo, k) for k in (16, 32, 48)}
    systems["An even chance"] = partial(elo, 0)
    print("| Ratings | Updated | Games | Log loss | Brier score | Favourite wins |")
    print("|---|---|--:|--:|--:|--:|")
    for updated, periods in (("Each round", list), (f"Every {ROUNDS_A_NIGHT} rounds", by_night)):
        for name, system in systems.items():
            found = [each for rounds in events for each in system(periods(rounds))]
            loss = -fmean(win * log(p) + (1 - win) * log(1 - p) for p, win in found)
            brier = fmean((p - win) ** 2 for p, win in found)
            right = fmean(0.5 if p == 0.5 else win if p > 0.5 else 1 - win for p, win in found)
            print(
                f"| {name} | {updated} | {len(found):,} | {loss:.4f} | {brier:.4f} | {right:.1%} |"
            )


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
