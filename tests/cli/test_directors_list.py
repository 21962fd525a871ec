"""The commands for tables, byes and earlier standings."""

import json

from tilehall.cli import run


def test_tables_byes_and_earlier_standings(day, capsys):
    day = day("Ann Bo Cy Di", rounds=3, format="club")

    def command(name, *arguments, status=0):
        assert run([name, str(day.file.path), *arguments]) == status
        out, error = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + error

    assert "needs 2 tables" in command("tables", "7", status=2)
    assert command("tables", "7-8", "12", "--json")["divisions"][0]["tables"] == [7, 8, 12]
    assert "counts as a loss" in command("byes", "Ann", "2-3")
    command("byes", "Ann", "2", "--worth", "half")
    command("byes", "Ann", "3", "--cancel")
    assert "Say which rounds" in command("byes", "Bo", "--worth", "bye", status=2)
    bye = {"round": 2, "division": "A", "number": 1, "name": "Ann", "worth": "half"}
    assert command("byes", "--json") == {"byes": [bye]}

    day.play("Ann 400 Bo 300", "Cy 350 Di 320")
    assert command("pair", "--method", "lot", "--json")["games"][0]["table"] == 7
    for after, wins in (("1", 1), ("2", 1.5)):
        rows = command("standings", "--after", after, "--json")["divisions"][0]["standings"]
        assert next(row["wins"] for row in rows if row["name"] == "Ann") == wins
    assert "choose a round from 1 to 2" in command("standings", "--after", "3", status=2)
