"""Times every feature: python -m benchmarks [FOLDER OF GCG RECORDS]

Players, scores and games are drawn afresh on each run. Exits with 1 if a target is missed.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import desk, engine, games, hall, pairing
from benchmarks.timing import missed
from tests.support import chromium

print("| Job, and number of players | Median, ms | Worst, ms | Runs | Target, ms |")
print("|---|--:|--:|--:|--:|")
with TemporaryDirectory() as name:
    os.environ["TILEHALL_HOME"] = name
    folder = Path(name)
    desk.launch(folder)
    desk.records(folder, Path(sys.argv[1]) if sys.argv[1:] else None)
    with chromium() as browser:
        for size in (13, 1000):
            desk.python(folder, size)
            desk.command_line(folder, size)
            desk.desk(folder, size, browser)
        games.in_the_browser(folder, browser)
        engine.reviews(folder, browser)
    engine.plays(folder)
    engine.against_the_expert(folder)
    games.python()
    games.words(folder)
    games.a_full_room(folder)
    hall.a_full_hall(folder)
    pairing.swiss(folder)
    pairing.interchange(folder)
sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
