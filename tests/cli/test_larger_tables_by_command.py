"""A library's round at tables of three, on the command line."""

from pathlib import Path


def test_a_round_with_too_few_boards(tilehall):
    Path("names.txt").write_text("Ann\nBo\nCy\n", encoding="utf-8")
    Path("late.txt").write_text("Di\n", encoding="utf-8")
    for line in ("new e.tilehall --format library", "add e.tilehall names.txt"):
        tilehall(line)
    tilehall("set e.tilehall --boards 1")
    assert sorted(tilehall("pair e.tilehall --json")["games"][0]["players"]) == ["Ann", "Bo", "Cy"]
    tilehall("add e.tilehall late.txt")
    tilehall("join e.tilehall Di 1")
    tilehall("undo e.tilehall")

    result = "result e.tilehall Ann 200 Bo 180 Cy 150"
    tilehall(f"{result} --left - QI", status=2)
    assert "one value for each of the 3 players" in tilehall.err
    tilehall(f"{result} --left - QI E --bingos 1 0 0")
    assert "Ann 212, Bo 169, Cy 149" in tilehall("pairings e.tilehall")
    rows = tilehall("standings e.tilehall --json")["divisions"][0]["standings"]
    assert [row["points"] for row in rows] == [318, 254, 224, 0]
    assert "one and a half times" in tilehall("standings e.tilehall")
    tilehall("export e.tilehall tou e.tou", status=2)
    assert "export a spreadsheet instead" in tilehall.err

    tilehall("new club.tilehall --format club")
    tilehall("set club.tilehall --boards 3", status=2)
