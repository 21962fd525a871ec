"""Kills Tilehall as it writes, and checks the event: python -m benchmarks.kills [TIMES]"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.worst_day.kills import kill

times = int(sys.argv[1]) if sys.argv[1:] else 1000
with TemporaryDirectory() as folder:
    acknowledged, mid_write = kill(times, Path(folder), Random())
print(f"{times:,} kills, {mid_write:,} mid-write. All {acknowledged:,} saved changes are there.")
