"""Fair play, and the review of many games at the desk."""

import re

from tests.day import Day
from tests.support import Server
from tilehall import Game, Rules
from tilehall.event.history.actions import undo
from tilehall.event.night import actions as night
from tilehall.event.results.actions import enter_record
from tilehall.notation import gcg
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup
from tilehall.words.dictionary import OPEN_LIST

RECORD = b"#player1 a Ann Kowalski\n#player2 b Bo Okonjo\n>a: AEINRST 8G AT +4 4\n"


def finished_friendly_game():
    registry = GameRegistry(EventCatalog())
    game = Game.start("AB", Rules.preset("home"), tiles="JUMPSETRAINEDO" + "E" * 9)
    sitting = Sitting(game.play("8D JUMPS").accept().resign(1))
    live = registry.create(registry.friendly_file(), Setup(dictionary=OPEN_LIST), sitting)
    return f"/play/{live.codes[(0,)]}/review"


def reviewed(desk, address):
    """Ask for thought as the page does, and return the rows of the summary."""
    page = desk.get(address).text
    total = int(re.search(r'data-total="(\d+)"', page)[1])
    while desk.post(address).json()["done"] < total:
        pass
    page = desk.get(address).text
    rows = re.findall(r'<th scope="row" class="nowrap">(.*?)</th>(.*?)</tr>', page)
    return page, {name: list(map(int, re.findall(r"\d+", cells))) for name, cells in rows}


def test_the_hall_gets_no_analysis_while_a_table_is_playing(home, day, tmp_path):
    address, rounds = finished_friendly_game(), day("Ann Bo")
    tonight = Day(tmp_path / "night.tilehall", ["Cy", "Di"], None, format="night")
    server = Server(home, "serve", rounds.file.path, "--hall")
    with server, server.director() as desk, server.phone() as phone:
        desk.post("/open", data={"path": str(tonight.file.path)})  # but not to the hall

        def is_open():
            asked = ("", "&step=0&play=8D+JUMP")
            answers = [phone.get(f"{address}?analysis{each}").json() for each in asked]
            assert "JUMPS" in phone.get(address).text  # the moves alone may be seen
            assert desk.get(f"{address}?analysis").json()["turns"]
            (keys,) = {"turns" in each or tuple(each) for each in answers}
            return {True: True, ("closed",): False}[keys]

        def tried(tiles):
            return desk.get(address, params={"analysis": "", "step": 0, "tiles": tiles}).json()

        assert tried('{"112": "U", "113": "P"}')["tried"]["made"]["text"] == "8H UP"
        assert "off the board" in tried('{"-1": "U"}')["refused"]
        assert "not a turn or a play" in tried("[" * 5000)["error"]
        assert is_open()
        rounds.pair("Ann Bo")
        assert not is_open()
        rounds.result("Ann 300 Bo 200")
        night.seat(tonight.file)
        assert not is_open()
        tonight.result("Cy 300 Di 200")
        assert is_open()
        undo(rounds.file)
        assert not is_open()


def test_the_desk_sums_up_an_event_or_many_files(home, day):
    day = day(["Ann Kowalski", "Bo Okonjo"], format="school")
    day.pair("Ann Bo")
    with Server(home) as server, server.director() as desk:
        event = desk.post("/open", data={"path": str(day.file.path)}).json()["goto"]
        assert "Review the games" not in desk.get(f"{event}/standings").text
        enter_record(day.file, 1, gcg.read(RECORD), day["Ann"])
        day.result("Bo 9 Ann 4")
        assert "Review the games" in desk.get(f"{event}/standings").text
        page, rows = reviewed(desk, f"{event}/review")
        assert rows == {"Ann K.": [1, 1, 0, 1, 0, 0, 1], "Bo O.": [1, 0, 0, 0, 0, 0, 0]}
        assert "Kowalski" not in page
        undo(day.file), undo(day.file)
        assert "No game has a record" in desk.get(f"{event}/review").text

        files = {"a.gcg": RECORD, "<b>.gcg": b"Dear Ann,", "c.gcg": RECORD + b"#note again"}
        chosen = desk.post("/records", files=[("file", each) for each in files.items()])
        page, rows = reviewed(desk, address := chosen.json()["goto"])
        assert rows["Ann Kowalski"][:4] == [2, 2, 0, 2]
        assert "&lt;b&gt;.gcg.</b> Line 1" in page
        assert [n for n in range(5) if desk.get(f"{address}/{n}").is_success] == [2, 3]
        too_many = desk.post("/records", files=[("file", ("a.gcg", b""))] * 501)
        assert "at most 500" in too_many.json()["error"]
