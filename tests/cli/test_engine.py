import json
import subprocess
import sys
from pathlib import Path

import pytest

OPENING = "/".join(["15"] * 15)


def test_moves_lists_and_counts_the_plays_of_a_position_or_a_file(tilehall):
    Path("cats.txt").write_text("CAT\nACT\nAT\n")
    found = tilehall(f"moves '{OPENING} TAC/ 0/0 0' --words cats.txt --json")["plays"]
    assert len(found) == 8
    assert {(each["play"], each["score"], each["leave"]) for each in found} > {("8G AT", 4, "C")}
    Path("p.cgp").write_text(f"\ufeff# two\r\n{OPENING} TAC/ 0/0 0 lex X;\r\n\r\n{OPENING} Q/\r\n")
    assert tilehall("moves p.cgp --words cats.txt --json --summary").splitlines() == [
        '{"plays": 8, "score_sum": 68, "best": 10}',
        '{"plays": 0, "score_sum": 0, "best": 0}',
    ]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (f"{OPENING[3:]} AT/", "15 rows"),
        (f"14/{OPENING[3:]} AT/", "Row 1"),
        (f"7É7/{OPENING[3:]} AT/", "Row 1"),
        (OPENING, "no rack"),
        (f"{OPENING} ???/", "blanks"),
        (f"AT13/{OPENING[3:]} AT/", "centre"),
        (f"{OPENING} ABCDEFGH/", "7"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(tilehall, position, cause):
    tilehall(f"moves '{position}'", status=2)
    assert cause in tilehall.err


def test_solve_proves_an_ending_and_estimates_the_rest(tilehall):
    Path("cats.txt").write_text("CAT\nCATS\nAT\nTA\n")
    board = "/".join(["15"] * 7 + ["6CAT6"] + ["15"] * 7)
    Path("p.cgp").write_text(f"{board} S/Q 10/30 0\n{board} Q/V 0/0 0\n{board} AEINRST/ 0/10 0\n")
    lines = tilehall("solve p.cgp --words cats.txt --json --seconds 0.2").splitlines()
    assert "bag is taken as empty" in tilehall.err
    out, stuck, early = map(json.loads, lines)
    assert out | {"seconds": 0, "others": []} == {
        **{"play": "8G CATS", "score": 6, "spread": 26, "exact": True, "line": ["8G CATS"]},
        **{"win": 1, "seconds": 0, "method": "endgame", "others": []},
    }
    assert (stuck["line"], stuck["spread"], stuck["win"]) == (["pass", "pass"], -6, 0)
    assert (early["exact"], early["method"]) == (False, "simulation")
    assert tilehall(f"solve '{board} S/Q 10/36 0' --words cats.txt").startswith(
        "8G CATS for 6: spread +26, 50.0% to win (exact)."
    )
    assert "level" not in tilehall.err and "--words" not in tilehall.err
    tilehall(f"solve '{board} S/Q lex CSW21;' --words cats.txt")
    assert "takes them as level" in tilehall.err and 'from cats, and not "CSW21"' in tilehall.err
    tilehall(f"solve '{board} S/QQ 0/0 0' --words cats.txt", status=2)
    assert "Position 1" in tilehall.err


def test_a_position_is_scored_by_its_own_tile_set(tilehall):
    Path("es.txt").write_text("chao\nocho\naño\n", encoding="utf-8")
    found = tilehall(f"moves '{OPENING} [CH]AOÑ/' --words es.txt --tile-set spanish --json")
    assert {(each["play"], each["score"], each["leave"]) for each in found["plays"]} > {
        ("8H CHAO", 14, "Ñ"),
        ("8H AÑO", 20, "[CH]"),
    }
    tilehall("selfplay --tile-set french", status=2)
    assert "French" in tilehall.err


def test_selfplay_repeats_itself_from_a_seed(tilehall):
    one, two = (tilehall(f"selfplay --games 150 --seed 4 --workers {n} --json") for n in (1, 2))
    assert (one["games"], one["mean_score"]) == (150, two["mean_score"])


def test_train_writes_leaves_and_overwrites_nothing_else(tilehall):
    tilehall("train out.txt --rounds 1 --games 50")
    assert "\n? " in Path("out.txt").read_text()
    Path("essay.txt").write_text("Mine")
    tilehall("train essay.txt", status=2)
    assert Path("essay.txt").read_text() == "Mine"


def test_the_desk_starts_without_numba():
    program = (
        "import sys, tilehall.cli, tilehall.web.server.launch; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", program]) == 0
