"""Checks untidy club seasons against a count by hand: python -m benchmarks.seasons [SEEDS]"""

import os
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.club.untidy_season import Season

seeds, taken = int(sys.argv[1]) if sys.argv[1:] else 200, Counter[str]()
for seed in range(seeds):
    print(f"Seed {seed}", end="\r", file=sys.stderr)
    with TemporaryDirectory() as folder:
        os.environ["TILEHALL_HOME"] = folder
        taken += Season(Path(folder), seed).run(steps=40)
print(f"{seeds:,} seasons added up, over {taken.total():,} steps: {dict(taken.most_common())}")
