"""Sheets that a guess alone would misread, and the choices that overrule a guess."""

import io
import struct

import pytest
from xlsxwriter import Workbook

from tests.worst_day.oversized import repeated_cells, workbook
from tilehall.errors import Refusal
from tilehall.event.interchange.spreadsheets import write_xlsx
from tilehall.event.sheets.layout import Choices
from tilehall.event.sheets.result_tables import read_results
from tilehall.event.sheets.roster import read_roster
from tilehall.event.sheets.teams import read_teams
from tilehall.event.sheets.views.preview import columns_and_tabs_left_out
from tilehall.event.sheets.workbook_size import stated_cells


def club(source, **choices):
    return read_roster(source, True, Choices(**choices))


def rated(source, **choices):
    return [(each.name, each.profile.rating) for each in club(source, **choices)]


def by_line(sheet, notes):
    return {sheet.rows[at].line: note for at, note in notes.items()}


def teams(source):
    return [(each.name, *each.profile.members) for each in read_teams(source)]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Able 1,432\nBo Baker 987\nCy Cole NR",
        "Ann Able 1,432\nBo Baker (987)\nCy Cole",
        "1. Ann Able - 1,432\n2. Bo Baker - 987\n3. Cy Cole - not rated",
        "Ann Able, 1,432\nBo Baker, 987\nCy Cole, unrated",
        "Able, Ann 1,432\nBaker, Bo 987\nCole, Cy NR",
        "Ann Able\t1,432\nBo Baker\t987\nCy Cole\tNR",
        "Name\nAnn Able 1,432\nBo Baker 987\nCy Cole NR",
        "Spring Fling 2027\nAnn Able 1432\nBo Baker 987\nCy Cole (NR)",
        'Your name,Your rating\nAnn Able,"1,432"\nBo Baker,987.0\nCy Cole,Not rated',
        "Name,Your full name,What is your current NASPA rating?\n"
        ",Ann Able,1432\n,Bo Baker,987\n,Cy Cole,No rating",
        "Name,Your name,Rating\nAnn Able,,1432\n,Bo Baker,987\n,Cy Cole,",
    ],
)
def test_ratings_are_read_however_they_are_written(text):
    assert rated(text) == [("Ann Able", 1432), ("Bo Baker", 987), ("Cy Cole", 0)]


def test_a_comma_in_every_rating_does_not_split_it():
    assert rated("Ann Able 1,432\nBo Baker 2,001") == [("Ann Able", 1432), ("Bo Baker", 2001)]
    with pytest.raises(Refusal, match="Line 2 has more columns than its headings"):
        rated("Name,Rating\nAnn Able,1,432")


@pytest.mark.parametrize("question", ["Which division?", "What division are you entering?"])
def test_a_forms_question_is_a_heading(question):
    (ann,) = club(f"Your name,Your rating,{question}\nAnn Able,1432,B")
    assert (ann.name, ann.profile.rating, ann.division) == ("Ann Able", 1432, "B")


def test_lines_between_names_head_divisions_and_the_waiting_list():
    text = "Division A\nAnn Able 1500\nDIVISION B:\nBo Baker 900\nWaiting list\nCy Cole 800"
    sheet = club(text + "\nDivision A\nDi Dunn 1400")
    assert [(each.name, each.division) for each in sheet] == [("Ann Able", "A"), ("Bo Baker", "B")]
    left_out = by_line(sheet, sheet.left_out)
    assert left_out[6] == left_out[8] == "on the waiting list"
    assert [each.division for each in read_roster(text)] == ["A", "B"]


@pytest.mark.parametrize(
    "text",
    [
        "Able, Ann\nBaker, Bo, Jr.\nBaker, Bo, Sr.",
        "Able, Ann\nBaker Jr., Bo\nBaker, Bo Sr.",
        "Able, Ann, 1500\nBaker, Bo, Jr., 900\nBaker, Bo, Sr., 800",
        'Name,Rating\n"Able, Ann",0\n"Baker, Bo, Jr.",0\n"Baker, Sr., Bo",0',
        "Last,First,Suffix\nAble,Ann,\nBaker,Bo,Jr.\nBaker,Bo,Sr.",
    ],
)
def test_a_suffix_stays_when_a_name_is_turned_round(text):
    assert club(text).names == ["Ann Able", "Bo Baker Jr.", "Bo Baker Sr."]


