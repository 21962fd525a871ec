"""Small fields, round robins that lose their shape, and a director's changes to a draft."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.simulation import Simulation
from tilehall.errors import Question, Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.history import actions as history_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.settings import actions as settings_actions


def meetings(event):
    return Counter(pair for round in event.rounds.released for pair in round.games)


def byes(event):
    return Counter(id for round in event.rounds.released for id in round.byes - round.seats.keys())


def finish(day, method=None):
    while day.event.rounds.next_numbers():
        pairing.pair(day.file, True, DrawOptions(method=method))


@pytest.mark.parametrize(
    ("format", "size", "rounds"),
    [
        ("school", 5, 5),
        ("school", 6, 5),
        ("school", 7, 7),
        ("school", 10, 9),
        ("library", 6, 4),
        ("library", 6, 5),
        ("library", 7, 7),
        ("library", 8, 7),
        ("library", 16, 15),
    ],
)
def test_a_small_field_looks_ahead_so_that_no_rematch_is_needed(format, size, rounds):
    for seed in range(30 if size < 10 else 5):
        simulation = Simulation(size, rounds, Random(seed), format=format)
        for _ in range(rounds):
            simulation.play_round()
        assert max(meetings(simulation.event).values()) == 1, seed
        assert max(byes(simulation.event).values(), default=1) == 1, seed


@pytest.mark.parametrize("method", [None, "round-robin"])
@pytest.mark.parametrize(
    ("size", "length", "after", "late"),
    [(6, 5, 1, 1), (6, 5, 3, 1), (6, 7, 1, 1), (6, 5, 1, 2), (4, 3, 1, 1), (5, 5, 2, 2)],
)
def test_a_round_robin_is_planned_again_for_late_arrivals(day, method, size, length, after, late):
    day = day(list("ABCDEF"[:size]), format="club", rounds=length)
    if length > size:  # the automatic plan would keep its last rounds for the race
        settings_actions.replan(day.file, method="swiss")
    for _ in range(after):
        pairing.pair(day.file, True, DrawOptions(method="round-robin"))
    players.add(day.file, list("YZ"[:late]))
    finish(day, method)
    assert max(meetings(day.event).values()) == 1
    assert max(byes(day.event).values(), default=1) == 1
    assert day["Y"] not in byes(day.event)
    assert "planned again" in round_view(day.event, length).methods[0]


def test_a_late_arrival_takes_the_byes_place_in_a_round_robin(day):
    day = day(list("ABCDE"), format="club", rounds=5)
    pairing.pair(day.file, True, DrawOptions(method="round-robin"))
    players.add(day.file, ["Z"])
    finish(day)
    assert (len(meetings(day.event)), byes(day.event).total()) == (14, 1)


@pytest.mark.parametrize(("size", "round"), [(6, 1), (6, 2), (6, 3), (6, 5), (7, 2), (12, 6)])
def test_after_any_swap_in_a_round_robin_everyone_still_meets_once(day, size, round):
    day = day(list("ABCDEFGHIJKL"[:size]), format="club", rounds=size - 1 + size % 2)
    for _ in range(round):
        pairing.pair(day.file, True, DrawOptions(method="round-robin"))
    refusals = []
    for pair in list(combinations(day.event.players.entrants, 2))[:9]:
        try:
            swapped = pairing.swap(day.file, round, pair).entry
        except Refusal as refusal:
            refusals.append(str(refusal))
            continue
        finish(day)
        assert list(meetings(day.event).values()) == [1] * (size * (size - 1) // 2)
        while swapped not in day.event.undone:
            history_actions.undo(day.file)
    assert len(refusals) < 9 or round > 2
    assert all(re.search("rematch|a bye|change nothing", each) for each in refusals)


def test_a_late_arrival_to_opening_groups_plays_every_round(day):
    day = day(list("ABCDEFGH"), format="club", rounds=3)
    pairing.pair(day.file, True, DrawOptions(method="groups"))
    players.add(day.file, ["Z"])
    finish(day)
    assert day["Z"] not in byes(day.event)
    assert max(meetings(day.event).values()) == max(byes(day.event).values()) == 1


@pytest.mark.parametrize("format", ["library", "club"])
def test_a_swap_is_kept_when_the_draft_is_drawn_again(day, format):
    day = day(list("ABCDEFGHIJ"), format=format)
    day.draft("A B", "C D", "E F", "G H", "I J")
    pairing.swap(day.file, 1, (day["B"], day["C"]))
    pairing.draw(day.file, options=DrawOptions(fixed=[(day["E"], day["J"])]))
    players.add(day.file, ["K"])
    pairing.pair(day.file)
    assert all(set(table) in day.tables for table in ("AC", "BD", "EJ"))


def test_a_swap_that_makes_a_rematch_or_a_second_bye_says_so(day):
    day = day("Ann Bo Cy Di Ed", format="club", rounds=5)
    day.play("Ann 300 Bo 200", "Cy 300 Di 200", bye="Ed")
    day.draft("Ann Cy", "Bo Ed", bye="Di")
    rematch = "Ann and Bo meet again, after round 1: round 2 has a rematch."
    assert pairing.swap(day.file, 2, (day["Cy"], day["Bo"])).notices == [rematch]
    other, second_bye = pairing.swap(day.file, 2, (day["Ed"], day["Di"])).notices
    assert second_bye.startswith("Ed has had a bye already")
    view = round_view(day.event, 2, draft=True)
    assert view.warnings == [rematch, other, second_bye]
    assert (view.tables[0].met, view.tables[0].seats[0].form) == (
        "met in round 1",
        "rank =1, 1\u20130, +100",
    )


def test_fixed_tables_hold_through_every_swap(day):
    tables = {"A": 7, "C": 2, "G": 9}
    field = [Newcomer(name, "", Profile(table=tables.get(name, 0))) for name in "ABCDEFG"]
    day = day(field, format="club")
    pairing.pair(day.file, options=DrawOptions(fixed=[(1, 2), (3, 4), (5, 6), (7, 0)]))
    for pair in combinations(range(1, 8), 2):
        if day.event.rounds.get().between(pair):
            continue
        done, games = pairing.swap(day.file, 1, pair), day.event.rounds.get().tables
        assert len({game.table for game in games}) == 3
        for game in games:
            wanted = [
                tables[name] for name in day.event.names.labels(game.players) if name in tables
            ]
            assert game.table in wanted or not wanted
            assert not wanted[1:] or "has to leave table" in done.notices[0]
        history_actions.undo(day.file)


def test_a_draft_is_stale_once_a_result_is_corrected(day):
    day = day(format="club", rounds=4)
    day.play("Ann 300 Bo 200", "Cy 300 Di 200")
    pairing.draw(day.file)
    assert {"Ann", "Cy"} in day.tables and not round_view(day.event, 2).out_of_date
    day.result("Ann 200 Bo 300", round=1)
    assert "A result" in round_view(day.event, 2).out_of_date
    with pytest.raises(Question, match="Release it all the same"):
        pairing.release(day.file, 2, revision=0)
    assert "drawn again" in pairing.pair(day.file).notices[0]
    assert {"Bo", "Cy"} in day.tables


def test_a_draw_by_lot_does_not_go_stale_with_a_correction(day):
    day = day()
    day.play("Ann 300 Bo 200", "Cy 300 Di 200")
    pairing.draw(day.file)
    day.result("Ann 200 Bo 300", round=1)
    assert not round_view(day.event, 2).out_of_date


def test_a_draft_from_no_results_does_not_speak_of_round_0(day):
    day = day(format="club", rounds=4)
    settings_actions.replan(day.file, method="swiss")
    day.pair()
    pairing.draw(day.file, early=True)
    assert round_view(day.event, 2).methods == [
        "Swiss, by rating, as no round's results were used."
    ]


@pytest.mark.parametrize("first", "AB")
def test_two_divisions_never_share_a_table(day, first):
    field = [Newcomer(n, "AB"[n > "F"], Profile(table=int(n == "L"))) for n in "ABCDEFGHIJKL"]
    day = day(field, format="club", rounds=4)
    pairing.pair(day.file, options=DrawOptions({first: None}))
    pairing.draw(day.file, True)
    players.add(day.file, [Newcomer(name, first) for name in "WXYZ"])
    absences.seat(day.file)
    pairing.pair(day.file)
    for game in day.event.rounds.missing:
        if day.event.players.get(game.players[0]).division == "A":
            day.result("{} 400 {} 300".format(*day.event.names.labels(game.players)))
    absences.withdraw(day.file, day["A"], forfeit=True)
    players.add(day.file, [Newcomer(name, "A") for name in "QRS"])
    pairing.pair(day.file, options=DrawOptions({"A": None}))
    in_play = [game.table for game in day.event.rounds.missing]
    assert len(set(in_play)) == len(in_play) > 7


def test_the_gibson_margin_is_500_by_default(day):
    assert day(format="club").event.plan.gibson_margin == 500
