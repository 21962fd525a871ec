"""Times every feature: python -m benchmarks [FOLDER OF GCG RECORDS]

Players, scores and games are drawn afresh on each run. Exits with 1 if a target is missed.
"""

import gc
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import club, desk, engine, games, hall, pairing, past, races, records
from benchmarks.timing import missed, show, timed
from tests.support import Server, chromium
from tilehall.__main__ import SELDOM


def launch(folder):
    with Server(folder) as server, server.director():
        pass


gc.set_threshold(*SELDOM)
with TemporaryDirectory() as name:

    def home(part):
        """One for each part, so that no server is slowed by another part's events."""
        (folder := Path(name, part)).mkdir()
        os.environ["TILEHALL_HOME"] = str(folder)
        return folder

    with chromium() as browser:
        desk.every_size(home("desk"), browser)
    print()
    club.every_size(home("club"))
    past.every_size(home("past"))
    print("\n| Job | Median, ms | Worst, ms | Runs | Target, ms |\n|---|--:|--:|--:|--:|")
    empty = home("empty")
    show("Launch until the start page", [timed(lambda: launch(empty)) for _ in range(10)], 1500)
    pairing.swiss(home("pairing"))
    pairing.larger_tables(home("tables"))
    races.through_each_interface(home("races"))
    hall.a_full_hall(home("hall"))
    hall.a_noisy_phone(home("noise"))
    records.records(home("records"), Path(sys.argv[1]) if sys.argv[1:] else None)
    records.oversized(home("oversized"))
    games.python()
    games.words(home("words"))
    games.many_games_at_once(home("games"))
    engine.plays(home("plays"))
    with chromium() as browser:
        games.in_the_browser(home("game"), browser)
        engine.reviews(home("reviews"), browser)
    engine.against_the_expert(home("expert"))
sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
