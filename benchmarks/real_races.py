"""Real long events, cut short: python -m benchmarks.real_races FOLDER

It pairs the next round of each by default, beside the director's real draw, and checks the chances
against how each really ended.
"""

import sys
from collections import Counter
from math import log
from pathlib import Path
from random import Random

from tests.races import cut, long_divisions, rematches, spoils
from tilehall.event.chances import odds
from tilehall.event.chances.prospects import Prospects
from tilehall.event.pairing.draw import Draw
from tilehall.event.pairing.timeline import next_step
from tilehall.event.standings.table import ranked

BINS = (0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 1.01)


def draws(folder):
    counts = {"Their directors": Counter(), "Tilehall": Counter()}
    for whole, division in long_divisions(folder):
        for left in (1, 2, 3):
            event = cut(whole, division, left)
            real = whole.rounds.of_division(division)[-left].draws[division].tables
            ours = Draw(event, division, next_step(event, division).method, (), Random(1)).make()
            for tally, games in zip(counts.values(), (real, ours.tables), strict=True):
                spoiled = spoils(event, division, games)
                again = rematches(event, games)
                tally.update(draws=1, again=again)
                if spoiled is not None:
                    tally.update(live=1, spoiled=spoiled, again_live=again)
    print("| Drawn by | Draws | Rematches | Live races | Spoiled | Rematches in those |")
    print("|---|--:|--:|--:|--:|--:|")
    for who, tally in counts.items():
        cells = (tally[key] for key in ("draws", "again", "live", "spoiled", "again_live"))
        print(f"| {who} | {' | '.join(map(str, cells))} |")


def forecasts(folder):
    """Yield each chance of first place, or of the top two or three, and whether it came true."""
    for whole, division in long_divisions(folder):
        final = {each.entrant.id: each.rank for each in ranked(whole, division)}
        for left in (1, 2, 3, 5, 8):
            question = odds.question(Prospects(cut(whole, division, left), division))
            for id, places in question.answer(10_000)[""].items():
                for place in range(1, len(places) + 1):
                    yield sum(places[:place]), final[id] <= place


def calibration(folder):
    found = list(forecasts(folder))
    print("| Chance given | Forecasts | Their mean | Came true |\n|---|--:|--:|--:|")
    for low, high in zip((0, *BINS), BINS, strict=False):
        said, came = zip(*(each for each in found if low <= each[0] < high), strict=True)
        means = f"{sum(said) / len(said):.1%} | {sum(came) / len(came):.1%}"
        print(f"| {low:.0%} to {min(high, 1):.0%} | {len(said):,} | {means} |")
    loss = -sum(log(max(1e-4, said if came else 1 - said)) for said, came in found)
    print(f"\nLog loss for each forecast: {loss / len(found):.5f}")


if __name__ == "__main__":
    draws(Path(sys.argv[1]))
    print()
    calibration(Path(sys.argv[1]))
