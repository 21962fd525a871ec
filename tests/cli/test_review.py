"""The review of a record, a folder or an event, by command."""

from pathlib import Path

import pytest

from tests.engine.positions import played
from tests.support import SAMPLES
from tilehall import Engine, write_gcg
from tilehall.event.erasing.actions import erase
from tilehall.event.history.actions import undo
from tilehall.event.results.actions import enter_record
from tilehall.notation import gcg

GAME = """#player1 a Ann
#player2 b Bo
>a: AEINRST 8G AT +4 4
>b: JQUVWZE 9H ZV +26 26
>a: EINRS 7H IS +7 11
>b: JQUWEEL -JQUW +0 26
"""


def test_review_names_missed_bingos_false_words_and_points_given_up(tilehall):
    Path("g.gcg").write_text(GAME)
    first, false, partial, exchange = tilehall("review g.gcg --json")["turns"]
    assert first["missed_bingo"]["score"] == first["best"][0]["score"] == 66
    assert 10 < first["given_up"] < 62
    assert false["false_words"] == ["ZV", "TZ"]
    assert (partial["best"], partial["given_up"]) == ([], None)
    assert exchange["given_up"] > 0
    assert "Missed a bingo" in tilehall("review g.gcg")
    assert "Points given up" in tilehall(f"review {SAMPLES / 'short-game.gcg'}")


def test_a_play_that_came_off_costs_what_a_pass_does(tilehall):
    def reviewed(*lines):
        Path("g.gcg").write_text("\n".join(["#player1 a Ann", "#player2 b Bo", *lines]))
        return tilehall("review g.gcg --json")["turns"][0]

    off = reviewed(">a: AEEGTTV 8D GAVETTE +76 76", ">a: AEEGTTV -- -76 0")
    assert off["given_up"] == reviewed(">a: AEEGTTV - +0 0")["given_up"] > 15
    assert off["remarks"] == ["Challenged off."]
    assert reviewed(">a: ??????? - +0 0")["best"] == []


def test_a_records_own_list_is_used_if_given_and_otherwise_no_word_is_false(tilehall):
    Path("g.gcg").write_text(f"#lexicon Tiny24\n{GAME}")
    Path("tiny-2024.txt").write_text("AT\nIS\nZV\nRETAINS\n")
    Path("other.txt").write_text("AT\nIS\n")
    other = tilehall("review g.gcg --effort 0 --json")
    assert other["list_stands_in"] and not any(turn["false_words"] for turn in other["turns"])
    assert '"Tiny24", which is not loaded' in tilehall("review g.gcg --effort 0")
    own = tilehall("review g.gcg --effort 0 --words other.txt --words tiny-2024.txt --json")
    assert not own["list_stands_in"] and own["turns"][1]["false_words"] == ["TZ"]
    assert "RETAINS" in own["turns"][0]["missed_bingo"]["text"]


def test_a_folder_is_summed_up_by_player_and_a_bad_file_is_named(tilehall):
    Path("games/deeper").mkdir(parents=True)
    Path("games/a.gcg").write_text(GAME)
    Path("games/bad.gcg").write_text("Dear Ann,")
    Path("games/deeper/c.GCG").write_text(GAME.replace("Ann", "ANN").replace("Bo", "Cy"))
    found = tilehall("review games games/a.gcg gone.gcg --effort 0 --json", status=1)
    assert [Path(each["file"]).name for each in found["failed"]] == ["bad.gcg", "gone.gcg"]
    rows = [(each["name"], each["games"], each["missed_bingos"]) for each in found["summary"]]
    assert rows == [("Ann", 2, 2), ("Bo", 1, 0), ("Cy", 1, 0)]
    assert "Bingos missed" in tilehall("review games --effort 0", status=1)
    assert "bad.gcg: Line 1" in tilehall.err


@pytest.mark.parametrize("path", ["bad.gcg", "gone.gcg", "empty"])
def test_nothing_to_review_is_refused(tilehall, path):
    Path("bad.gcg").write_text("Dear Ann,")
    Path("empty").mkdir()
    assert tilehall(f"review {path}", status=2) == ""


def test_an_events_review_hides_surnames_and_follows_corrections_undo_and_erasing(tilehall, day):
    day = day(["Ann Kowalski", "Bo Okonjo", "Cy Zwart", "Di Tanaka"], format="school")
    day.pair("Ann Bo", "Cy Di")
    named = GAME.replace("Ann", "Ann Kowalski").replace("Bo", "Bo Okonjo")
    enter_record(day.file, 1, gcg.read(named.encode()), day["Ann"])
    enter_record(day.file, 1, gcg.read(GAME.replace("Ann", "X").replace("Bo", "Y").encode()), 3)

    def missed():
        rows = tilehall("review day.tilehall --effort 0 --json")["summary"]
        assert not any(each in tilehall.out.title() for each in ("Kowalski", "Okonjo", "Zwart"))
        return {row["name"]: row["missed_bingos"] for row in rows}

    both = {"Ann K.": 1, "Bo O.": 0, "Cy Z.": 1, "Di T.": 0}
    assert missed() == both
    day.result("Di 30 Cy 11")  # in the other order than its record, which names neither
    assert missed() == both
    undo(day.file), undo(day.file)
    assert missed() == {"Ann K.": 1, "Bo O.": 0}
    erase(day.file, "Ann Kowalski", sure=True)
    tilehall("review day.tilehall", status=2)


def test_a_mistake_in_the_ending_is_given_the_best_line(tilehall):
    game = played(Engine(), 11, lambda game: not game.bag_size)
    write_gcg(game.pass_turn(), "g.gcg")
    last = tilehall("review g.gcg --effort 0 --json")["turns"][-1]
    assert (last["method"], last["played"]) == ("endgame", "passed") and last["mistake"]
    first = last["best"][0]
    said = tilehall("review g.gcg --effort 0")
    assert f"The best line, in place of passed: {first['text']} for {first['score']}" in said
