"""The plan by round, on its way in from tsh and out again."""

import pytest

from tests.event.interchange.test_round_trips import out_and_in
from tests.planned import RR, club, favourites_win, methods, pair, plan, play
from tilehall.event.interchange import tou, tsh
from tilehall.event.interchange.actions.importing import imported, save
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.interchange.views.notes import notes
from tilehall.event.pairing.steps import Step
from tilehall.event.pairing.timeline import timeline
from tilehall.event.settings.actions import give_tables, plan_rounds, replan


def from_config(*lines, players=8, rounds=None):
    roster = "".join(f"Player, {chr(65 + at)} {1900 - at}\n" for at in range(players))
    config = "\n".join(["division a a.t", *lines])
    return imported({"config.tsh": config.encode(), "a.t": roster.encode()}, rounds=rounds)


def ways(event, division="A"):
    return [step.way for step in timeline(event, division)]


def test_autopair_lines_become_steps():
    event = from_config(
        "config max_rounds = 10",
        "config pairing_system = 'auto'",
        "config session_breaks = [5]",
        "config prize_bands{'A'} = [1, 4]",
        "autopair a 0 1 if 3 a",
        "autopair a 2 4 ns 0 2 a",
        "autopair a 3 5 ns 0 3 a",
        "autopair a 5 6 NewSwiss 0 5 a",
        "autopair a 5 7 ns 0 5 a",
        "autopair a 7 8 cp 7 a",
        "autopair a 8 9 p1324 1 8 a",
        "autopair a 9 10 koth 9 9 a",
    )
    assert event.plan.steps == (
        Step(1, "groups"),
        Step(4, "swiss", lag=1),
        Step(8, "race"),
        Step(9, "koth", repeats=1, factor=2),
        Step(10, "koth"),
    )
    assert (event.plan.breaks, event.plan.bands_for("A"), notes(event)) == ((5,), (1, 4), [])


@pytest.mark.parametrize(
    ("lines", "players", "expected"),
    [
        (["force_koth = 1"], 6, [RR] * 5 + ["race", "koth"]),
        (["force_koth = 2"], 8, [RR] * 7),
        (
            ["force_koth = 2", "initial_schedule = 3"],
            20,
            ["groups"] * 3 + ["race"] * 2 + ["koth"] * 2,
        ),
        (["initial_random = 1", "no_initial_rr = 1"], 6, ["lot"] + ["race"] * 6),
        (["pairing_system = 'chew'"], 20, ["seeded"] + ["race"] * 6),
    ],
)
def test_the_options_of_the_default_pairings_become_steps(lines, players, expected):
    event = from_config(*(f"config {line}" for line in lines), players=players, rounds=7)
    assert ([way[0] for way in ways(event)], notes(event)) == (expected, [])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("autopair a 1 2 pq 4 0 1 a", "not run or used"),
        ("autopair a 1 2 pq 4 0 1 a\nautopair a 0 1 rp 0 0 a", "can be used for rounds 2-3"),
        ("autopair a 2 2 ns 0 2 a", "not run or used"),
        ("autopair b 1 2 ns 0 1 b", "not run or used"),
        ("autopair a 3 4 ns 0 3 a", "past round 3 are left out"),
        ("autopair a 0 1 rr a", "round robin of 8 players takes 7 rounds"),
        ("autopair a 0 1 if 2 a", "opening groups take 2 rounds"),
        ("autopair a 1 2 fp 5 0 1 a", "Factor 5 needs 10 players"),
        ("autopair a 0 1 rp 0 0 a\nconfig force_koth = 1", "config force_koth"),
        ("config pairing_system = 'nast'", "not run or used"),
        ("config prize_bands{'A'} = [4, 1]", "not run or used"),
        ("config tables{'A'} = [1, 1, 2, 2]", "not run or used"),
        ("config tables{'A'} = [1..999999999]", "not run or used"),
        ("config tables{'A'} = [1..3]", "needs 4 tables"),
    ],
)
def test_what_cannot_be_carried_is_reported(line, said):
    assert said in " ".join(notes(from_config(line, rounds=3)))


@pytest.mark.parametrize("played", [0, 2, 5])
def test_a_plan_goes_out_and_comes_back(day, played):
    day = club(day, "ABCDEFGHijklmn", 9)
    steps = "1-3 groups", "4-6 swiss lag 1 repeats 1", "7 factor 3 no repeats", "8 race", "9 koth"
    plan(day, *steps, "break after 4", division="A")
    plan(day, "1-5 rr", "6- lot repeats 2", division="B")
    plan_rounds(day.file, None, "B", bands=(1, 3))
    give_tables(day.file, {"A": [21, 22, 23, 30], "B": [5, 6, 7]})
    play(day, played)
    pair(day)
    event = day.event
    back, _ = out_and_in(event)
    for division in "AB":
        assert ways(back, division) == ways(event, division)
        assert back.plan.bands_for(division) == event.plan.bands_for(division)
    assert (back.plan.breaks, back.plan.division_tables) == ((4,), event.plan.division_tables)
    assert [game.table for game in back.rounds.missing] == [5, 6, 7, 21, 22, 23, 30]
    assert notes(back) == []
    config = tsh.write_folder(crosstable(event))["config.tsh"].decode().splitlines()
    assert {"autopair A 4 6 newswiss 1 4 A", "config tables{'A'} = [21..23, 30]"} < set(config)


def test_the_automatic_plan_comes_back_automatic(day):
    back, said = out_and_in(
        club(
            day,
        ).event
    )
    assert back.plan.steps == back.plan.division_steps == ()
    assert "tsh will use its default pairings" in said


@pytest.mark.parametrize("steps", [(), ("rr",)])
def test_a_round_robin_is_finished_after_an_import(day, tmp_path, steps):
    day = club(day, "ABCDEFGH", 7, *steps)
    play(day, 4)
    day.file = save(out_and_in(day.event)[0], tmp_path / "back.tilehall")
    play(day, 3)
    assert methods(day)[4:] == [RR] * 3
    assert len({game for round in day.event.rounds.all for game in round.games}) == 28


def test_an_import_of_unknown_length_is_swiss_until_it_is_given_one(day, tmp_path):
    day = club(day, "ABCDEFGHIJKL", 9)
    play(day, 3)
    day.file = save(out_and_in(day.event, tou.write)[0], tmp_path / "back.tilehall")
    pair(day)
    favourites_win(day)
    assert methods(day)[3:] == ["swiss", "swiss"]
    replan(day.file, rounds=5)
    assert methods(day)[3:] == ["swiss", "race"]
