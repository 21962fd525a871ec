"""Playoffs, from setting one to giving its prizes."""

import pytest

from tests.day import Day
from tilehall import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history import actions as history
from tilehall.event.interchange import tou, tsh
from tilehall.event.interchange.actions import importing
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.playoffs.actions import plan_playoff, remove_playoff
from tilehall.event.playoffs.bracket import seed_order
from tilehall.event.playoffs.doubts import doubts
from tilehall.event.playoffs.views import brackets
from tilehall.event.prizes import actions as prize_actions
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.prizes.views import prizes
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
QUALIFYING = ("Ann 500 Flo 300", "Bo 450 Ed 310", "Cy 400 Di 350")  # which ranks them as listed


def qualified(tmp_path, format="club", rounds=1, **playoff):
    day = Day(tmp_path / "e.tilehall", NAMES, rounds, format=format)
    day.play(*QUALIFYING)
    plan_playoff(day.file, **playoff)
    return day


def play(day, *games):
    """Pair the next round, which must have just these games, and give their results."""
    pairing.pair(day.file)
    assert day.tables == [set(game.split()[::2]) for game in games]
    for game in games:
        day.result(game)


def final(day):
    return day.event.playoffs.bracket("A").final


def test_the_best_seeds_meet_last():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]


@pytest.mark.parametrize("format", ["club", "library"])
def test_places_and_prizes_follow_the_playoff_and_records_do_not(tmp_path, format):
    day = qualified(tmp_path, format, top=4, best_of=3)
    before = day.records, day.totals
    play(day, "Ann 300 Di 400", "Bo 400 Cy 300")
    play(day, "Ann 300 Di 400", "Bo 300 Cy 400")
    play(day, "Bo 300 Cy 400")
    play(day, "Di 600 Cy 300")
    assert prizes(day.event).still_to_come == "the playoff is not over"
    play(day, "Di 400 Cy 300")

    assert [(name, row.rank) for name, row in day.rows.items()] == [
        ("Di", 1), ("Cy", 2), ("Ann", 3), ("Bo", 4), ("Ed", 5), ("Flo", 6)
    ]  # fmt: skip
    assert (day.winners, prizes(day.event).still_to_come) == (["Di", "Cy", "Ann"], None)
    assert (day.records, day.totals) == before
    assert [line.kind for line in day.rows["Flo"].card] == ["played"]
    assert my_round(day.event, day["Ann"]).idle.startswith("You reached the semi-finals.")
    with pytest.raises(Refusal, match="playoff is over"):
        pairing.pair(day.file)
    with pytest.raises(Refusal):
        absences.seat(day.file, [(day["Ed"], day["Flo"])])


def test_the_better_seed_starts_and_then_each_in_turn(tmp_path):
    day = qualified(tmp_path, top=2, best_of=3)
    for game in ("Ann 400 Bo 300", "Ann 300 Bo 400", "Ann 400 Bo 300"):
        play(day, game)
    assert day.event.names.labels(game.starter for game in final(day).games) == ["Ann", "Bo", "Ann"]


@pytest.mark.parametrize(
    ("best_of", "games", "winner", "won_by"),
    [
        (1, ["Ann 400 Bo 400"], "Ann", "seed"),
        (2, ["Ann 400 Bo 390", "Ann 300 Bo 400"], "Bo", "spread"),
        (3, ["Ann 400 Bo 400", "Ann 300 Bo 400", "Ann 401 Bo 400"], "Bo", "spread"),
        (4, ["Ann 300 Bo 301", "Ann 300 Bo 301", "Ann 400 Bo 400"], "Bo", "wins"),
    ],
)
def test_a_series_ends_as_soon_as_it_is_decided(tmp_path, best_of, games, winner, won_by):
    day = qualified(tmp_path, top=2, best_of=best_of)
    for game in games:
        play(day, game)
    assert (day.winners[0], final(day).won_by) == (winner, won_by)


def test_a_lead_cannot_be_kept_by_forfeiting(tmp_path):
    day = qualified(tmp_path, top=2, best_of=2)
    before = day.records
    play(day, "Ann 600 Bo 300")
    pairing.pair(day.file)
    rulings.forfeit(day.file, day["Ann"])
    assert (day.winners[0], final(day).won_by, day.records) == ("Bo", "forfeits", before)


def test_third_place_can_be_played_for_and_the_final_can_be_longer(tmp_path):
    day = qualified(tmp_path, top=4, final_best_of=3, third_place=True)
    play(day, "Ann 400 Di 300", "Bo 400 Cy 300")
    play(day, "Ann 400 Bo 300", "Di 400 Cy 300")
    play(day, "Ann 400 Bo 300")
    assert list(day.rows)[:4] == ["Ann", "Bo", "Di", "Cy"]


def test_the_rest_play_on_and_cannot_pass_those_in_the_playoff(tmp_path):
    day = qualified(tmp_path, rounds=4, top=2, after=1)
    for _ in range(3):
        pairing.pair(day.file)
        for table in day.tables:
            day.result("{} 900 {} 100".format(*sorted(table, key=lambda name: name == "Ann")))
    assert list(day.rows)[:2] == ["Bo", "Ann"]
    played = {name: wins + losses for name, (wins, losses, _) in day.records.items()}
    assert played == {"Ann": 1, "Bo": 1, "Cy": 4, "Di": 4, "Ed": 4, "Flo": 4}
    assert not prizes(day.event).still_to_come


