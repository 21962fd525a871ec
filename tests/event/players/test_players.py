import pytest

from tilehall.errors import Question, Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.views import short_of_games
from tilehall.event.history import actions as history_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.results.lookup import find_table
from tilehall.event.sheets.views.roster import candidates


def test_names_are_kept_in_nfc_with_plain_single_spaces(day):
    day = day("")
    players.add(day.file, ["\ufeff Zoe\u0308\u00a0\t Mu\u0308ller\u200b\n"])
    assert list(day.totals) == ["Zoë Müller"]


@pytest.mark.parametrize("name", ["", " \u00a0", "42", "x" * 101])
def test_what_is_not_a_name_is_refused_and_nobody_is_added(day, name):
    day = day("Ann")
    with pytest.raises(Refusal):
        players.add(day.file, ["Bo", name])
    assert list(day.totals) == ["Ann"]


def test_a_namesake_is_questioned_then_told_apart(day):
    day = day("Ann Bo")
    with pytest.raises(Question, match="already player 1"):
        players.add(day.file, ["ann"])
    players.add(day.file, ["Ann"], sure=True)
    assert list(day.totals) == ["Ann #1", "Bo", "Ann #3"]
    assert day["Ann #3"] == day["3"] != day["#1"]
    with pytest.raises(Refusal, match="Ann #1 or Ann #3"):
        day["Ann"]
    players.rename(day.file, day["3"], "Annie")
    assert list(day.totals) == ["Ann", "Bo", "Annie"]


def test_a_sheet_brings_only_those_not_yet_entered(day):
    found = candidates(day("Ann").event, list(map(Newcomer, ["ANN", "Bo", "Ann"])))
    assert [(each.entered, each.repeated) for each in found] == [(1, 0), (0, 0), (0, 1)]


def test_a_name_is_found_loosely_and_a_misspelt_one_gets_a_suggestion(day):
    day = day("")
    players.add(day.file, ["Zoë Müller", "Ann Able"])
    assert day["zoe muller"] == day["Müller"] == day["Muller, Zoe"] == day["1"]
    with pytest.raises(Refusal, match="did you mean Ann Able"):
        day["Ann Abel"]
    with pytest.raises(Refusal, match="check the list"):
        day["Xavier"]


def test_a_table_is_found_by_number_or_by_the_start_of_a_name(day):
    day = day("Ann Anton Cy Di Ed Dino")
    absences.check_in(day.file, False, day["Dino"])
    day.pair("Ann Cy", "Di Anton", bye="Ed")

    def find(text):
        return day.event.names.labels(find_table(day.event, day.event.rounds.get(), text)[1])

    assert (find("2"), find("ant"), find("ann")) == (
        ["Di", "Anton"],
        ["Anton", "Di"],
        ["Ann", "Cy"],
    )
    for text, says in [
        ("an", "Ann or Anton"),
        ("3", "no table 3"),
        ("Ed", "no game"),
        ("d", "Di or Dino"),
    ]:
        with pytest.raises(Refusal, match=says):
            find(text)


def test_only_those_checked_in_are_paired(day):
    day = day()
    absences.check_in(day.file, False)
    with pytest.raises(Refusal, match="at least two"):
        day.pair()
    for name in ("Bo", "Di"):
        absences.check_in(day.file, True, day[name])
    day.pair()
    assert day.tables == [{"Bo", "Di"}]


def test_a_player_can_be_removed_only_until_paired(day):
    day = day("Ann Bo Cy")
    players.remove(day.file, day["Bo"])
    day.pair()
    assert [row.number for row in day.rows.values()] == [1, 3]
    with pytest.raises(Refusal, match="withdraw"):
        players.remove(day.file, day["Ann"])


def test_a_player_who_leaves_in_mid_round_forfeits_in_the_same_step(day):
    day = day(rounds=3)
    day.play("Ann 300 Bo 200", "Cy 310 Di 210")
    day.pair("Ann Cy", "Bo Di")
    absences.withdraw(day.file, day["Ann"], forfeit=True)
    day.result("Bo 250 Di 260")
    assert day.totals == {"Cy": 620, "Di": 470, "Bo": 450, "Ann": 300}
    pairing.pair(day.file)
    assert day.tables == [{"Bo", "Cy"}]
    absences.come_back(day.file, day["Ann"])
    assert day["Ann"] in day.event.players.field("A")


def test_a_late_arrival_gets_the_result_that_the_director_picks_and_plays_next(day):
    day = day("Ann Bo Cy Di", rounds=4)
    for games in (("Ann Bo", "Cy Di"), ("Ann Cy", "Bo Di"), ("Ann Di", "Bo Cy")):
        day.pair(*games)
    players.add(day.file, ["Ed", "Flo"])
    absences.excuse(day.file, day["Ed"], 2, "bye")
    day.pair()
    (table,) = (table for table in day.tables if "Ed" in table)
    day.result(f"Ed 300 {(table - {'Ed'}).pop()} 200")
    assert [line.points for line in day.rows["Ed"].card] == [0, 300, 0, 300]


def test_a_late_arrival_is_offered_the_player_with_the_bye(day):
    day = day("Ann Bo Cy")
    day.pair("Ann Bo", bye="Cy")
    players.add(day.file, ["Di"])
    assert [(game.names, game.make_up) for game in short_of_games(day.event).games] == [
        (["Cy", "Di"], False)
    ]
    absences.seat(day.file)
    assert day.tables == [{"Ann", "Bo"}, {"Cy", "Di"}]
    assert not day.event.rounds.get().has_bye(day["Cy"])


def test_numbers_start_again_after_the_wrong_sheet_is_undone(day):
    day = day("Ann Bo")
    history_actions.undo(day.file)
    players.add(day.file, ["Cy"])
    assert day.rows["Cy"].number == 1
