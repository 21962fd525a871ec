"""Byes that are asked for in advance."""

import pytest

from tests.day import Day
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.views import short_of_games
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history.actions import undo
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.views.round import round_view

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


@pytest.fixture
def day(tmp_path):
    return Day(tmp_path / "day.tilehall", NAMES, rounds=5, format="club")


def play(day, method=None):
    pairing.pair(day.file, options=DrawOptions(method=method))
    for game in day.event.rounds.missing:
        day.result("{} 400 {} 300".format(*day.event.names.labels(game.players)))
    return set().union(*day.tables)


@pytest.mark.parametrize(
    ("worth", "record"),
    [("bye", (1, 0, 50)), ("half", (0.5, 0.5, 0)), ("loss", (0, 1, -50)), ("nothing", (0, 0, 0))],
)
def test_a_player_misses_the_round_for_what_was_agreed(day, worth, record):
    absences.check_in(day.file, False, day["Ann"])
    absences.request_byes(day.file, day["Ann"], [1], worth)
    absences.check_in(day.file, True, day["Ann"])
    day.pair()
    assert not short_of_games(day.event).games
    assert day.records["Ann"] == record
    day.pair()
    assert set().union(*day.tables) == set(NAMES)


def test_a_request_outdates_the_draft_and_cancelling_it_mends_that(day):
    pairing.draw(day.file)
    done = absences.request_byes(day.file, day["Ann"], [1, 3], "half")
    assert done.message == "Ann will miss rounds 1, 3, each of which counts as half a win."
    assert done.notices and day.event.rounds.changed_since_draw()
    absences.cancel_byes(day.file, day["Ann"], [1])
    assert not day.event.rounds.changed_since_draw()
    assert [bye.round for bye in my_round(day.event, day["Ann"]).requested_byes] == [3]


def test_a_request_that_a_draw_has_followed_stays(day):
    asked = absences.request_byes(day.file, day["Ann"], [1], "bye")
    day.pair()
    with pytest.raises(Refusal, match="depends on this"):
        undo(day.file, asked.entry)
    with pytest.raises(Refusal, match="already released"):
        absences.cancel_byes(day.file, day["Ann"], [1])
    with pytest.raises(Refusal, match="no round 6"):
        absences.request_byes(day.file, day["Ann"], [6], "bye")


def test_a_player_who_withdraws_gets_nothing_for_a_request(day):
    absences.request_byes(day.file, day["Ann"], [2], "bye")
    play(day)
    before = day.records["Ann"]
    absences.withdraw(day.file, day["Ann"], True)
    play(day)
    assert day.records["Ann"] == before


def test_a_round_robin_keeps_its_schedule(day):
    absences.request_byes(day.file, day["Ann"], [1, 3], "loss")
    assert "Ann" not in play(day, "round-robin")
    assert "the opponent asked to miss this round" in round_view(day.event, 1).warnings[0]
    assert ["Ann" in play(day, "round-robin") for _ in range(4)] == [True, False, True, True]
    games = [pair for round in day.event.rounds.released for pair in round.games]
    assert len(games) == len(set(games)) == 13


@pytest.mark.parametrize("method", METHODS)
def test_a_round_can_be_drawn_with_one_player_or_none(tmp_path, method):
    day = Day(tmp_path / "day.tilehall", NAMES[:2], rounds=4, format="club")
    absences.request_byes(day.file, day["Ann"], [2, 3], "loss")
    absences.request_byes(day.file, day["Bo"], [3], "nothing")
    assert [len(play(day, method)) for _ in range(4)] == [2, 0, 0, 2]


def test_in_a_library_the_stand_in_keeps_the_number_even(tmp_path):
    day = Day(tmp_path / "day.tilehall", NAMES[:4])
    absences.add_stand_in(day.file, "Sam")
    absences.request_byes(day.file, day["Ann"], [1], "nothing")
    assert play(day) == {"Bo", "Cy", "Di", "Sam"}
