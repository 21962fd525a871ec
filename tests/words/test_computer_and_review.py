"""The computer and the review go by the whole open list, newer words included."""

from typing import get_args

import pytest

from tests.plays import stacked
from tilehall import Game, Rules, WordList, review_gcg
from tilehall.analysis.opponent import vocabulary
from tilehall.engine.search import Engine
from tilehall.play import computer_moves
from tilehall.rules.board import Board
from tilehall.rules.sitting import Level
from tilehall.words.dictionary import OPEN_LIST
from tilehall.words.judge import ListJudge

OPEN = WordList.bundled()


@pytest.mark.parametrize("level", get_args(Level))
def test_no_level_challenges_a_newer_word(level, monkeypatch):
    monkeypatch.setattr(computer_moves, "_time_for_a_move", lambda game: 0)
    game = Game.start("AB", Rules.preset("club"), tiles=stacked("OKZENDXRAINEDO"))
    judge, engine = ListJudge(OPEN_LIST, OPEN), Engine(vocabulary(OPEN, level))
    assert computer_moves._move(game.play("8H OK"), judge, engine, level)[0] == "play"
    assert computer_moves._move(game.play("8H KZ"), judge, engine, level)[0] == "challenge"


def test_the_engine_finds_newer_words():
    assert "ZEN" in {each.play.word for each in Engine().plays(Board(), "ZEN") if each.play}


def test_a_review_calls_no_newer_word_false(tmp_path):
    record = b"#player1 a Ann\n#player2 b Bo\n>a: OK 8H OK +12 12\n>b: EWX 9H WX +0 0\n"
    (path := tmp_path / "game.gcg").write_bytes(record)
    assert [turn["false_words"] for turn in review_gcg(path)["turns"]] == [[], ["WX", "KX"]]
