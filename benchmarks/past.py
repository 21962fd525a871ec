"""Adding a club's old spreadsheet, and following its events: python -m benchmarks.past

Each cell is processor time, so that a busy machine changes it little.
"""

import os
import random
import time
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.club import MEMBERS, children, spent
from benchmarks.events import names
from benchmarks.timing import command
from tests.day import Day
from tests.support import Server
from tilehall.club.actions import adding, arrivals, settings
from tilehall.club.actions.catching_up import catch_up
from tilehall.event.interchange.spreadsheets import write_csv, write_xlsx
from tilehall.web.desk.sheets.sheet_form import pieces

ROWS, GAMES_A_NIGHT = (3_000, 30_000), 60
HEADINGS = "Date", "Player", "Score", "Opponent", "Opponent score"

once = partial(spent, runs=1)


def a_sheet(size):
    members, rows = names(MEMBERS), [HEADINGS]
    for number in range(size):
        day = date.today() - timedelta(weeks=(size - number) // GAMES_A_NIGHT + 1)
        (a, b), scores = random.sample(members, 2), random.sample(range(200, 500), 2)
        rows.append((f"{day:%d/%m/%Y}", a, scores[0], b, scores[1]))
    return rows


def by_command(folder, rows):
    files = {"shorter.csv": write_csv(rows[:-GAMES_A_NIGHT]), "whole.csv": write_csv(rows)}
    for name, data in (files | {"whole.xlsx": write_xlsx({"Games": rows})}).items():
        (folder / name).write_bytes(data)
    club, other = (settings.create(folder / f"{n}.tilehall", "Club").path for n in "ab")
    for what, path, name in (
        ("add a workbook", other, "whole.xlsx"),
        ("add a CSV file", club, "shorter.csv"),
        ("add it again, a night longer", club, "whole.csv"),
    ):
        yield f"Command: {what}", once(children, command("club", "add", path, folder / name))


def served(folder, rows):
    club, data = settings.create(folder / "c.tilehall", "Club").path, write_csv(rows)
    with Server(folder) as server, server.director() as desk:
        clock = partial(time.clock_gettime, ~server.process.pid << 3 | 2)  # Linux's, for a process
        home = desk.post("/open", data={"path": club}).json()["goto"]
        form = {"files": "old.csv", "source": pieces(data)}
        for what, address in (("preview it", "past/preview"), ("add it", "past")):
            post = partial(desk.post, f"{home}/{address}", data=form)
            yield f"HTTP: {what}", once(clock, lambda post=post: post().raise_for_status())


def following(folder, events):
    club = settings.create(folder / "d.tilehall", "Club")
    days = [Day(folder / f"{n}.tilehall", ["Ann", "Bo"], format="club") for n in range(events)]
    for day in days:
        day.play("Ann 400 Bo 300")
    adding.add(club, [arrivals.our_event(day.file.path) for day in days])
    for day in days:
        os.utime(day.file.path, (0, 0))
    check = partial(catch_up, club)
    yield "Check a file for each night, if none has changed", spent(time.process_time, check, check)

    def correct():
        random.choice(days).result(f"Ann {random.randint(200, 500)} Bo 300")

    yield "Check them, and take in one correction", spent(time.process_time, check, correct)


def every_size(home):
    cells = defaultdict(list)
    for size in ROWS:
        (folder := home / str(size)).mkdir()
        rows, nights = a_sheet(size), size // GAMES_A_NIGHT
        for what, ms in (
            *by_command(folder, rows),
            *served(folder, rows),
            *following(folder, nights),
        ):
            cells[what].append(f"{ms:,.0f}")
    print(f"| Job, in ms | {' | '.join(f'{size:,} games' for size in ROWS)} |\n|---|--:|--:|")
    for what, row in cells.items():
        print(f"| {what} | {' | '.join(row)} |")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        os.environ["TILEHALL_HOME"] = name
        every_size(Path(name))
