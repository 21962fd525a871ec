"""Timing jobs, and printing them as rows of a table."""

import math
import re
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

from tests.support import TILEHALL

missed = []


def timed(job):
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def show(what, times, target=None):
    """With a thousand runs or more, the target is for the 99th percentile."""
    worst = max(times)
    judged = statistics.quantiles(times, n=100)[98] if len(times) >= 1000 else worst
    if len(times) >= 1000:
        what += f" (p99 {judged:.1f} ms)"
    if target and judged >= target:
        missed.append(what)
    row = (what, f"{statistics.median(times):.1f}", f"{worst:.1f}", len(times), target or "")
    print("| {} | {} | {} | {} | {} |".format(*row), flush=True)


def show_sizes(sizes, rows):
    """Each cell is the 95th percentile, which of fewer than twenty runs is the worst."""
    print(f"| Job, in ms | {' | '.join(f'{size:,} players' for size in sizes)} | Target |")
    print(f"|---|{'--:|' * (len(sizes) + 1)}")
    for (what, target), by_size in rows.items():
        cells = [sorted(times)[math.ceil(0.95 * len(times)) - 1] for times in by_size]
        missed.extend([what] * bool(target and max(cells) >= target))
        print(f"| {what} | {' | '.join(f'{cell:.0f}' for cell in cells)} | {target or ''} |")


def command(*arguments):
    return partial(subprocess.run, [*TILEHALL, *arguments], capture_output=True, check=True)


def peak_memory(process):
    """In MB, so far. None once it has ended."""
    found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return found and int(found[1]) // 1024


def show_memory(whose, peak, target):
    print(f"| Peak memory in MB, of {whose} | | {peak} | 1 | {target} |", flush=True)
    missed.extend([f"memory of {whose}"] * (peak >= target))