def test_a_tie_on_the_line_goes_by_points_and_then_by_one_lot(tmp_path):
    day = Day(tmp_path / "e.tilehall", NAMES, 1, format="club")
    day.play("Ann 400 Flo 300", "Bo 400 Ed 300", "Cy 401 Di 301")
    plan_playoff(day.file, top=2)
    drawn = set()
    for _ in range(3):
        entry = pairing.pair(day.file).entry
        drawn.add(day.event.playoffs.bracket("A").seeds)
        assert "settled by lot" in round_view(day.event, 2).warnings[0]
        history.undo(day.file, entry)
    assert drawn in ({(day["Cy"], day["Ann"])}, {(day["Cy"], day["Bo"])})


def test_those_who_have_left_are_passed_over_and_a_short_field_gives_byes(tmp_path):
    day = qualified(tmp_path, top=4)
    absences.withdraw(day.file, day["Bo"], True, losses=True)
    rulings.eject(day.file, day["Ann"])
    absences.check_in(day.file, False, day["Flo"])
    assert "passes over Bo and Flo" in doubts(day.event, "A")[0]
    play(day, "Di 300 Ed 400")
    play(day, "Cy 300 Ed 400")
    assert (day.winners, day.records["Bo"]) == (["Ed", "Cy", "Di"], (1, 0, 140))


def test_whoever_leaves_during_the_playoff_gives_up_the_series(tmp_path):
    day = qualified(tmp_path, top=4, best_of=3)
    play(day, "Ann 400 Di 300", "Bo 400 Cy 300")
    absences.withdraw(day.file, day["Ann"], True)
    play(day, "Bo 400 Cy 300")
    play(day, "Di 300 Bo 400")
    absences.come_back(day.file, day["Ann"])
    rulings.eject(day.file, day["Bo"])
    assert (day.winners, prizes(day.event).still_to_come) == (["Di", "Ann", "Cy"], None)


def test_a_correction_counts_until_the_next_stage_is_released(tmp_path):
    day = qualified(tmp_path, top=4)
    play(day, "Ann 400 Di 300", "Bo 400 Cy 300")
    assert "bracket stands" in day.result("Bo 300 Ed 500", round=1).notices[-1]
    pairing.draw(day.file)
    day.result("Ann 300 Di 400", round=2)
    released = pairing.pair(day.file)
    assert day.tables == [{"Di", "Bo"}]
    assert "Di would no longer be through" in day.result("Ann 400 Di 300", round=2).notices[-1]
    assert final(day).players == (day["Di"], day["Bo"])
    history.undo(day.file, released.entry)
    play(day, "Ann 400 Bo 300")


def test_the_playoff_waits_for_results_and_holds_on_to_them(tmp_path):
    day = Day(tmp_path / "e.tilehall", NAMES[:4], 1, format="club")
    added = plan_playoff(day.file, top=2)
    day.pair("Ann Bo", "Cy Di")
    day.result("Ann 400 Bo 300")
    with pytest.raises(Refusal, match="waits for table 2"):
        day.pair()
    last = day.result("Cy 400 Di 350")
    day.pair()
    for entry in (last.entry, added.entry):
        with pytest.raises(Refusal, match="depends on"):
            history.undo(day.file, entry)
    with pytest.raises(Refusal, match="bracket says"):
        pairing.swap(day.file, 2, (day["Ann"], day["Cy"]))


def test_it_can_be_changed_or_removed_until_it_begins(tmp_path):
    day = qualified(tmp_path, top=4, third_place=True)
    pairing.draw(day.file)
    assert "dropped" in plan_playoff(day.file, top=2).notices[0]
    remove_playoff(day.file)
    assert (brackets(day.event), prizes(day.event).still_to_come) == ({}, None)
    plan_playoff(day.file, top=2)
    day.pair()
    for change in (lambda: plan_playoff(day.file, best_of=3), lambda: remove_playoff(day.file)):
        with pytest.raises(Refusal, match="began in round 2"):
            change()
    settings.replan(day.file, title="Renamed")


@pytest.mark.parametrize(
    ("playoff", "why"),
    [
        ({"top": 8, "after": 5}, "6 players, too few"),
        ({"top": 3}, "top 2, 4 or 8"),
        ({"best_of": 3}, "how many qualify"),
        ({"top": 2, "best_of": 0}, "1 to 15"),
        ({"top": 2, "after": 100}, "rounds 1 to 99"),
        ({"top": 2, "third_place": True}, "top 4 or 8"),
        ({"top": 2, "best_of": 3}, "100 rounds"),
    ],
)
def test_a_playoff_that_cannot_be_met_is_refused(tmp_path, playoff, why):
    day = Day(tmp_path / "e.tilehall", NAMES, 99, format="club")
    with pytest.raises(Refusal, match=why):
        plan_playoff(day.file, **playoff)
    assert not day.event.playoffs.planned


def test_the_event_cannot_be_made_too_short_for_its_playoff(tmp_path):
    day = qualified(tmp_path, rounds=5, top=2, after=4)
    with pytest.raises(Refusal, match="playoff"):
        settings.replan(day.file, rounds=3)


def test_playoff_games_are_rated_but_win_no_other_prize(tmp_path):
    day = qualified(tmp_path, top=2)
    for name in NAMES:
        players.describe(day.file, day[name], Newcomer(name, "", Profile(rating=1500)))
    prize_actions.offer(day.file, *read_prizes(["High game: a pen"]))
    before = day.rows
    play(day, "Ann 300 Bo 700")
    assert day.rows["Bo"].new_rating > before["Bo"].new_rating
    assert day.rows["Cy"].new_rating == before["Cy"].new_rating
    assert day.winners[-1] == "Ann"

    table = crosstable(day.event)
    assert "The playoff's order: Bo and Ann." in table.notes[-1]
    for name, data in (("a.tsh", tsh.write_archive(table)), ("a.tou", tou.write(table))):
        copy = importing.imported({name: data})
        assert [game.outcome.scores for game in copy.rounds.get(2).tables] == [(300, 700)]
        assert not copy.rounds.get(2).byes
