"""Times the library day through Python, the command line and the browser.

python -m benchmarks.desk [FOLDER OF GCG RECORDS]

Players and scores are drawn afresh on each run. Exits with 1 if a target is missed.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from tests.support import TILEHALL, Server, chromium
from tilehall.actions import events, players, results, rounds
from tilehall.formats import gcg
from tilehall.rules.board import Board
from tilehall.rules.errors import RuleError
from tilehall.rules.play import Play
from tilehall.rules.record import Kind, Player, Record, Turn
from tilehall.rules.squares import SIZE, Square
from tilehall.rules.tiles import COUNTS
from tilehall.store.event_file import EventFile
from tilehall.tournament.slips import Slip
from tilehall.views.records import check
from tilehall.views.standings import standings

SIZES = (13, 1000)
missed = []

# From the Enter that saves a result until the page says so, and until its table shows it.
SAVE_IN_PAGE = """(table) => new Promise((done) => {
  const start = performance.now(), toast = document.getElementById("toast");
  let saved;
  toast.replaceChildren();
  new MutationObserver((_, observer) => {
    saved ??= toast.firstChild && performance.now() - start;
    if (!document.querySelector(`#table-${table} .spent`)) return;
    observer.disconnect();
    done([saved ?? performance.now() - start, performance.now() - start]);
  }).observe(document.body, { subtree: true, childList: true });
  document.getElementById("result").requestSubmit();
})"""


def timed(job):
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def show(what, times, target=None):
    worst = max(times)
    if target and worst >= target:
        missed.append(what)
    row = (what, f"{statistics.median(times):.1f}", f"{worst:.1f}", len(times), target or "")
    print("| {} | {} | {} | {} | {} |".format(*row), flush=True)


def command(*arguments):
    return partial(subprocess.run, [*TILEHALL, *arguments], capture_output=True, check=True)


def names(size):
    def word():
        return "".join(random.choices(ascii_lowercase, k=random.randint(5, 9))).title()

    return [f"{word()} {word()}" for _ in range(size)]


def score():
    return str(random.randint(150, 500))


def in_round_two(folder, size):
    file = events.create(events.path_for(folder, "Event"), "library", "Benchmark")
    players.add(file, names(size), sure=True)
    rounds.pair(file)
    with file.reading() as event:
        games = event.missing
    for game in games:
        results.enter(file, 1, game.players, Slip((score(), score())))
    rounds.pair(file)
    with file.reading() as event:
        return file, event.missing


def python(folder, size):
    file, games = in_round_two(folder, size)

    def rank(file):
        with file.reading() as event:
            standings(event)

    def enter(game):
        results.enter(file, 2, game.players, Slip((score(), score())))

    show(f"Python, {size}: save a result", [timed(partial(enter, game)) for game in games])
    show(f"Python, {size}: undo", [timed(lambda: events.undo(file)) for _ in range(5)])
    reopen = [timed(lambda: rank(EventFile(file.path))) for _ in range(10)]
    show(f"Python, {size}: open and rank", reopen)
    events.replan(file, rounds=3)
    show(f"Python, {size}: draw", [timed(lambda: rounds.draw(file, True)) for _ in range(10)])


def command_line(folder, size):
    times = {}
    for _ in range(5):
        (roster := folder / "roster.txt").write_text("\n".join(names(size)))
        path = events.path_for(folder, "Event")

        def run(name, *arguments, path=path):
            times.setdefault(name, []).append(timed(command(name, path, *arguments)))

        run("new", "--rounds", "1")
        run("add", roster)
        run("pair")
        with EventFile(path).reading() as event:
            rows = [[str(id) for id in game.players] for game in event.missing]
        run("result", rows[0][0], score(), rows[0][1], score())
        run("undo")
        (table := folder / "results.csv").write_text(
            "".join(f"{a},{score()},{b},{score()}\n" for a, b in rows)
        )
        run("result", "--file", table)
        for name in ("standings", "prizes", "history"):
            run(name)
        run("export", "xlsx", folder / "out.xlsx")
    for name, each in times.items():
        show(f"Command, {size}: {name}", each, 300 if size < 100 else None)


def launch(folder):
    times = []
    for _ in range(10):
        start = time.perf_counter()
        with Server(folder / "empty") as server, server.director():
            times.append((time.perf_counter() - start) * 1000)
    show("Launch until the start page is served", times, 1500)


def desk(folder, size, browser):
    file, games = in_round_two(folder, size)
    half = len(games) // 2
    with Server(folder, "serve", file.path) as server, server.director() as client:
        home = client.landing.removesuffix("/rounds/2")

        def save(game):
            form = {"table": game.table, "score0": score(), "score1": score()}
            assert client.post(f"{home}/rounds/2/result", data=form).json()["undo"]

        show(f"HTTP, {size}: save a result", [timed(partial(save, g)) for g in games[:half]], 50)
        for address in ("players", "rounds/2", "standings", "prizes", "history"):
            times = [timed(partial(client.get, f"{home}/{address}")) for _ in range(20)]
            show(f"HTTP, {size}: {address} page", times)

        page = browser.new_page()
        page.goto(server.link)
        page.get_by_label("Table or name").focus()
        times = []
        for game in games[half : half + 40]:
            page.keyboard.type(f"{game.table}\n{score()}\n{score()}", delay=40)
            times.append(page.evaluate(SAVE_IN_PAGE, game.table))
        page.close()
        show(f"Browser, {size}: Enter until saved", [saved for saved, _ in times], 50)
        show(f"Browser, {size}: Enter until listed", [listed for _, listed in times])


def made_up_record():
    """Legal placements of nonsense, until the bag is nearly empty."""
    bag = [tile for tile in COUNTS.elements() if tile != "?"]
    random.shuffle(bag)
    board, totals, turns = Board(), [0, 0], []
    while len(bag) > 7:
        start = Square(random.randrange(SIZE), random.randrange(SIZE))
        tiles = "".join(bag[: random.randint(2, 6)])
        try:
            board, placed = board.place(Play(start, random.random() < 0.5, tiles))
        except RuleError:
            continue
        side = len(turns) % 2
        totals[side] += placed.score
        turns.append(
            Turn(Kind.PLAY, side, "".join(bag[:7]), placed.score, totals[side], placed.play)
        )
        for tile in placed.tiles:
            bag.remove(tile)
    return gcg.write(Record((Player("a", "Ann"), Player("b", "Bo")), tuple(turns)))


def records(folder, given):
    texts = [path.read_bytes() for path in given.glob("*.gcg")] if given else []
    texts = texts or [made_up_record() for _ in range(200)]
    paths = [f"{n}.gcg" for n in range(2000)]
    for n, path in enumerate(paths):
        (folder / path).write_bytes(texts[n % len(texts)])

    def in_python():
        for path in paths:
            check((folder / path).read_bytes())

    def as_command():
        done = subprocess.run(
            [*TILEHALL, "check", "--json", *paths], capture_output=True, cwd=folder
        )
        assert done.stdout.count(b"\n") == len(paths)

    show("Python: check 2,000 records", [timed(in_python) for _ in range(3)])
    show("Command: check 2,000 records", [timed(as_command) for _ in range(3)], 4000)


def main():
    print("| Job, and number of players | Median, ms | Worst, ms | Runs | Target, ms |")
    print("|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as name, chromium() as browser:
        os.environ["TILEHALL_HOME"] = name
        folder = Path(name)
        launch(folder)
        records(folder, Path(sys.argv[1]) if sys.argv[1:] else None)
        for size in SIZES:
            python(folder, size)
            command_line(folder, size)
            desk(folder, size, browser)
    return f"Missed: {'; '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
