import csv
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import SAMPLES
from tilehall import Game, read_gcg, write_gcg
from tilehall.notation import gcg
from tilehall.notation.report import check
from tilehall.rules.record import Kind, Remark

HEAD = "#player1 a Ann\n#player2 b Bo\n"
JUMPS = ">a: EJMPSTU 8D JUMPS +48 48\n"


def read(text):
    return gcg.read((HEAD + text).encode())


def content(record):
    return record._replace(turns=[turn._replace(line=0) for turn in record.turns])


@pytest.fixture(scope="module")
def real(data):
    with (data / "games/expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 153
    return [(row, (data / "games" / row["file"]).read_bytes()) for row in rows]


def test_every_real_record_gets_its_class_and_scores(real):
    for row, text in real:
        report = check(text)
        if row["class"] == "non-english":
            assert (report.verdict, report.tile_set) == ("clean", "polish")
            assert report.scores == (316, 323)
            continue
        scores = (int(row["score1"]), int(row["score2"])) if row["score1"] else None
        assert (row["file"], report.verdict, report.scores) == (row["file"], row["class"], scores)
        if row["first_wrong_line"]:
            assert report.faults[0].startswith(f"Line {row['first_wrong_line']}:")


def test_every_readable_real_record_survives_writing_and_reading_back(real):
    for row, text in real:
        if row["score1"]:
            written = gcg.write(record := gcg.read(text))
            assert content(gcg.read(written)) == content(record)
            assert check(written)[:3] == check(text)[:3]


def test_a_pass_may_have_no_rack():
    (turn,) = read(">b:  - +0 120").turns
    assert (turn.kind, turn.side, turn.rack, turn.total) == (Kind.PASS, 1, "", 120)


def test_an_exchange_by_count_stays_one():
    record = read(">b: AIIOUUV -4 +0 0")
    assert record.turns[0].tiles == 4
    assert b">b: AIIOUUV -4 +0 0\n" in gcg.write(record)


def test_names_and_notes_survive_a_locale_that_is_not_utf8(tmp_path):
    path = tmp_path / "game.gcg"
    path.write_text(f"#player1 a Łucja\n{JUMPS}#note zółw\n#note two\n", encoding="utf-8")
    script = (
        "import sys, pathlib; from tilehall.notation import gcg; p = pathlib.Path(sys.argv[1]);"
        "p.write_bytes(gcg.write(gcg.read(p.read_bytes())))"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script, path], env=os.environ | locale, check=True)
    record = gcg.read(path.read_bytes())
    assert record.players[0].name == "Łucja"
    assert [remark.text for remark in record.turns[0].remarks] == ["zółw", "two"]


@pytest.mark.parametrize(
    ("events", "verdict", "scores"),
    [
        (">a: 8d JUMPS +48 48", "fragment", (48, 0)),
        (">a:\tEJMPSTU\t8D\tJUMPS\t+48\t48 ", "fragment", (48, 0)),
        (">a: EJMPSTU 8D JUMPS +48\n>b: ABC -AB\n>a: T 8D JUMPsT +17", "fragment", (65, 0)),
        (JUMPS + ">b: AIX 9F AIX +29 29 MA, PI, SX", "fragment", (48, 29)),
        (JUMPS + ">b: T 8H ST +17 17", "fragment", (48, 17)),
        (JUMPS + ">a: -- -48 0\n>b: CAT 8G CAT +10 10", "fragment", (0, 10)),
        (JUMPS + ">a: EJMPSTU -- +0 0", "fragment", (0, 0)),
        (JUMPS + ">a: UNKNOWN (challenge) +10 58\n>a: (time) -20 38", "fragment", (38, 0)),
        (">a: AB -0 +0 0\n>a:  (AB) +-4 -4", "clean", (-4, 0)),
        (">a: AB (AB) -4 -4\n>b: ?Q (?Q) -10 -10", "clean", (-4, -10)),
        (">a: QQ 8D JUMPS +48 48\n>b: AAAAAAAA -Z +0 0", "fragment", (48, 0)),
        (JUMPS + "#lexicon NWL23\n\n#rack2 ABC", "fragment", (48, 0)),
        (">a: EJMPSTU 8D JUMPS +58 58\n>a: EJMPSTU -- -58 0", "misscored", (0, 0)),
        (">a: EJMPSTU 8D JUMPS +48 50", "bad-total", (48, 0)),
        (JUMPS + ">a: EJMPSTU -- -40 8", "bad-total", (0, 0)),
        (">a: AB (AB) -5 -5", "bad-total", (-4, 0)),
        (">a: AB - +5 5", "bad-total", (0, 0)),
        (JUMPS + ">a: (QT) +22 70", "bad-total", (70, 0)),
        (JUMPS + "#player3 c Cy\n>c: T 8I T +17 17", "fragment", (48, 0, 17)),
    ],
)
def test_quirks(events, verdict, scores):
    report = check((HEAD + events).encode())
    assert (report.verdict, report.scores, report.error) == (verdict, scores, None)


