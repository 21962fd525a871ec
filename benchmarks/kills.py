"""Kills Tilehall as it writes, and checks the file: python -m benchmarks.kills [TIMES [club]]"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.worst_day.club_kills import ClubTrial
from tests.worst_day.kills import EventTrial, kill

times = int(sys.argv[1]) if sys.argv[1:] else 1000
trial = {"event": EventTrial, "club": ClubTrial}[sys.argv[2] if sys.argv[2:] else "event"]
with TemporaryDirectory() as folder:
    acknowledged, mid_write = kill(trial, times, Path(folder), Random())
print(f"{times:,} kills, {mid_write:,} mid-write. All {acknowledged:,} saved changes are there.")
