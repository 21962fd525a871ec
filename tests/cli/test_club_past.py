"""Adding files to a club, and correcting its games, by command."""

from datetime import date, datetime
from pathlib import Path
from random import Random

import pytest
from xlsxwriter import Workbook

from tests.club.keeping import Secretary, stored
from tests.day import Day

HEADINGS = "Date,Player,Score,Opponent,Opponent score\n"
GAMES = [
    "2026-03-03,Ann Able,410,Bo Baker,388\n",
    "2026-03-03,Cy Cole,350,Di Dunn,360\n",
    "2026-03-03,Ann Able,402,Cy Cole,299\n",
    "2026-03-17,Bo Baker,333,Di Dunn,301\n",
]
TOTALS = {"Ann Able": (2, 125), "Bo Baker": (1, 10), "Di Dunn": (1, -22), "Cy Cole": (0, -113)}


@pytest.fixture
def club(tilehall, tmp_path):
    club = Secretary(tmp_path / "club.tilehall", [])

    def add(text, options="", status=0):
        Path("old.csv").write_text(text if isinstance(text, str) else HEADINGS + "".join(text))
        return tilehall(f"club add club.tilehall old.csv {options}", status) + tilehall.err

    def totals():
        rows = tilehall("club table club.tilehall --season all --json")["table"]
        return {row["name"]: (row["wins"], row["spread"]) for row in rows}

    club.sheet, club.totals = add, totals
    return club


def days(club):
    return sorted(str(night.date) for night in club.club.nights.values())


@pytest.mark.parametrize(
    "text",
    [
        "".join(GAMES),
        "Tuesday Club\n\nWinner;Loser;Winning score;Losing score;Played\n"
        "Ann Able;Bo Baker;410;388;03.03.2026\nDi Dunn;cy cole;360;350;\n"
        'ABLE, Ann;Cy Cole;402;299;""""\nBo Baker;Di Dunn;333;301;17.03.2026\nCy Cole;Bye;;;\n',
        "Player\tScore\tOpponent\tScore\nTuesday 3rd March 2026\nAnn Able\t410\tBo Baker\t388\n"
        "Cy Cole\t350\tDi Dunn\t360\nAnn Able\t402\tCy Cole\t299\n\nMarch 17, 2026\n"
        "Bo Baker\t333\tDi Dunn\t301\n",
        GAMES
        + [
            ",".join(game.strip().split(",")[at] for at in (0, 3, 4, 1, 2)) + "\n" for game in GAMES
        ],
        "Date,Player,Opponent,Result\n"
        + "".join("{0},{1},{3},{2}-{4}".format(*game.split(",")) for game in GAMES),
    ],
    ids=["no headings", "winners and dittos", "dates as titles", "from both sides", "410-388"],
)
def test_a_sheet_is_read_as_people_keep_it(club, text):
    club.sheet(text)
    assert club.totals() == TOTALS
    assert days(club) == ["2026-03-03", "2026-03-17"]


