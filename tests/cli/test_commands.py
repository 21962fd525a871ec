import csv
import json
import os
import subprocess
from pathlib import Path

import pytest
import typer
from python_calamine import CalamineWorkbook

from tests.support import SAMPLES, TILEHALL
from tilehall.cli import COMMANDS, application


@pytest.fixture
def paired(tilehall):
    Path("list.txt").write_text(
        "Ann Able\nZoë Müller\nCy Cole\nDi Dunn\nEd East\n", encoding="utf-8"
    )
    tilehall("new e --format library --seed 3")
    tilehall("add e list.txt")
    return tilehall("pair e --json")


def test_a_whole_day(tilehall, paired):
    assert (paired["round"], len(paired["games"]), len(paired["byes"])) == (1, 2, 1)
    for game in paired["games"]:
        tilehall('result e "{}" 300 "{}" 150+150'.format(*game["players"]))
    second = tilehall("pair e --json")
    rows = "".join("{},300,{},300\n".format(*game["players"]) for game in second["games"])
    Path("r.csv").write_text(f"player,score,opponent,opponent score\n{rows}", encoding="utf-8")
    tilehall("result e --file r.csv")
    tilehall("make-up e")
    tilehall(f'result e "{paired["byes"][0]}" 400 "{second["byes"][0]}" -5')
    assert "unusual" in tilehall.err

    (division,) = tilehall("standings e --json")["divisions"]
    top = division["standings"][0]
    assert [row["rank"] for row in division["standings"]] == [1, 2, 2, 2, 5]
    assert [top[key] for key in ("points", "wins", "losses", "spread", "new_rating")] == [
        700,
        1.5,
        0.5,
        405,
        None,
    ]
    won = tilehall("prizes e --json")
    assert [(p["place"], p["prize"], p["by_lot"]) for p in won["prizes"]] == [
        (1, "$30", False),
        (2, "$20", True),
        (3, "$10", True),
    ]
    assert tilehall("prizes e --json") == won
    assert won["prizes"][2]["name"] in tilehall("prizes e")
    assert "Tied names were drawn" in tilehall("history e")


def test_leftovers_corrections_and_undo(tilehall, paired):
    a, b = paired["games"][0]["players"]
    assert f"{a} 391, {b} 389" in tilehall(f'result e "{a}" 380 "{b}" 400 --left - QI')
    assert "(resigned)" in tilehall(f'result e "{a}" 80 "{b}" 90 --round 1 --resigned "{b}"')
    assert "was undone" in tilehall("undo e")
    assert "391" in tilehall("standings e")
    assert [line["undone"] for line in tilehall("history e --json")["history"]][-2:] == [
        True,
        False,
    ]


def test_a_draft_can_be_changed_and_then_released(tilehall):
    tilehall("new e")
    tilehall("add e --name A --name B --name C")
    draft = tilehall("pair e --draft --json")
    moved = draft["games"][0]["players"][0]
    tilehall(f"swap e {moved} {draft['byes'][0]}")
    assert tilehall("pair e --json")["byes"] == [moved]
    tilehall("add e --stand-in Sam")
    assert tilehall("pairings e --json")["games"][1]["players"] == [moved, "Sam"]


def test_players_and_rulings(tilehall, paired):
    (a, b), (c, _) = (game["players"] for game in paired["games"])
    for line, says in [
        (f'warn e "{a}" --reason noise', "was warned (noise)"),
        (f'penalty e "{a}" 10', "penalised 10 points"),
        (f'forfeit e "{a}"', "forfeited"),
        (f'eject e "{b}"', "was ejected"),
        (f'withdraw e "{c}"', f"withdrew. Round 1: {c} forfeited"),
        ("add e --name Late", "Late was added"),
        ("rename e Late Later", "renamed Later"),
        ("remove e 6", "Later was removed"),
        ("set e --rounds 3 --prize Cake", "now: 1st place: Cake. The event now has 3 rounds."),
    ]:
        assert says in tilehall(line)
    statuses = {each["name"]: each["status"] for each in tilehall("players e --json")["players"]}
    assert (statuses[b], statuses[c], len(statuses)) == ("ejected", "withdrawn", 5)


def test_adding_a_sheet_twice_adds_nobody_twice(tilehall, paired):
    tilehall("add e list.txt")
    assert "Already entered" in tilehall.err
    tilehall('add e --name "Ann Able" --namesakes')
    assert tilehall("players e").count("Ann Able #") == 2


