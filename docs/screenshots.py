"""Retakes the pictures in the docs: python -m docs.screenshots"""

import os
from base64 import b64encode
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.browser.player import Player
from tests.engine.positions import played
from tests.plays import stacked
from tests.simulation import Simulation
from tests.support import Server, chromium
from tilehall import Engine, Game, Rules, WordList, write_gcg
from tilehall.event.interchange.actions import importing
from tilehall.event.pairing import actions as pairing
from tilehall.event.playoffs.actions import plan_playoff
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.settings import actions as settings_actions
from tilehall.event.start.actions import NAMES
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.store.event_catalog import EventCatalog, slug
from tilehall.store.event_file import EventFile
from tilehall.store.games import Setup
from tilehall.words.dictionary import OPEN_LIST

IMAGES = Path(__file__).with_name("images")


def game_under_way():
    tiles = stacked("JUMPSET" + "AINTEDO" + "AZRHC" + "QUI?LY" + "BOXERS" + "NGAV")
    game = Game.start(["Anna Gram", "Rex Rack"], Rules.preset("club"), tiles=tiles)
    for turn, play in enumerate(["8D JUMPS", "G8 PAINTED", "12C CHART"], 1):
        game = game.play(play, at=turn * 47).accept()
    room, sitting = GameRegistry(EventCatalog()), Sitting(game, ready=frozenset({0, 1}))
    return room.create(room.friendly_file(), Setup(dictionary=OPEN_LIST), sitting).codes[1,]


def phones(browser, origin, file):
    settings_actions.change_rules(file, Rules.preset("club"))
    with file.reading() as event:
        me, opponent = event.rounds.missing[0].players
        home = f"{origin}/me/{event.hall.codes[me][0]}"
    page, shots = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.goto(home)
    shots.append(page.screenshot())
    page.goto(f"{home}/2/{opponent}/clock")
    page.click('[data-side="1"]')
    shots.append(page.screenshot())
    page.goto(f"{home}/2/{opponent}/sheet")
    page.get_by_text("Lay the word").click()
    page.get_by_label("Starts at").fill("8D")
    page.get_by_label("The whole word").fill("JUMPS")
    page.get_by_text("It scores").wait_for()
    shots.append(page.screenshot())
    row = browser.new_page(viewport={"width": 1150, "height": 720})
    images = "".join(f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
    row.set_content(f'<body style="display:flex;gap:26px;margin:10px;background:#999">{images}')
    row.screenshot(path=IMAGES / "phones.png")


def review(page, server, path):
    """A game between two who know only everyday words."""
    game = played(Engine(WordList.common()), 3, lambda _: False).renamed(("Anna Gram", "Rex Rack"))
    write_gcg(game, path)
    page.goto(server.origin)
    page.locator('form[action="/records"] input').set_input_files(path)
    page.locator("#turns li", has_text="missed bingo").last.click(timeout=120_000)
    for state in ("visible", "hidden"):
        page.get_by_text("Looking deeper").wait_for(state=state, timeout=120_000)
    page.locator("#options button").first.click()
    page.screenshot(path=IMAGES / "review.png")


def chances(page, server, home):
    """The last round of a club event, with its tables out."""
    simulation = Simulation(16, 7, Random(5), [*NAMES, "Al Tiles", "Cass Word"], steps=())
    for _ in range(6):
        simulation.play_round()
    simulation.release()
    path = importing.save(simulation.event, Path(home, "Open.tilehall")).path
    page.goto(f"{server.origin}/events/{slug(path)}/chances")
    page.screenshot(path=IMAGES / "chances.png")


def bracket(page, server, file):
    """The wall, in the middle of the final."""
    plan_playoff(file, top=8, best_of=3)
    chance = Random(2)
    while True:
        pairing.pair(file)
        with file.reading() as event:
            games, final = event.rounds.missing, event.playoffs.bracket("A").final
        if len(final.games) == 2:
            break
        for game in games:
            scores = tuple(str(chance.randint(330, 490)) for _ in game.players)
            results.enter(file, None, game.players, Slip(scores))
    page.goto(f"{server.origin}/hall/{slug(file.path)}/wall")
    page.get_by_role("button", name="Next page").click()
    page.screenshot(path=IMAGES / "bracket.png")


def member(page, server):
    page.goto(server.origin)
    page.get_by_role("link", name="Demo Scrabble Club").click()
    page.get_by_role("link", name="Anna Gram").click()
    page.locator(".rating-chart").wait_for()
    page.screenshot(path=IMAGES / "member.png")


with TemporaryDirectory() as home, chromium() as browser:
    os.environ["TILEHALL_HOME"] = home
    code = game_under_way()
    with Server(home, "demo") as server:
        page = browser.new_page(viewport={"width": 1180, "height": 800})
        page.goto(server.link)
        page.get_by_label("Table or name").focus()
        page.keyboard.type("1\n280+42\n305")
        page.locator("#sums:not(:empty)").wait_for()
        page.screenshot(path=IMAGES / "results.png")
        page.get_by_role("link", name="Standings").click()
        page.locator(".standings").wait_for()
        page.screenshot(path=IMAGES / "standings.png")
        page.goto(f"{server.origin}/play/{code}")
        Player(page).lay("10E QU.Lt")
        page.get_by_text("Play for").wait_for()
        page.screenshot(path=IMAGES / "game.png")
        review(page, server, Path(home, "game.gcg"))
        simulation = Simulation(16, 7, Random(3), names=[*NAMES, "Al Tiles", "Cass Word"])
        for _ in range(7):
            simulation.play_round()
        path = importing.save(simulation.event, Path(home, "Club.tilehall")).path
        page.goto(f"{server.origin}/events/{slug(path)}/standings?show=chart")
        page.screenshot(path=IMAGES / "chart.png")
        chances(page, server, home)
        member(page, server)
        bracket(page, server, EventFile(path))
        phones(browser, server.origin, EventFile(next(Path(home).glob("Demo*.tilehall"))))