def test_a_workbook_s_date_cells_are_never_asked_about(club, tilehall):
    with Workbook("old.xlsx", {"default_date_format": "dd/mm/yy"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, HEADINGS.strip().split(","))
        sheet.write_row(1, 0, [datetime(2026, 3, 4, 19, 30), "Ann", 410, "Bo", 388])
    tilehall("club add club.tilehall old.xlsx")
    assert days(club) == ["2026-03-04"]


def test_each_game_counts_once_however_often_its_file_comes(club):
    twice = [*GAMES, GAMES[0]]  # two games may be alike in every way
    assert "3 new games" in club.sheet(GAMES[:3])
    assert "Nothing has changed" in club.sheet(GAMES[:3])
    assert "2 new games and 3 in the club already" in club.sheet(twice)
    assert "Nothing has changed" in club.sheet(Random(0).sample(twice, 5))
    assert "they still count" in club.sheet(GAMES[:2])
    mended = [game.replace("299", "399") for game in twice]
    assert "Corrected: Ann Able 402, Cy Cole 399" in club.sheet(mended)
    assert "a later word" in club.sheet(twice)
    assert club.totals()["Ann Able"] == (3, 22 + 22 + 3)
    assert days(club) == ["2026-03-03", "2026-03-17"]


def test_a_mended_date_or_player_moves_the_game_and_like_games_can_be_kept_apart(club):
    club.sheet(GAMES)
    mended = [
        GAMES[0],
        GAMES[1].replace("Di Dunn", "Bo Baker"),
        GAMES[2],
        GAMES[3].replace("17", "10"),
    ]
    assert "0 new games, 2 in the club already and 2 corrected" in club.sheet(mended)
    assert (days(club), club.totals()["Bo Baker"]) == (["2026-03-03", "2026-03-10"], (2, 20))
    assert "4 new games" in club.sheet(mended, "--separate")


def test_a_membership_number_tells_namesakes_apart_and_finds_a_changed_name(club, tilehall):
    club.sheet("Name,Membership\nAnn Able,AA000001\nBo Baker,AA000002", "--members")
    Path("a.t").write_text("Able, Anne:AA000001 0 2; 400\nBaker, Bo:AA000009 0 1; 300\n")
    tilehall("club add club.tilehall a.t --date 2026-03-03 --guests --children")
    assert "the membership number is different" in tilehall.err
    assert club.totals() == {"Ann Able": (1, 100), "Bo Baker #3": (0, -100)}
    kinds = [(each.guest, each.child) for each in club.club.members.all.values()]
    assert kinds == [(False, True), (False, False), (True, True)]


def test_dates_that_could_be_read_two_ways_are_asked_about(club):
    games = ["3/4/2026,Ann,410,Bo,388\n"]
    said = club.sheet(games, status=2)
    assert "3 April 2026 or 4 March 2026" in said
    assert "--dates day-first" in said
    assert "different orders" in club.sheet(["13/4/26,A,410,B,388\n4/14/26,A,400,B,300"], status=2)
    assert "Line 3" in club.sheet([*games, "31/2/2026,Ann,400,Bo,300"], "--dates day", 2)
    assert "for the date" in club.sheet([f"2026-{'9' * 30}-01,Ann,400,Bo,300"], status=2)
    assert "--date" in club.sheet("Player,Score,Opponent,Score\nAnn,410,Bo,388", status=2)
    assert not club.club.members.all
    club.sheet(games, "--dates month-first")
    assert "Nothing has changed" in club.sheet(games, "--dates day-first")
    assert days(club) == ["2026-03-04"]


def test_names_that_are_only_alike_are_never_merged_unasked(club, tilehall):
    club.sheet(GAMES)
    later = ["2026-04-07,Anne Able,400,B. Baker,300\n"]
    assert "Ann Able" in club.sheet(later, "--preview").splitlines()[2]
    assert club.totals() == TOTALS
    assert "only one can be" in club.sheet(later, "--match 'Anne Able=Bo' --match 'B Baker=Bo'", 2)
    assert '"Anne Able" is taken as somebody new' in club.sheet(later, "--match 'B. Baker=Bo'")
    club.sheet(["2026-04-14,B. Baker,400,Anne Able,390\n"])
    assert club.totals() == TOTALS | {"Bo Baker": (2, -80), "Anne Able": (1, 90)}

    tilehall("club join club.tilehall 'Cy Cole' --yes")
    assert "several members have that name" in club.sheet(["2026-04-21,Cy Cole,400,Di Dunn,300"])
    assert club.totals()["Cy Cole #3"] == TOTALS["Cy Cole"]


def test_a_like_name_with_the_same_scores_is_still_somebody_else(club):
    club.sheet(GAMES)
    club.sheet([*GAMES, GAMES[0].replace("Ann ", "Anne ")])
    assert club.totals() == TOTALS | {"Anne Able": (1, 22), "Bo Baker": (1, -12)}


def test_an_erased_person_does_not_come_back_in_silence(club, tilehall, tmp_path):
    club.sheet(GAMES)
    tilehall("erase club.tilehall 'Ann Able' --yes")
    assert '"Ann Able" was erased' in club.sheet([*GAMES, "2026-03-24,Ann Able,400,Di Dunn,300"])
    Path("old.csv").unlink()
    assert b"ann able" not in stored(tmp_path)
    assert club.totals()["Erased person"] == (3, 225)
    assert "If it is Ann Able, erase them" in club.sheet(["2025-01-07,Ann Able,400,Di Dunn,300"])


def test_a_club_s_own_export_reads_back_the_same(club, tilehall):
    more = "Resigned,Bingos,Best word,Best word score\n2026-03-24,Ann Able,90,Bo Baker,60,Ann Able"
    club.sheet(f"{HEADINGS.strip()},{more},1,QUARTZ,86\n{''.join(GAMES)}")
    assert club.totals()["Bo Baker"][0] == 2
    tilehall("club join club.tilehall 'Ann Able' --yes")
    tilehall("club add-game club.tilehall 2026-03-17 '#5' 300 Cy 200")
    for name in ("Cy Cole", "Di Dunn"):
        tilehall(f"erase club.tilehall '{name}' --yes")
    tilehall("club export club.tilehall games games.csv")
    assert "Nothing has changed" in tilehall("club add club.tilehall games.csv")
    tilehall("club new copy.tilehall")
    tilehall("club add copy.tilehall games.csv")
    tables = [tilehall(f"club table {name}.tilehall --json")["table"] for name in ("club", "copy")]
    ours, theirs = ([(row["wins"], row["spread"], row["rating"]) for row in t] for t in tables)
    assert ours == theirs


def test_one_event_counts_once_as_our_file_or_another_program_s(club, tilehall, tmp_path):
    long = "Bartholomew Featherstonehaugh"
    day = Day(tmp_path / "open.tilehall", ["Ann Able", long, "Cy Cole"], format="club")
    day.play("Ann 400 Bartholomew 300", bye="Cy")
    day.play("Cy 350 Ann 340", bye="Bartholomew")
    tilehall("export open.tilehall tou open.tou")
    tilehall("export open.tilehall tsh tsh")
    Path("tsh/config.tsh").unlink()
    tilehall("club add club.tilehall tsh", 2)
    assert "use --date" in tilehall.err
    assert "Left out: 2 byes" in tilehall(f"club add club.tilehall tsh --date {date.today()}")
    assert "0 new games" in tilehall("club add club.tilehall open.tou open.tilehall open.tou")
    day.result("Cy 350 Ann 440")
    assert club.totals() == {"Ann Able": (2, 190), long: (0, -100), "Cy Cole": (0, -90)}
    assert len(days(club)) == 1


def test_a_bad_file_among_several_adds_nothing(club, tilehall):
    Path("bad.csv").write_text(f"{HEADINGS}2026-03-03,Ann,4100,Bo,388")
    assert 'bad.csv: Line 2 has "4100"' in club.sheet(GAMES, "bad.csv", 2)
    assert "is a club" in club.sheet(GAMES, "club.tilehall", 2)
    assert not club.club.nights


def test_an_old_score_is_corrected_through_the_table_ratings_and_records(club, tilehall):
    def shown(name):
        asked = (f"club {page} {name}.tilehall --season all" for page in ("table", "records"))
        return [tilehall(each).partition("\n")[2] for each in asked]

    club.sheet(GAMES)
    before = shown("club")
    tilehall("club correct club.tilehall 2026-03-03 Bo 588 Ann 410")
    assert "Nothing has changed" in club.sheet(GAMES)
    Path("right.csv").write_text("".join(GAMES).replace("388", "588"))
    tilehall("club new right.tilehall")
    tilehall("club add right.tilehall right.csv")
    assert shown("club") == shown("right") != before
    tilehall("undo club.tilehall")
    assert shown("club") == before

    tilehall("club add-game club.tilehall 2026-03-03 Ann 300 Bo -5")
    tilehall("club remove-game club.tilehall 2026-03-03 Ann Bo", 2)
    assert "1 for 410-388 or 2 for 300--5 (use --game)" in tilehall.err
    tilehall("club remove-game club.tilehall 2026-03-03 Ann Bo --game 1")
    tilehall("club move-night club.tilehall 2026-03-03 '10 March 2026'")
    tilehall("club remove-night club.tilehall 2026-03-17")
    assert (days(club), club.totals()["Bo Baker"]) == (["2026-03-10"], (0, -305))
