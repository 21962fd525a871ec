"""The library day and checking records, through Python, the command line and the browser."""

import random
import subprocess
import time
from functools import partial
from string import ascii_lowercase

from benchmarks.timing import command, show, timed
from tests.plays import any_placement
from tests.support import TILEHALL, Server
from tilehall.actions import draws, events, players, results
from tilehall.formats import gcg
from tilehall.rules.board import Board
from tilehall.rules.record import Kind, Player, Record, Turn
from tilehall.rules.tiles import COUNTS
from tilehall.store.event_file import EventFile
from tilehall.tournament.slips import Slip
from tilehall.views.records import check
from tilehall.views.standings import standings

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


def names(size):
    def word():
        return "".join(random.choices(ascii_lowercase, k=random.randint(5, 9))).title()

    return [f"{word()} {word()}" for _ in range(size)]


def score():
    return str(random.randint(150, 500))


def in_round_two(folder, size):
    file = events.create(events.path_for(folder, "Event"), "library", "Benchmark")
    players.add(file, names(size), sure=True)
    draws.pair(file)
    with file.reading() as event:
        games = event.missing
    for game in games:
        results.enter(file, 1, game.players, Slip((score(), score())))
    draws.pair(file)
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
    show(f"Python, {size}: draw", [timed(lambda: draws.draw(file, True)) for _ in range(10)])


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
    for document in ("slips", "pairings", "standings", "scoresheets", "cards"):
        job = command("print", path, document, folder / "out.pdf", "--address", "192.0.2.7")
        target = 3000 if document == "slips" else None
        show(f"Command, {size}: print {document}", [timed(job) for _ in range(3)], target)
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
        board, placed = board.place(any_placement(board, "".join(bag[:7]), random))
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