def test_each_division_may_have_headings_of_its_own():
    sheet = club("Division A\nName,Rating\nAnn,1500\nDivision B\nName,Rating\nBo,900")
    assert [(each.name, each.division) for each in sheet] == [("Ann", "A"), ("Bo", "B")]


@pytest.mark.parametrize(
    "text",
    [
        "Ann van der Able\nWaiting Wu\nBo - cancelled\nCy - withdrawn",
        "Ann,van der Able\nWaiting,Wu",
        "Sign-up,March\nName,Payment status\nAnn van der Able,No\nWaiting Wu,Declined",
    ],
)
def test_only_those_who_are_not_coming_are_left_out(text):
    assert club(text).names == ["Ann van der Able", "Waiting Wu"]


def test_a_status_leaves_a_row_out_or_has_it_queried():
    sheet = club("Name,Status\nAnn,Paid\nBo,Cancelled\nCy,Waitlisted\nDi,Maybe\nEd,")
    assert sheet.names == ["Ann", "Di", "Ed"]
    assert by_line(sheet, sheet.left_out)[3] == 'its status is "Cancelled"'
    assert by_line(sheet, sheet.queries) == {5: 'its status is "Maybe"'}


@pytest.mark.parametrize(
    "name",
    [
        "Nguyen Thi To Uyen Anh",
        "Anna Maria in 't Veld",
        "Jan Willem van der Berg to Nieuwhuis",
        "Maria de los Angeles de la Cruz y Ortega",
        "Tran Van Be In Sook",
    ],
)
def test_a_long_name_is_not_taken_for_a_remark(name):
    for names in (["Ann Able", name, "Bo Baker"], [name, "Ann Able", "Bo Baker"]):
        assert read_roster("\n".join(names)).names == names


@pytest.mark.parametrize(
    "title",
    [
        "Saturday at the hall",
        "Maple Street Spring Fling",
        "Winter Warmer\n",
        "6 March 2027",
        "Elm 2027",
    ],
)
def test_a_title_with_no_keyword_is_left_out(title):
    assert read_roster(f"{title}\nAnn Able\nBo Baker\nCy Cole").names[0] == "Ann Able"


@pytest.mark.parametrize(
    "text",
    ["1. Mary Jo Hall\n2. Bo Baker\n3. Cy Cole", "Mary Jo Hall 1650\nBo Baker\nCy Cole"],
)
def test_the_first_name_of_a_list_is_not_taken_for_a_title(text):
    assert read_roster(text).names == ["Mary Jo Hall", "Bo Baker", "Cy Cole"]


@pytest.mark.parametrize(
    ("text", "line", "doubt"),
    [
        ("Ann Able\nBo Baker 12\nCy Cole", 2, "digits"),
        ("Ann Able\nRating\nCy Cole", 2, "heading"),
        ("Ann Able\nEvening players\nCy Cole", 2, "heading"),
        ("Ann Able\n<b>Bo Baker</b>\nCy Cole", 2, "symbol"),
        ("Teilnehmer\nAnn Able\nBo Baker", 1, "title or a heading"),
        ("Big Bash\n\nAnn Able\nBo Baker", 1, "title or a heading"),
    ],
)
def test_a_doubtful_name_is_queried(text, line, doubt):
    sheet = read_roster(text)
    assert doubt in by_line(sheet, sheet.queries)[line]


def test_a_column_that_the_event_has_no_use_for_is_named():
    sheet = read_roster("Name,School,\nAnn Able,Elm,x")
    assert [each.profile.school for each in sheet] == [""]
    assert columns_and_tabs_left_out(sheet) == ['Columns left out: "School" and column C.']