def test_a_record_is_a_result(tilehall):
    tilehall("new e")
    tilehall('add e --name "Bo Baker" --name "Ann Able"')
    tilehall("pair e")
    assert "Ann Able 41, Bo Baker 65" in tilehall(f"result e --record '{SAMPLES}/short-game.gcg'")
    assert "scores 80, not 82" in tilehall.err


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("new e", "already exists"),
        ("new f --format chess", "choose library"),
        ("new f --rounds 0", "from 1 to 100"),
        ("new nowhere/f", "cannot be created"),
        ("add e e", "neither text nor a spreadsheet"),
        ("add e missing.csv", "missing.csv"),
        ("standings list.txt", 'line 1: "Ann Able" is not a player'),
        ("history list.txt", "not a Tilehall event"),
        ("standings missing", "no file at"),
        ("result e 'Ann Abel' 300 2 200", "did you mean Ann Able?"),
        ("result e 1 300 1 200", "named twice"),
        ("result e 1 300 9 200", "entry number 9"),
        ("result e 1 300 2", "NAME SCORE NAME SCORE"),
        ("result e 1 300 2 200 --rond 1", "no option"),
        ("result e 1 300 2 200 --round 7", "no round 7"),
        ("pair e", "no result for tables 1 and 2"),
        ("prizes e", "until all results are in"),
        ("undo e 2", "depends on this"),
        ("undo e two", "--help"),
        ("export e csv e", "would be lost"),
        ("export e csv list.txt", "(use --overwrite)"),
        ("export e xlsx out.csv", "end its name in .xlsx"),
        ("add e Ann", "--name"),
        ("result e Ann Cy 300 200", "NAME SCORE NAME SCORE"),
        ("penalty e Ann -10", "from 1 to"),
        ("export e pdf out", "choose csv, xlsx, tsh"),
        ("print e poem out.pdf", "choose entry-form"),
        ("print e slips e", "end its name in .pdf"),
        ("print e slips out.pdf --paper a3", "letter or a4"),
        ("print e certificates out.pdf", "until all results are in"),
        ("check missing.gcg", "no file"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(tilehall, paired, line, says):
    def everything():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = everything()
    assert tilehall(line, status=2) == ""
    assert says in tilehall.err
    assert tilehall.err.count("\n") == 1
    assert everything() == before


def test_exports_keep_names_as_text_and_leave_out_reasons(tilehall):
    tilehall("new e")
    tilehall("add e --name '=SUM(A1)' --name 'Zoë \"Z\"; Müller'")
    tilehall("pair e")
    tilehall("result e 1 300 2 200")
    tilehall("penalty e 2 10 --reason secret")
    for _ in range(2):
        tilehall("export e csv out.csv")
        tilehall("export e xlsx out.xlsx")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["Name"], row["Total"]) for row in csv.DictReader(file)]
    assert rows == [("'=SUM(A1)", "300"), ('Zoë "Z"; Müller', "190")]
    with CalamineWorkbook.from_path("out.xlsx") as book:
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
            for name in book.sheet_names
        }
    assert sheets["Standings"][1][2:6] == ["=SUM(A1)", 300, 0, 300]
    assert list(sheets) == ["Standings", "Games", "Prizes"]
    assert "secret" not in str(sheets)


def test_check_reports_every_file_and_answers_no(tilehall):
    Path("wrong.gcg").write_bytes(text := (SAMPLES / "short-game.gcg").read_bytes())
    Path("right.gcg").write_bytes(text.replace(b"82", b"80").replace(b"65", b"63"))
    Path("junk.gcg").write_bytes(b"\x81\x00")
    assert tilehall("check right.gcg") == "right.gcg: clean, Ann Able 41, Bo Baker 63\n"
    junk, wrong = map(json.loads, tilehall("check --json junk.gcg wrong.gcg", 1).splitlines())
    assert (junk["class"], junk["scores"], bool(junk["error"])) == ("malformed", None, True)
    assert (wrong["file"], wrong["class"], wrong["scores"]) == ("wrong.gcg", "misscored", [41, 63])
    assert wrong["wrong_scores"] == [{"line": 6, "recorded": 82, "computed": 80}]


def test_the_judge_gives_one_verdict_and_names_its_list(tilehall):
    assert tilehall("judge qi ZA") == "QI and ZA: the play is acceptable, by the open word list.\n"
    verdicts = [tilehall(f"judge {words} --json", 1) for words in ("QI ZZX", "ZZX QI")]
    assert [(each["acceptable"], len(each)) for each in verdicts] == [(False, 3)] * 2
    tilehall("judge qi z", status=2)


