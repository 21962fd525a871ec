"""Retakes the pictures in the docs: python -m docs.screenshots"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.player import Player
from tests.plays import stacked
from tests.support import Server, chromium
from tilehall import Game, Rules
from tilehall.actions.room import Room
from tilehall.rules.sitting import Sitting
from tilehall.store.games import Setup
from tilehall.store.shelf import Shelf
from tilehall.words.dictionary import OPEN_LIST

IMAGES = Path(__file__).with_name("images")


def game_under_way():
    tiles = stacked("JUMPSET" + "AINTEDO" + "AZRHC" + "QUI?LY" + "BOXERS" + "NGAV")
    game = Game.start(["Anna Gram", "Rex Rack"], Rules.preset("club"), tiles=tiles)
    for turn, play in enumerate(["8D JUMPS", "G8 PAINTED", "12C CHART"], 1):
        game = game.play(play, at=turn * 47).accept()
    room, sitting = Room(Shelf()), Sitting(game, ready=frozenset({0, 1}))
    return room.create(room.friendly_file(), Setup(dictionary=OPEN_LIST), sitting).codes[1,]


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
