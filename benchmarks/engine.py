"""The move engine, the computer opponent and review."""

import os
import random
import subprocess
import time
from functools import partial

from benchmarks.timing import command, peak_memory, show, show_memory, timed
from tests.engine.positions import as_cgp, midgame, played
from tests.support import TILEHALL, Server
from tilehall import Engine, Game, Rules, WordList, review_gcg, write_gcg
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.rules.turn_lines import new_squares
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup
from tilehall.words.dictionary import OPEN_LIST


def seed():
    return random.getrandbits(60)


def plays(folder):
    engine = Engine()
    positions = [midgame(engine, seed()) for _ in range(1000)]

    def each(job, cases):
        def run_all():
            for case in cases:
                job(*case)

        job(*cases[0])
        return [timed(run_all) for _ in range(3)]

    show("Python: all plays of 1,000 positions", each(engine.plays, positions))
    spelled = each(lambda *position: list(engine.plays(*position)), positions)
    show("Python: the same, and read every play", spelled)
    show("Python: the best play of each", each(engine.best, positions))
    (path := folder / "positions.cgp").write_text("".join(f"{as_cgp(*p)}\n" for p in positions))
    job = command("moves", path, "--summary")
    show("Command: count the plays of 1,000 positions", [timed(job) for _ in range(3)])
    for workers in "12":
        job = command("selfplay", "--games", "5000", "--workers", workers, "--seed", str(seed()))
        show(f"Command: 5,000 games of self-play, workers: {workers}", [timed(job)])

    words, times = WordList.bundled().text.split(), []
    for _ in range(3):
        (path := folder / "new.txt").write_bytes(b"\n".join(random.sample(words, 270_000)))
        times.append(timed(command("selfplay", "--games", "1", "--words", path)))
    show("Command: prepare a new list of 270,000 words", times, 10_000)
    environment = os.environ | {"TILEHALL_CACHE": str(folder / "no cache")}
    for when in ("the first time ever, which compiles", "after that"):
        start, peak = time.perf_counter(), 0
        with subprocess.Popen(
            [*TILEHALL, "selfplay"], env=environment, stdout=subprocess.PIPE
        ) as job:
            while (so_far := peak_memory(job)) is not None:
                peak = so_far
                time.sleep(0.01)
        show(f"Command: 1,000 games, {when}", [(time.perf_counter() - start) * 1000])
        show_memory("that command", peak, 300)


def reviews(folder, browser):
    engine = Engine()
    games = [played(engine, seed(), lambda _: False) for _ in range(20)]
    paths = [folder / f"{number}.gcg" for number in range(len(games))]
    for game, path in zip(games, paths, strict=True):
        write_gcg(game, path)
    review_gcg(paths[0], effort=1)
    quick = [timed(partial(review_gcg, path, effort=0)) for path in paths]
    show("Python: review a whole game, the quick answer", quick, 1000)
    usual = [timed(partial(review_gcg, path)) for path in paths[:5]]
    show("Python: the same, with the usual effort", usual)
    show("Command: review, from launch", [timed(command("review", path)) for path in paths[:5]])
    with Server(folder) as server:
        page, times = browser.new_page(), []

        def open_record(path):
            page.locator('form[action="/records"] input').set_input_files(path)
            page.get_by_text("Points given up").wait_for()

        for path in paths:
            page.goto(server.link)
            times.append(timed(partial(open_record, path)))
        page.locator("#turns li").nth(6).click()
        with server.director() as desk:
            desk_times = []
            while page.locator("#progress").inner_text() and len(desk_times) < 300:
                desk_times.append(timed(partial(desk.get, "/judge")))
                time.sleep(0.02)
        page.close()
        peak = peak_memory(server.process)
    show("Browser: the first review after launch", times[:1])
    show("Browser: choose a record, until its quick answer", times[1:], 1000)
    show("HTTP: a page of the desk while a review deepens", desk_times, 100)
    show_memory("that server", peak, 300)


def against_the_expert(folder):
    registry, engine, replies, desk_times = GameRegistry(EventCatalog()), Engine(), [], []
    setup = Setup(dictionary=OPEN_LIST, computer=1, level="expert")
    starts = [Game.start("AB", Rules.preset("club"), first=0) for _ in range(3)]
    games = [registry.create(registry.friendly_file(), setup, Sitting(each)) for each in starts]
    with Server(folder) as server, server.director() as desk:

        def wait_for_my_turn(live):
            while not (live.sitting.game.over or (live.running and live.sitting.game.turn == 0)):
                desk_times.append(timed(partial(desk.get, "/judge")))
                time.sleep(0.02)
                live.reload()

        def move(live, kind, **details):
            address = f"/play/{live.shared_code}/move"
            desk.post(address, json={"kind": kind, **details}).raise_for_status()
            live.reload()

        for live in games:
            move(live, "ready")
            wait_for_my_turn(live)
            while not (game := live.sitting.game).over:
                play = engine.best(game.board, game.racks[0], game.bag_size).play
                if play and not (game.window and game.window.last):
                    letters = play.word.replace(".", "")
                    move(live, "play", tiles=dict(zip(new_squares(play), letters, strict=True)))
                else:
                    move(live, "pass")
                replies.append(timed(partial(wait_for_my_turn, live)))
            desk.get(f"/play/{live.shared_code}/review?analysis").raise_for_status()
        peak = peak_memory(server.process)
    show("HTTP: the expert's reply", replies, 2000)
    show("HTTP: a page of the desk meanwhile", desk_times, 100)
    show_memory("that server", peak, 300)