def test_an_event_keeps_its_own_list_and_exceptions(tilehall):
    Path("club.txt").write_text("ZORP a widget\nBLURP to hum\n")
    assert "4th edition" in tilehall("new e")
    tilehall("judge ZORP --words e", status=2)
    assert "club, a list of 2 words" in tilehall("words e --use club.txt --allow qi --refuse blurp")
    tilehall("judge BLURP --words club.txt")
    tilehall("words e --use e", status=2)
    assert "e is an event or another database, not a word list" in tilehall.err
    Path("club.txt").unlink()
    assert "by club, with the organiser's changes" in tilehall("judge ZORP QI --words e")
    tilehall("judge BLURP --words e", status=1)
    tilehall("undo e")
    assert "an official" in tilehall("words e")


def test_every_command_has_help_with_an_example(tilehall):
    for name in typer.main.get_command(application()).commands:
        assert f"Example: tilehall {name}" in tilehall(f"{name} --help")


def test_names_print_whole_in_any_locale(tilehall, paired):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = subprocess.check_output([*TILEHALL, "standings", "e"], env=os.environ | locale)
    assert "Zoë Müller".encode() in output


def test_a_club_event_goes_to_tsh_and_back_and_carries_on(tilehall):
    rows = (
        f"{name} Smith,{1900 - 50 * at}"
        for at, name in enumerate(["Al", "Bo", "Cy", "Di", "Ed", "Fa", "Gus", "Hal", "Ida"])
    )
    Path("rated.csv").write_text("\n".join(["Name,Rating", *rows]))
    for command in ("new c --format club --rounds 3", "add c rated.csv", "split c 2"):
        tilehall(command)
    tilehall("edit c Al --table 7 --class B")
    draw = tilehall('pair c --game "A1 v A2" --bye Ed --json')
    last, divisions = draw["games"][-1], [game["division"] for game in draw["games"]]
    assert (last["table"], set(last["players"])) == (7, {"Al Smith", "Bo Smith"})
    assert (draw["byes"], divisions.count("B")) == (["Ed Smith"], 2)
    for game in draw["games"]:
        tilehall('result c "{}" 400 "{}" 300'.format(*game["players"]))
    before = tilehall("standings c --json")

    tilehall("export c tsh a.t", status=2)
    assert "use --division" in tilehall.err
    tilehall("export c tsh folder")
    tilehall("import folder/config.tsh d")
    assert tilehall("standings d --json") == before
    assert tilehall("standings folder/b.t --json")["divisions"] == before["divisions"][1:]
    assert tilehall("pair d --division B --json")["round"] == 2
    tilehall("export d tsh folder", status=2)
    assert "--overwrite" in tilehall.err


def test_the_plan_for_pairing_can_be_changed(tilehall):
    tilehall("new e --format club")
    tilehall("add e --name Ann --name Bo --name Cy --name Di")
    assert "king of the hill in round 1, then Swiss" in tilehall("set e --first-method koth")
    assert "King of the hill." in tilehall("pair e")


def test_pairing_by_hand_says_how_the_rest_were_paired(tilehall):
    tilehall("new c --format club --rounds 2")
    tilehall("add c --name Al --name Bo --name Cy --name Di")
    partly = tilehall('pair c --method hand --game "Al v Bo" --draft')
    assert partly.startswith("Round 1, draft. 1 pairing fixed by hand, and the rest seeded.\n")
    wholly = tilehall('pair c --method hand --game "Al v Cy" --game "Bo v Di"')
    assert wholly.startswith("Round 1. Fixed by hand.\n")


def test_a_round_can_be_paired_from_earlier_standings(tilehall):
    tilehall("new c --format club --rounds 5")
    tilehall("add c --name Al --name Bo --name Cy --name Di")
    for _ in range(2):
        for game in tilehall("pair c --method swiss --json")["games"]:
            tilehall("result c {} 400 {} 300".format(*game["players"]))
    assert "from the standings after round 1" in tilehall("pair c --method swiss --after 1")


@pytest.mark.parametrize("names", COMMANDS.values())
def test_each_module_is_listed_with_exactly_its_commands(names):
    assert typer.main.get_command(application(names[0])).commands.keys() == set(names)