@pytest.mark.parametrize(
    ("events", "verdict", "says"),
    [
        (JUMPS + ">b: AB @-64 +0 0", "malformed", "Line 4"),
        (JUMPS + ">b: CAT 1A CAT +15 15", "malformed", "Line 4: The play must touch"),
        (JUMPS + ">b: CAT 8Z CAT +15 15", "malformed", "Line 4: There is no square"),
        (JUMPS + ">b: -- -48 0", "malformed", "no play to take back"),
        (JUMPS + ">c: AB - +0 0", "malformed", 'names "c"'),
        (">a: EJMPSTU 8D JUMPS", "malformed", "score is missing"),
        ("a: EJMPSTU 8D JUMPS +48 48", "malformed", "Line 3"),
        ("#board-layout super21\n", "malformed", "standard"),
        (">a: AB - +0 0\n" * 1001, "malformed", "at most 1,000"),
        (">a: ДА 8H ДА +6 6", "non-english", "No other set fits"),
        (">a: AŁ 8H ŁA +80 80", "non-english", "No other set fits"),
        (">a: 8H [SZ]A +8 8", "non-english", "No other set fits"),
        ("#tile-distribution swedish\n" + JUMPS, "non-english", "give its file"),
        ("#lexicon OSPS50\n>a: 8H QI +22 22", "non-english", "not in the Polish set"),
    ],
)
def test_unreadable_records_say_why(events, verdict, says):
    report = check((HEAD + events).encode())
    assert (report.verdict, report.scores) == (verdict, None)
    assert says in report.error


def test_an_impossible_rack_is_only_a_warning():
    report = check(f"{HEAD}{JUMPS}>b: JAB -Z +0 0\n>a: JO 9C JO +26 74".encode())
    assert report.scores == (74, 0)
    assert len(report.warnings) == 4


def test_a_record_keeps_its_own_way_of_ending(data):
    text = (data / "games/quackle-fivepoint.gcg").read_bytes()
    assert check(gcg.write(gcg.read(text))).scores == (452, 360)
    doubled = text[: text.rindex(b">Ganesh")].replace(b"+1  360", b"+2 361")
    assert check(doubled)[::2][:2] == ("clean", (453, 361))


def test_missing_player_lines_are_made_from_the_nicknames():
    record = gcg.read(f"{JUMPS}>b: - +0 0".encode())
    assert [player.name for player in record.players] == ["a", "b"]


def test_two_players_with_one_nickname_take_turns():
    text = "#player1 x A\n#player2 x B\n>x: 8D JUMPS +48 48\n>x: (challenge) +5 53\n>x: - +0 0\n"
    assert check(f"{text}>x: Q (Q) -10 -10\n>x: A (A) -1 52".encode()).scores == (52, -10)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_encoding_and_line_ending_reads_the_same(encoding, newline):
    text = (SAMPLES / "short-game.gcg").read_text(encoding="utf-8").replace("Ann", "Zoë")
    assert gcg.read(text.replace("\n", newline).encode(encoding)) == gcg.read(text.encode())


def test_unknown_pragmas_are_written_back():
    assert b"#style old\n" in gcg.write(read("#style old\n" + JUMPS))


@given(st.lists(st.sampled_from([">a: - +0 0", "#player1 z Z", "plain", ""]), max_size=4))
def test_a_note_can_never_be_read_back_as_a_turn(lines):
    record = read(JUMPS)
    noted = record.turns[0]._replace(remarks=(Remark("note", "\n".join(lines)),))
    again = gcg.read(gcg.write(record._replace(turns=(noted,))))
    assert (len(again.turns), again.players) == (1, record.players)


@given(st.integers(0, 400), st.integers(0, 5), st.binary(max_size=5))
def test_a_damaged_record_is_classed_and_never_crashes(at, cut, junk):
    text = (SAMPLES / "short-game.gcg").read_bytes()
    report = check(text[:at] + junk + text[at + cut :])
    assert (report.scores is None) == bool(report.error)


def test_a_record_keeps_who_won_on_the_tie_break(tmp_path):
    game = Game.start("AB", "home", tiles="ATDEEDK" + "EEEEEEI").play("8H AT").call_time()
    write_gcg(game, tmp_path / "g.gcg")
    assert (game.scores[0], read_gcg(tmp_path / "g.gcg").winner) == (game.scores[1], 0)
