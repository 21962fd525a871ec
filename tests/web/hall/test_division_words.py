"""No verdict comes from another division's dictionary."""

import pytest

from tests.day import Day
from tests.support import Server
from tilehall import Rules, WordList
from tilehall.cli import run
from tilehall.errors import Refusal
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.views.desk import hall_view
from tilehall.event.history.actions import undo
from tilehall.event.players.entrants import Newcomer
from tilehall.event.settings import actions as settings
from tilehall.event.settings.words import WordsChoice
from tilehall.play.game_registry import GameRegistry
from tilehall.printing.rule_sheet import rule_sheet
from tilehall.rules.game import Game
from tilehall.rules.sitting import Sitting
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import Setup

DIVISIONS = {"Ann": "A", "Bo": "A", "Cy": "B", "Di": "B", "Ed": "C", "Flo": "C"}


@pytest.fixture
def day(tmp_path):
    """Division A has the event's open list, B has a list of its own, and C has a book."""
    day = Day(tmp_path / "day.tilehall", [Newcomer(*e) for e in DIVISIONS.items()], format="club")
    settings.choose_words(day.file, WordsChoice("open"))
    settings.choose_words(day.file, WordsChoice("own", own=WordList.of("ZORP", "Made-up")), "B")
    settings.choose_words(day.file, WordsChoice("book", "The Big Book"), "C")
    day.pair()
    return day


def test_phones_and_the_station_go_by_the_division(day, home):
    hall_actions.invite(day.file, "station", "By the door")
    station = f"/station/{next(iter(day.event.hall.guests.values())).code}"
    with Server(home, "serve", day.file.path, "--hall") as server, server.phone() as phone:

        def ask(address, **more):
            challenge = {"words": "zorp", "token": f"{address[:12]}{more}"[-40:], **more}
            return phone.post(address, json=challenge).json()

        tables = (("Ann", "Bo"), ("Cy", "Di"), ("Ed", "Flo"))
        at_tables = [ask(f"/me/{day.code(a)}/1/{day[b]}/judge") for a, b in tables]
        at_station = [ask(station, division=name, table="3") for name in "ABC"]
        for replies in (at_tables, at_station):
            assert [each["good"] for each in replies] == [False, True, None]
            assert "Made-up" in replies[1]["source"] and "The Big Book" in replies[2]["source"]
        assert "choose yours" in ask(station)["error"]
        assert "another division" in ask(station, division="C", table="1")["error"]
    assert {call.book for call in hall_view(day.event).calls} == {"The Big Book"}


def test_a_game_on_screen_goes_by_its_division(day):
    game = Sitting(Game.start(["Cy", "Di"], day.event.rules))
    live = GameRegistry(EventCatalog()).create(
        day.file.path, Setup(1, (day["Cy"], day["Di"])), game
    )
    assert live.judge().accepts(["ZORP"]) and not live.judge().accepts(["CAT"])


def test_commands_ask_which_division(day, capsys):
    path = str(day.file.path)
    asked = (["--division", "A"], ["--division", "B"], ["--division", "C"], [])
    assert [run(["judge", "ZORP", "--words", path, *each]) for each in asked] == [1, 0, 2, 2]
    assert "Say which division" in capsys.readouterr().err
    for division in "BC":
        assert run(["words", path, "--use", "event", "--division", division]) == 0
    assert run(["judge", "ZORP", "--words", path]) == 1
    undo(day.file)
    assert run(["judge", "ZORP", "--words", path]) == 2


def test_the_rules_follow_every_divisions_words(day):
    said = str(rule_sheet(day.event))
    assert "In Division B, challenges are judged by Made-up" in said and "The Big Book" in said
    with pytest.raises(Refusal, match="not by the book"):
        settings.change_rules(day.file, Rules.preset("club", refuse_false_words=True))