@pytest.mark.parametrize("keys", [("Kid", "strength"), ("A", "c"), ("1", "3"), (0, 2)])
def test_a_column_is_chosen_by_heading_letter_or_number(keys):
    columns = list(zip(keys, ("name", "Rating"), strict=True))
    assert rated("Kid,Rating,Strength\nAnn Able,1,1432", columns=columns) == [("Ann Able", 1432)]


@pytest.mark.parametrize(
    ("column", "says"),
    [
        (("Elo", "rating"), 'no column "Elo": the sheet has "Name" and "Age"'),
        (("Age", "height"), 'no column can be "height": choose name'),
        (("Name", "leave out"), "which column has the names"),
    ],
)
def test_a_choice_that_cannot_be_followed_is_refused(column, says):
    with pytest.raises(Refusal, match=says):
        rated("Name,Age\nAnn Able,30", columns=[column])


def test_two_columns_for_one_role_are_not_chosen_between():
    text = "Name,NASPA rating,WESPA rating\nAnn Able,1400,1500"
    with pytest.raises(Refusal, match='both "NASPA rating" and "WESPA rating"'):
        rated(text)
    assert rated(text, columns=[("WESPA rating", "rating")]) == [("Ann Able", 1500)]


def test_a_tick_has_the_last_word():
    text = "Ann Able\nBo Baker\nWaiting list\nCy Cole"
    assert club(text, ticks={1: False, 3: True}).names == ["Ann Able", "Cy Cole"]


def test_an_encoding_and_a_tab_can_be_chosen():
    assert club("Łukasz Żak".encode("cp1250"), encoding="cp1250").names == ["Łukasz Żak"]
    with pytest.raises(Refusal, match="not in utf-8"):
        rated("Zoë".encode("cp1252"), encoding="utf-8")
    with pytest.raises(Refusal, match="no encoding called"):
        rated(b"Ann", encoding="rot13")
    sheet = club(write_xlsx({"A": [["Name"], ["Al"]], "B": [["Name"], ["Bo"]]}), tab="b")
    assert (sheet.names, columns_and_tabs_left_out(sheet)) == (["Bo"], ['Tab left out: "A".'])


@pytest.mark.parametrize(
    "text",
    [
        'School,Team,Team Members\nElm,Owls,"Ann Able, Bo Baker"',
        "School,Team,Team members (first and last names)\nElm,Owls,Ann Able (5th) & Bo Baker (6th)",
        'Team,Students\nOwls,"Able, Ann; Baker, Bo"',
        'Team,Student names\nOwls,"Ann Able, grade 5; Bo Baker, grade 6"',
        'Team,Name\nOwls,"Ann Able, Bo Baker"',
        'Team,Student\nOwls,"Able, Ann"\nOwls,"Baker, Bo"',
        "Team,Student 1 First,Student 1 Last,Student 2 First,Student 2 Last\n"
        "Owls,Ann,Able,Bo,Baker",
        "Team,First name 1,Last name 1,First name 2,Last name 2\nOwls,Ann,Able,Bo,Baker",
        "Team name,Name of first student,Second student's name\nOwls,Ann Able,Bo Baker",
        "Team,Team Member #1,Team Member #2,Player 3\nOwls,Ann Able (5th),Bo Baker,",
        "Team,First name,Last name,First name,Last name\nOwls,Ann,Able,Bo,Baker",
        'Team,Students\nOwls,"Able, Ann"\nOwls,"Baker, Bo"',
        "Team,Captain,Teammate\nOwls,Ann Able,Bo Baker",
    ],
)
def test_the_children_of_a_team_are_read(text):
    assert teams(text) == [("Owls", "Ann Able", "Bo Baker")]


@pytest.mark.parametrize(
    "text",
    [
        "School,Team,Player 1,Player 2\nElm,1,Al A,Bo B\nElm,2,Cy C,\nOak,1,Di D,",
        "School,Team #,Student\nElm,1,Al A\n,1,Bo B\n,2,Cy C\nOak,1,Di D",
        "School,Team number,Student\nElm,1,Al A\nElm,1,Bo B\nElm,2,Cy C\nOak,1,Di D",
    ],
)
def test_teams_may_be_numbered_within_each_school(text):
    assert teams(text) == [("Team 1", "Al A", "Bo B"), ("Team 2", "Cy C"), ("Team 1", "Di D")]


