"""A script that adds a playoff, and then only pairs and gives results."""

from pathlib import Path


def test_a_script_plays_through_each_divisions_playoff(tilehall):
    rows = [
        f"{name}{division},{division}"
        for division in "AB"
        for name in ["Al", "Bo", "Cy", "Di", "Ed"]
    ]
    Path("r.csv").write_text("\n".join(["Name,Division", *rows]))
    tilehall("new e.tilehall --format club --rounds 1 --seed 1")
    tilehall("add e.tilehall r.csv")
    tilehall("playoff e.tilehall --top 8 --best-of 3", status=2)
    assert tilehall("playoff e.tilehall --json") == {"divisions": []}
    tilehall("playoff e.tilehall --top 4 --best-of 3")
    tilehall("playoff e.tilehall --top 2 --division B")

    for tables in (4, 3, 3, 1, 1):
        tilehall("prizes e.tilehall", status=2)
        games = tilehall("pair e.tilehall --json")["games"]
        assert len(games) == tables
        for game in games:
            winner, loser = sorted(game["players"])
            tilehall(f"result e.tilehall {winner} {400 + game['table']} {loser} 300")
    tilehall("pair e.tilehall", status=2)

    brackets = tilehall("playoff e.tilehall --json")["divisions"]
    finalists = [sorted(each["stages"][-1]["series"][0]["players"]) for each in brackets]
    assert [each["winner"] for each in brackets] == [pair[0] for pair in finalists]
    tables = tilehall("standings e.tilehall --json")["divisions"]
    assert [[row["name"] for row in each["standings"][:2]] for each in tables] == finalists
    assert {row["wins"] + row["losses"] for each in tables for row in each["standings"]} == {1}
    won = tilehall("prizes e.tilehall --json")["prizes"]
    assert [each["name"] for each in won if each["place"] < 3] == [*finalists[0], *finalists[1]]
    assert f"{finalists[0][0]} wins the playoff" in tilehall("playoff e.tilehall")
