"""The desk and the hall's pages, in the last of 30 rounds."""

import random
import time
from collections import defaultdict
from functools import partial

from benchmarks.events import last_round, names, score
from benchmarks.timing import command, show_sizes, timed
from tests.support import Server
from tilehall.event.history import actions as history_actions
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.standings.views.table import standings
from tilehall.event.start import actions as start
from tilehall.store.event_file import EventFile

SIZES, RUNS = (30, 100, 1000), 20
PAGE = 100  # ms, for the 95th percentile
COMMAND = 1000
PRINTING = {"slips": 3000, "scorecards": 4000}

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


PAGES = (
    "players",
    "players/7",
    "rounds/30",
    "rounds/30/pairings",
    "standings",
    "standings?show=crosstable",
    "standings?show=chart",
    "standings?after=15",
    "prizes",
    "plan",
    "hall",
    "print",
    "rulings",
    "history",
    "backups",
    "settings",
)


def every_size(folder, browser):
    rows = defaultdict(list)
    for size in SIZES:
        jobs = python(folder, size), command_line(folder, size), served(folder, size, browser)
        for what, times, target in (row for job in jobs for row in job):
            rows[what, target].append(times)
    show_sizes(SIZES, rows)


def repeat(job, before=lambda: None, runs=RUNS):
    return [(before(), timed(job))[1] for _ in range(runs)]


def python(folder, size):
    file, games = last_round(folder, size)

    def rank(file):
        with file.reading() as event:
            standings(event, cards=False)

    def enter():
        results.enter(file, 30, random.choice(games).players, Slip((score(), score())), sure=True)

    yield "Python: open and rank", repeat(lambda: rank(EventFile(file.path)), runs=5), 1000
    yield "Python: save a result", repeat(enter), PAGE
    yield "Python: rank after it", repeat(partial(rank, file), enter), PAGE
    yield "Python: undo it", repeat(partial(history_actions.undo, file), enter), PAGE


def command_line(folder, size):
    file, games = last_round(folder, size)
    (roster := folder / "roster.txt").write_text("\n".join(names(size)))
    new = [start.path_for(folder, f"New {n}") for n in range(3)]
    yield "Command: new", [timed(command("new", path)) for path in new], 300
    yield "Command: add everyone", [timed(command("add", path, roster)) for path in new], COMMAND
    rows = [[str(game.players[0]), score(), str(game.players[1]), score()] for game in games]
    times = [timed(command("result", file.path, *row)) for row in rows[:3]]
    yield "Command: result", times, COMMAND
    keep_site = command("site", file.path, folder / f"{size} live")
    yield "Command: start a site", [timed(keep_site)], None
    times = [timed(command("result", file.path, *row)) for row in rows[3:6]]
    yield "Command: result, and write the site again", times, None
    command("site", file.path, "--stop")()
    (table := folder / "results.csv").write_text("".join(f"{','.join(row)}\n" for row in rows))
    yield (
        "Command: all of a round's results",
        [timed(command("result", file.path, "--file", table))],
        COMMAND,
    )
    for name in ("standings", "prizes", "history", "undo"):
        yield (
            f"Command: {name}",
            repeat(command(name, file.path), runs=3 - 2 * (name == "undo")),
            COMMAND,
        )
    for name, *rest in (("standings", "--json"), ("standings", "--after", "15")):
        yield f"Command: {name} {' '.join(rest)}", [timed(command(name, file.path, *rest))], COMMAND
    unpaired, _ = last_round(folder, size)
    history_actions.undo(unpaired)
    (late := folder / "late.txt").write_text(names(1)[0])
    for what, name, *rest in (
        ("add one", "add", late),
        ("withdraw", "withdraw", "7"),
        ("byes", "byes", "8", "30"),
        ("pair round 30", "pair"),
    ):
        yield f"Command: {what}", [timed(command(name, unpaired.path, *rest))], COMMAND
    for kind in ("csv", "xlsx", "site", "tsh", "tou"):
        job = command("export", file.path, kind, folder / f"{size}.{kind}", "--overwrite")
        yield f"Command: export {kind}", [timed(job)], COMMAND
    for kind in ("tsh", "tou"):
        job = command("import", folder / f"{size}.{kind}", start.path_for(folder, "Imported"))
        yield f"Command: import {kind}", [timed(job)], None
    for document in ("slips", "pairings", "standings", "scoresheets", "cards", "scorecards"):
        job = command("print", file.path, document, folder / "out.pdf", "--address", "192.0.2.7")
        yield f"Command: print {document}", [timed(job)], PRINTING.get(document)