def test_a_third_child_is_named_and_not_dropped():
    text = "Team,Player 1,Player 2,Player 3\nOwls,Ann Able,Bo Baker,Cy Cole"
    with pytest.raises(Refusal, match="Line 2 makes a team of Ann Able, Bo Baker and Cy Cole"):
        teams(text)


def test_a_school_taken_from_above_is_said():
    sheet = read_teams("School,Team,Player 1\nElm,Owls,Ann Able\n,Elks,Cy Cole")
    assert '"Elm"' in by_line(sheet, sheet.queries)[3]


@pytest.mark.parametrize(
    "text",
    [
        "Player 1,Player 2,School\nEmma,,Elm\nEmma,,Elm",
        "Team,Player 1,Player 2\nEmma,Emma,\nEmma,Emma,",
        "Team,Student\nEmma,Emma Able\nEmma,Emma Baker",
        "Emma\nEmma",
    ],
)
def test_two_children_of_one_name_who_enter_alone_are_two_teams(text):
    assert [each[0] for each in teams(text)] == ["Emma", "Emma"]


@pytest.mark.parametrize(
    "text",
    [
        "Round,Player,Score,Opponent,Opponent score\nRound 1,Ann,350.0,Bo,300.00",
        "Rd,Winner,Score,Loser,Score\nR1,Ann,350,Bo,300",
        "Loser,Score,Winner,Score,Round\nBo,300,Ann,350,1.0",
        "Round,Winner,Loser,Winning score,Losing score\n1,Ann,Bo,350,300",
        "Which round?,Your name,Your score,Your opponent's name,Opponent's score\n1,Ann,350,Bo,300",
        "Round,Team,Player,Score,Opponent,Score,Winner\n1,Elm,Ann,350,Bo,300,Ann",
        "Round 1\nAnn,350,Bo,300\nRound 2\nAnn,bye",
    ],
)
def test_a_result_is_read_however_its_table_is_headed(text):
    (row,) = read_results(text)
    assert row[1:] == (("Ann", "Bo"), ("350", "300"), "1")


@pytest.mark.parametrize("score", ["1,002", "1.002", "1 002", "1002,0"])
def test_a_score_may_have_a_mark_after_its_thousand(score):
    (row,) = read_results(f"Ann;{score};Bo;300")
    assert row.scores == ("1002", "300")


def test_a_workbooks_size_is_found_without_loading_it():
    assert stated_cells(workbook((0, 0), (6000, 16_000))) == 6001 * 16_001
    assert stated_cells(repeated_cells()) == 1_000_000 * 16_000
    old_excel = b"\xd0\xcf\x11\xe0" + struct.pack("<HHIIHHH", 0x200, 14, 0, 65_536, 0, 256, 0)
    assert stated_cells(old_excel) == 65_536 * 256


def test_a_far_off_cell_that_is_only_coloured_does_not_count():
    with Workbook(data := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_column(1, 2, ["Ann Able", "Bo Baker"])
        sheet.write_blank(60_000, 16_000, None, book.add_format({"bg_color": "red"}))
    assert club(data.getvalue(), columns=[("C", "name")]).names == ["Ann Able", "Bo Baker"]


def test_lines_that_may_not_be_one_player_are_queried():
    lines = ["Ann Able", "Di Dunn and Ed East", "Bo Baker", "Novice", "Cy Cole - maybe", "Flo Ford"]
    assert sorted(club("\n".join(lines)).queries) == [1, 3, 4]
    assert club("Name,Status\nAnn Able,Not cancelled\nBo Baker,Cancelled").names == ["Ann Able"]


def test_a_winner_with_the_lower_score_is_queried():
    table = read_results("Winner,Loser,Winner score,Loser score\nAnn,Bo,300,400\nCy,Di,400,300")
    assert list(table.queries) == [1]
