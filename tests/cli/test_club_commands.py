"""Keeping a club by command."""

from pathlib import Path

import pytest

from tests.club.keeping import Secretary


@pytest.fixture
def club(tilehall):
    club = Secretary(Path("c"), ["Ann Able", "Bo Best", "Cy Cole", "Annie Abel"])
    club.night("2019-12-03", "Able 300 Bo 450")
    club.night("2020-01-07", "Able 400 Bo 300", "Bo 350 Cy 350")
    club.night("2020-01-14", "Annie 420 Bo 410")
    return club


def ranks(tilehall, options=""):
    table = tilehall(f"club table c {options} --json")["table"]
    return [(row["rank"], row["name"], row["wins"], row["spread"]) for row in table]


def test_a_merge_and_the_settings_flow_through_the_table_and_the_records(club, tilehall):
    assert [rank for rank, *_ in ranks(tilehall)] == [None] * 4
    tilehall("club set c --least-games 2 --rank-by wins")
    tilehall("club merge c Annie Able")
    merged = [(1, "Ann Able", 2, 110), (2, "Bo Best", 0.5, -110), (None, "Cy Cole", 0.5, 0)]
    assert ranks(tilehall) == merged
    assert ranks(tilehall, "--season all")[0] == (1, "Ann Able", 2, -40)
    ann = tilehall("club member c 'annie abel' --json")
    (bo,) = ann["opponents"]
    assert (ann["name"], ann["games"]) == ("Ann Able", 3)
    assert (bo["name"], bo["wins"], bo["losses"], bo["spread"]) == ("Bo Best", 2, 1, -40)

    def leaders(options):
        records = tilehall(f"club records c {options} --json")["records"]
        return {name: (each[0]["name"], each[0]["value"]) for name, each in records.items()}

    assert leaders("") == {
        "High game": ("Ann Able", 420),
        "High loss": ("Bo Best", 410),
        "Longest winning streak": ("Ann Able", 2),
    }
    assert leaders("--season 2019")["High game"] == ("Bo Best", 450)
    tilehall("undo c")
    assert tilehall("club member c Annie --json")["games"] == 1
    tilehall("club season c Winter --starts 2019-11-01")
    nights = tilehall("club nights c --json")
    assert (nights["season"], [each["games"] for each in nights["nights"]]) == ("Winter", [1, 2, 1])
    assert "4 games on 3 nights" in tilehall("club table c")
    assert "450\u2013300 against Ann Able" in tilehall("club records c")


def test_members_are_kept(tilehall):
    tilehall("club new c --name Tuesdays")
    assert tilehall("club table c --json")["table"] == []
    tilehall("club join c 'Ann Able' 'Bo Best' --child")
    tilehall("club spell c Ann 'Ann Baker' --usual")
    tilehall("club edit c Bo --adult --guest")
    ann, bo = tilehall("club members c --json")["members"]
    assert (ann["name"], ann["spellings"], ann["child"]) == ("Ann Baker", ["Ann Able"], True)
    assert (bo["guest"], bo["child"]) == (True, False)
    old = tilehall("club code c Ann")
    assert old.strip() not in tilehall("club code c Ann --new")


def test_bad_input_names_its_cause_and_changes_nothing(club, tilehall):
    Path("notes.csv").write_text("Mine,alone\n")
    before = Path("c").read_bytes()
    for line, cause in {
        "club new c": "already exists",
        "club table c --season 1999": "choose 2020, 2019 or all",
        "club member c 'Bo Bets'": "did you mean Bo Best?",
        "club join c 'best, bo'": "add --yes",
        "club merge c Bo Cy": "played each other",
        "club spell c Bo 'Cy Cole'": "merge them",
        "club set c --rank-by luck": "share, wins, mean or rating",
        "club season c --starts 1/2/2020": "year, month and day",
        "club export c csv notes.csv": "--overwrite",
        "club export c csv c": "would be lost",
        "club export c site www --full-names": "never",
        "club print c poem out.pdf": "season or cards",
        "standings c": "is a club",
    }.items():
        tilehall(line, status=2)
        assert cause in tilehall.err, line
    assert Path("c").read_bytes() == before
    assert Path("notes.csv").read_text() == "Mine,alone\n"