def served(folder, size, browser):
    file, games = last_round(folder, size)
    with file.reading() as event:
        codes = {id: each[0] for id, each in event.hall.codes.items()}
    start = time.perf_counter()
    with Server(folder, "serve", file.path, "--hall") as server, server.director() as desk:
        yield "HTTP: from launch to the round's page", [(time.perf_counter() - start) * 1000], None
        home = desk.landing.removesuffix("/rounds/30")
        hall, latest = home.replace("events", "hall"), {}

        def post(address, **form):
            latest.update(desk.post(address, data=form).raise_for_status().json())

        def save():
            form = {"table": random.choice(games[-4:]).table, "score0": score(), "score1": score()}
            post(f"{home}/rounds/30/result", sure=True, **form)

        def slip():
            me, other = random.choice(games[:3]).players
            form = {"score0": score(), "score1": score(), "token": random.random()}
            post(f"/me/{codes[me]}/30/{other}/slip", **form)

        leaving = list(range(8, 8 + RUNS))
        actions = {
            "save a result": save,
            "send a slip": slip,
            "rename a player": lambda: post(f"{home}/players/7", name=names(1)[0], rating=900),
            "add a player": lambda: post(f"{home}/players", name=names(1)[0]),
            "make a ruling": lambda: post(f"{home}/rulings", player=7, kind="penalty", points=5),
            "withdraw a player": lambda: post(f"{home}/players/{leaving.pop()}/withdraw"),
            "press the timer": lambda: post(f"{home}/rounds/30/timer", button="more"),
            "find a table by name": lambda: post(f"{home}/rounds/30/preview", table="ab"),
        }
        for name, action in actions.items():
            yield f"HTTP: {name}", repeat(action), PAGE
        yield "HTTP: undo a result", repeat(lambda: post(latest["undo"]), save), PAGE
        post(f"{home}/site", folder=folder / f"{size} served")
        times = repeat(save, lambda: time.sleep(0.05), runs=4 * RUNS)
        yield "HTTP: save a result, while a site is kept up to date", times, PAGE
        post(f"{home}/site/stop")

        def get(address):
            return lambda: desk.get(address).raise_for_status()

        # A result or a change of name comes before each, so that nothing is simply remembered.
        pages = {f"the {page} page": f"{home}/{page}" for page in PAGES}
        pages |= {"the start page": "/", "a player's phone": f"/me/{codes[7]}"}
        pages |= {"the hall's list": f"{hall}?show=standings", "the wall": f"{hall}/wall"}
        for name, address in pages.items():
            changes = [actions["rename a player"], save, save, save] * RUNS
            yield f"HTTP: {name}", repeat(get(address), lambda c=changes: c.pop()()), PAGE
        yield "HTTP: try all three exports", repeat(get(f"{home}/export"), save, 5), None

        def open_another():
            post("/open", path=copies.pop())
            get(latest["goto"])()

        copies = [last_round(folder, size)[0].path for _ in range(3)]
        yield "HTTP: open an event, until its page", repeat(open_another, runs=3), 1000
        library, _ = last_round(folder, size, "library")
        post("/open", path=library.path)
        yield "HTTP: standings by total points", repeat(get(f"{latest['goto']}/standings")), PAGE
        yield from in_the_browser(server, home, games[3:-4][:96], browser)


def in_the_browser(server, home, games, browser):
    page = browser.new_page()
    page.goto(server.link)
    page.get_by_label("Table or name").focus()
    times = []
    for game in games[:RUNS]:
        page.keyboard.type(f"{game.table}\n{score()}\n{score()}", delay=40)
        times.append(page.evaluate(SAVE_IN_PAGE, game.table))
    yield "Browser: Enter until saved", [saved for saved, _ in times], 50
    yield "Browser: Enter until listed", [listed for _, listed in times], PAGE
    for name in ("players", "rounds/30", "standings", "standings?show=crosstable"):
        load = partial(page.goto, f"{server.origin}{home}/{name}")
        yield f"Browser: load the {name} page", repeat(load, runs=10), None
    page.close()
