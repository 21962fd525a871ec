"""A club of 100 members, after one year and after ten: python -m benchmarks.club

Each cell is processor time, so that a busy machine changes it little.
"""

import gc
import os
import random
import resource
import sys
import time
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.events import names
from benchmarks.timing import command, missed
from tests.support import Server
from tilehall.__main__ import SELDOM
from tilehall.club.actions.settings import founding
from tilehall.club.facts import Followed, Game, GamesSet, Joined, NightSet
from tilehall.event.results.highlights import Highlights
from tilehall.store.club_file import ClubFile
from tilehall.store.codes import new_code

YEARS, MEMBERS, NIGHTS_A_YEAR, PLAYERS, ROUNDS = (1, 10), 100, 50, 40, 3
OPENING, PAGE = 1000, 100  # ms
RUNS = 5
PAGES = (
    "members",
    "members/7",
    "table",
    "table?season=all",
    "nights",
    "nights/25",
    "records",
    "records?season=all",
    "publish",
    "history",
    "backups",
    "settings",
)


def a_club(folder, years, live):
    """If it is `live`, each game is an entry of its own, as when the club follows a night."""
    members = range(1, MEMBERS + 1)
    joined = [
        Joined(id, name, new_code(), child=id % 10 == 0)
        for id, name in enumerate(names(MEMBERS), 1)
    ]
    entries, last = [founding("Club"), joined], years * NIGHTS_A_YEAR
    for night in range(1, last + 1):
        day, here = date.today() - timedelta(weeks=last - night), random.sample(members, PLAYERS)
        games = []
        for round in range(ROUNDS):
            random.shuffle(here)
            games += (a_game((round, at), *here[at : at + 2]) for at in range(0, PLAYERS, 2))
        entries.append([NightSet(night, day)])
        if live:
            entries += (
                [Followed(night, at, time.time(), day), GamesSet(night, (game,))]
                for at, game in enumerate(games)
            )
        else:
            entries.append([GamesSet(night, tuple(games))])
    return ClubFile.create(folder / f"{years} {live}.tilehall", *entries)


def a_game(key, *members):
    scores = random.randint(200, 500), random.randint(200, 500)
    highlights = Highlights(1, "RETAINS", random.randint(60, 120)), Highlights()
    return Game(key, members, scores, None, highlights if random.random() < 0.3 else None)


def spent(clock, job, before=lambda: None, runs=RUNS):
    """The worst run, in ms."""

    def once():
        before()
        start = clock()
        job()
        return (clock() - start) * 1000

    return max(once() for _ in range(runs))


def children():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def commands(folder, file):
    path, site = file.path, folder / f"{file.path.stem} site"
    for name, *rest in (("table",), ("member", "7"), ("records", "--season", "all")):
        job = command("club", name, path, *rest)
        yield f"Command: club {name}", None, spent(children, job, runs=3)
    for what, *arguments in (
        ("print the season", "print", path, "season", folder / "season.pdf"),
        ("export xlsx", "export", path, "xlsx", path.with_suffix(".xlsx")),
        ("write the whole site", "export", path, "site", site),
    ):
        yield f"Command: {what}", None, spent(children, command("club", *arguments), runs=1)


def served(folder, file, years):
    with Server(folder / file.path.stem) as server, server.director() as desk:
        clock = partial(time.clock_gettime, ~server.process.pid << 3 | 2)  # Linux's, for a process
        reply = {}

        def post(address, **form):
            reply.update(desk.post(address, data=form).raise_for_status().json())

        def get(address):
            desk.get(address).raise_for_status()

        def open_a_copy():
            post("/open", path=copies.pop())
            get(reply["goto"])

        copies = [file.path.with_stem(f"{file.path.stem} {n}") for n in range(3)]
        for copy in copies:
            copy.write_bytes(file.path.read_bytes())
        yield "HTTP: open the club, until its page", OPENING, spent(clock, open_a_copy, runs=3)
        home = reply["goto"]

        def rename():
            post(f"{home}/members/{random.randint(1, MEMBERS)}/spell", name=names(1)[0], usual=True)

        yield "HTTP: rename a member", PAGE, spent(clock, rename)
        for page in PAGES:  # each after a change, so that nothing is simply remembered
            job = partial(get, f"{home}/{page}")
            yield f"HTTP: the {page} page", PAGE, spent(clock, job, rename)

        def table():
            get(f"{home}/table")

        def add_a_game(night):
            post(f"{home}/nights/{night}/game", name0=1, score0=400, name1=2, score1=300)

        def undo():
            post(reply["undo"])

        yield "HTTP: undo a change", PAGE, spent(clock, undo, rename)
        yield (
            "HTTP: the table, after an undo",
            PAGE,
            spent(clock, table, lambda: (rename(), undo())),
        )
        for which, night in (("latest", years * NIGHTS_A_YEAR), ("first", 1)):
            ms = spent(clock, table, partial(add_a_game, night))
            yield f"HTTP: the table, after a change to the {which} night", PAGE, ms


def every_size(folder):
    rows, columns = defaultdict(list), [(y, live) for live in (False, True) for y in YEARS]
    for years, live in columns:
        file = a_club(folder, years, live)
        for what, target, ms in (*served(folder, file, years), *commands(folder, file)):
            rows[what, target].append(ms)
    games = NIGHTS_A_YEAR * ROUNDS * PLAYERS // 2
    headings = (f"{y * games:,} {'live' if live else 'added'}" for y, live in columns)
    print(f"| Job, in ms | {' | '.join(headings)} | Target |\n|---|{'--:|' * (len(columns) + 1)}")
    for (what, target), cells in rows.items():
        missed.extend([f"a club, {what}"] * bool(target and max(cells) >= target))
        print(f"| {what} | {' | '.join(f'{ms:.0f}' for ms in cells)} | {target or ''} |")


if __name__ == "__main__":
    gc.set_threshold(*SELDOM)
    with TemporaryDirectory() as name:
        os.environ["TILEHALL_HOME"] = name
        every_size(Path(name))
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)
