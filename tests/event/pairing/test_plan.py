"""The plan by round: the automatic one, one that is typed, and what the draw makes of them."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.planned import RR, club, favourites_win, methods, pair, plan, play
from tests.simulation import Simulation
from tests.store.stored import STORED
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.hall.views.public import headline
from tilehall.event.history import actions as history_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.step_reading import read_plan
from tilehall.event.pairing.steps import ANY_REPEATS, Step
from tilehall.event.pairing.usual_plan import usual_plan
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.settings.actions import replan, shorten
from tilehall.event.start.views import progress
from tilehall.printing.rule_sheet import rule_sheet
from tilehall.store.database import checksum
from tilehall.store.event_file import EventFile


@given(st.integers(2, 300), st.integers(1, 100), st.booleans())
def test_the_usual_plan_starts_in_round_1_and_has_only_schedules_that_fit(size, rounds, begun):
    steps = usual_plan(size, rounds, begun)
    ends = [min(each.first, rounds + 1) for each in steps[1:]] + [rounds + 1]
    assert steps[0].first == 1
    for step, end in zip(steps, ends, strict=True):
        if whole := {RR: size - 1 + size % 2, "groups": 3}.get(step.method):
            assert not begun and (end - step.first) % whole == 0


def test_each_division_has_the_automatic_plan_for_its_own_size_and_length(day):
    day = club(day, "ABCDEFGHIJKLmnop")
    assert (methods(day)[0], methods(day)[-1]) == ("seeded", "race")
    assert methods(day, "B") == [RR] * 6 + ["race"]
    shorten(day.file, "B", 2)
    assert RR not in methods(day, "B")


@pytest.mark.parametrize(
    ("format", "usual"), [("school", ["lot", "swiss", "swiss"]), ("library", ["lot"] * 3)]
)
def test_school_and_library_keep_their_own_rules(day, format, usual):
    day = club(day, "ABCD", 3, format=format)
    replan(day.file, last_method="koth")
    plan(day, "auto")
    assert methods(day) == usual


def test_no_round_robin_starts_because_players_leave(day):
    day = club(day, "ABCDEFGHIJ")
    play(day)
    before = methods(day)
    for name in "GHIJ":
        absences.withdraw(day.file, day[name], False)
    assert methods(day) == before
    assert RR not in before


def test_a_round_robin_goes_on_when_someone_comes_late(day):
    day = club(day, "ABCD")
    play(day)
    players.add(day.file, ["X"])
    play(day)
    assert methods(day) == [RR] * 5 + ["race"] * 2


def test_the_automatic_round_robin_is_not_taken_up_after_another_first_round(day):
    day = club(day, "ABCD")
    play(day, method="seeded")
    assert RR not in methods(day)


def test_a_draft_follows_the_plan_unless_its_method_was_chosen(day):
    day = club(day, "ABCD", 3)
    pairing.draw(day.file)
    players.add(day.file, ["X", "Y"])
    pairing.draw(day.file)
    assert day.event.rounds.draft.draws["A"].method == "seeded"
    plan(day, "lot")
    assert round_view(day.event, 1).out_of_date == "The plan has changed since this draw"
    pairing.draw(day.file, options=DrawOptions(method="koth"))
    plan(day, "swiss")
    pair(day)
    assert methods(day) == ["koth", "swiss", "swiss"]


@pytest.mark.parametrize(
    "texts",
    [
        ["1-3 groups", "4-6 swiss lag 1", "7- koth repeats 2"],
        ["1-3", "groups", "4-6", "swiss", "lag", "1", "7-", "koth", "repeats", "2"],
        ["Rounds 1 to 3: Fontes; 4\u20136 Swiss, with a lag of 1 round, then 7+ KOTH (2 repeats)"],
        ["king of the hill 7-end up to 2 rematches", "swiss 4..6 lag=1", "groups r1-3"],
    ],
)
def test_a_plan_may_be_typed_in_many_ways(texts):
    assert read_plan(Simulation(8, 9, Random(1)).event, texts) == (
        (Step(1, "groups"), Step(4, "swiss", lag=1), Step(7, "koth", repeats=2)),
        None,
    )


def test_breaks_factors_and_the_last_rounds_are_read():
    texts = ["1-4 swiss any repeats break", "5- factor 2 no repeats", "last 2 chew", "break 6, 7"]
    assert read_plan(Simulation(8, 9, Random(1)).event, texts) == (
        (Step(1, "swiss", 0, ANY_REPEATS), Step(5, "koth", 0, 0, 2), Step(-2, "race")),
        (4, 6, 7),
    )


@given(st.lists(st.from_regex(r"[1-9]-?[1-9]?|last [1-9]", fullmatch=True), min_size=1, max_size=3))
def test_any_rounds_are_refused_or_give_steps_in_order(rounds):
    texts = [f"{each} koth lag {at}" for at, each in enumerate(rounds)]
    with suppress(Refusal):
        steps = read_plan(Simulation(4, 9, Random(1)).event, texts).steps
        assert [each.order for each in steps] == sorted({each.order for each in steps})
        assert len(steps) == len(rounds) and steps[0].first == 1


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("1-3 groups; 5- swiss", "No step has round 4"),
        ("2- swiss", "No step has round 1"),
        ("1-5 swiss", "No step has rounds 6 to 7"),
        ("1-4 swiss; last 2 koth", "No step has round 5"),
        ("1-4 swiss; 4- race", "Two steps have round 4"),
        ("1- swiss; 7 koth", "Two steps have round 7"),
        ("1-8 swiss", "Round 7 is the last"),
        ("1-7 swiss; 8- koth", "Round 7 is the last"),
        ("7-1 swiss", "backwards"),
        ("1-7 dutch", 'cannot be read at "dutch"'),
        ("1-7 lag 1", "needs a method"),
        ("1-5 rr; 6- race", "round robin of 8 players takes 7 rounds.*rounds 1 to 5"),
        ("1 seeded; 2- rr", "takes 7 rounds"),
        ("1-4 groups; 5- swiss", "groups take 3 rounds"),
        ("1 seeded; 2- factor 5", "needs 10 players, and there are 8"),
        ("1- swiss factor 2", "king of the hill only"),
        ("1- swiss lag 1", "no earlier round"),
        ("1 lot; 2- swiss lag 2", "begin that lag in round 3"),
        ("1- rr repeats 1", "leave repeats out"),
        ("break after 7", "a break must come before it"),
    ],
)
def test_a_plan_that_cannot_be_met_is_refused_and_changes_nothing(day, texts, message):
    day = club(
        day,
    )
    before = day.event.plan
    with pytest.raises(Refusal, match=message):
        plan(day, texts)
    assert day.event.plan == before


def test_too_few_repeats_and_a_first_method_that_does_not_fit_are_refused(day):
    day = club(day, "ABCD")
    with pytest.raises(Refusal, match="cannot play 7 rounds with 1 repeat"):
        plan(day, "swiss repeats 1")
    with pytest.raises(Refusal, match="takes 3 rounds"):
        replan(day.file, rounds=2, first_method=RR)


def test_a_library_event_takes_no_plan(day):
    with pytest.raises(Refusal, match="always paired by lot"):
        plan(club(day, format="library"), "swiss")


def test_a_change_that_breaks_the_plan_says_so_at_once_and_only_once(day):
    day = club(day, "ABCDEF", 7, "1-5 rr", "6- factor 3")
    assert "from round 6, but round 5 is the last" in replan(day.file, rounds=5).notices[0]
    assert replan(day.file, rounds=7).notices == []
    play(day)
    assert "round robin of 7 players takes 7 rounds" in players.add(day.file, ["X"]).notices[-1]
    assert replan(day.file, minutes=40).notices == []
    absences.withdraw(day.file, day["X"], False)
    assert "Factor 3 needs 6" in absences.withdraw(day.file, day["F"], False).notices[-1]


def test_a_division_has_its_own_plan_until_it_is_given_the_events(day):
    day = club(day, "ABCDEFghij", 3)
    plan(day, "rr", division="B")
    assert plan(day, "1 lot", "2- koth").notices == ["Division B keeps its own plan."]
    assert (methods(day), methods(day, "B")) == (["lot", "koth", "koth"], [RR] * 3)
    with pytest.raises(Refusal, match="In division A, a round robin of 6"):
        plan(day, "rr")
    done = plan(day, "same", division="B")
    assert methods(day, "B") == methods(day)
    history_actions.undo(day.file, done.entry)
    assert rule_sheet(day.event)["Pairing in division B"] == ["Rounds 1 to 3: round robin."]


def test_rounds_already_drawn_may_be_left_out_and_a_round_robin_may_be_ended(day):
    day = club(
        day,
    )
    play(day, 2)
    plan(day, "3- swiss", "last koth")
    assert methods(day) == [RR] * 2 + ["swiss"] * 4 + ["koth"]
    replan(day.file, rounds=8)
    assert methods(day)[-2:] == ["swiss", "koth"]


def test_with_a_lag_the_next_round_is_posted_while_this_one_is_played(day):
    day = club(day, "ABCDEFGH", 7, "1-2 swiss", "3- swiss lag 1", "break after 4")
    play(day)
    pair(day)
    pair(day)
    assert progress(day.event).round == 2
    assert headline(day.event).status == "Round 2 of 7, with round 3 posted"
    with pytest.raises(Refusal, match="Round 2 has no result"):
        pair(day)
    favourites_win(day)
    pair(day)
    with pytest.raises(Refusal, match="Round 4 has no result"):
        pair(day)
    favourites_win(day)
    play(day, 2)
    assert [each.draws["A"].after for each in day.event.rounds.all] == [0, 1, 1, 2, 4, 4]


def test_a_factor_pairs_each_rank_with_the_one_so_far_below(day):
    day = club(day, "ABCDEFGHIJK", 7, "1 factor 3", "2- factor 2")
    assert pair(day) == ["AD", "BE", "CF", "GI", "HJ"]
    favourites_win(day)
    ranked = list(day.rows)
    pair(day)
    assert {ranked[0], ranked[2]} in day.tables and {ranked[1], ranked[3]} in day.tables
    assert "factor 2" in round_view(day.event, 2).methods[0]


@pytest.mark.parametrize(("step", "meetings"), [("koth", 4), ("koth repeats 1", 2), ("swiss", 1)])
def test_the_leaders_meet_as_often_as_the_step_allows(day, step, meetings):
    day = club(day, "ABCDEF", 9, "1 koth", f"2- {step}")
    for _ in range(4):
        pair(day)
        for game in day.event.rounds.missing:
            a, b = sorted(day.event.names.labels(game.players))
            day.result(f"{a} 400 {b} 400")
    assert len(list(day.event.rounds.meetings((day["A"], day["B"])))) == meetings
    assert not any(round_view(day.event, number).warnings for number in range(1, 5))


def test_the_three_methods_keep_their_meaning(day):
    day = club(day, "ABCD", 8)
    replan(day.file, method="lot")
    assert methods(day) == ["seeded", *["lot"] * 6, "koth"]
    replan(day.file, first_method=RR)
    assert methods(day) == [*[RR] * 6, "lot", "koth"]
    replan(day.file, first_method="groups", last_method="swiss", rounds=5)
    assert methods(day) == ["groups", "groups", "groups", "lot", "swiss"]


def test_the_methods_of_a_format_1_file_become_steps(tmp_path):
    path = shutil.copy(STORED / "format-1" / "club.tilehall", tmp_path / "old.tilehall")
    with EventFile(path).reading() as event:
        assert event.plan.steps == (Step(1, "seeded"), Step(2, "swiss"), Step(-1, "koth"))
    facts = [
        ("Replanned", {"setting": "method", "value": "lot"}),
        ("Replanned", {"setting": "first_method", "value": RR}),
        ("Undone", {"entry": event.next_entry}),
    ]
    with closing(sqlite3.connect(path)) as db, db:
        for kind, data in facts:
            row = "INSERT INTO log SELECT NULL, max(entry) + 1, 1.0, ?, ?, ? FROM log"
            db.execute(row, (kind, json.dumps(data), checksum(kind, json.dumps(data))))
    with EventFile(path).reading() as event:
        assert event.plan.steps == (Step(1, RR, runs_on=True), Step(2, "swiss"), Step(-1, "koth"))


def test_a_round_posted_ahead_takes_no_table_at_which_another_division_is_playing(day):
    day = club(day, "ABCDEFghij", 4, "1 lot", "2- swiss lag 1")
    for name in "EF":
        absences.withdraw(day.file, day[name], False)
    pair(day)
    players.add(day.file, [Newcomer(name, "A", Profile()) for name in "WXYZ"])
    pair(day)
    event = day.event
    used = {(g.table, event.players.get(g.players[0]).division) for g in event.rounds.missing}
    assert len(used) == len(dict(used))


@pytest.mark.parametrize("name", "BCDE")
def test_groups_give_no_second_bye_after_the_first_was_moved(day, name):
    day = club(day, "ABCDE", 3, "groups")
    pair(day)
    (resting,) = day.event.rounds.get().byes
    pairing.swap(day.file, 1, (resting, day[name]))
    favourites_win(day)
    play(day, 2)
    assert len({bye for round in day.event.rounds.all for bye in round.byes}) == 3
