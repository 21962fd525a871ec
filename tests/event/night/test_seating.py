"""Seating whoever is free."""

import pytest

from tilehall import Refusal
from tilehall.errors import Question
from tilehall.event.night import actions as night
from tilehall.event.night import phones, views
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.rulings import actions as rulings


@pytest.fixture
def tonight(day):
    return lambda names: day(names, rounds=None, format="night")


def playing(day):
    return {" ".join(sorted(day.event.names.labels(g.players))) for g in day.event.night.under_way}


def finish(day):
    for game in playing(day):
        day.result("{} 400 {} 300".format(*game.split()))


def test_the_nearest_in_strength_meet_first_and_nobody_meets_twice(tonight):
    ratings = {"Ann": 1900, "Bo": 1000, "Cy": 1800, "Di": 1100}
    day = tonight([Newcomer(name, profile=Profile(rating=r)) for name, r in ratings.items()])
    seatings = []
    for _ in range(3):
        night.seat(day.file)
        seatings.append(playing(day))
        finish(day)
    assert seatings[0] == {"Ann Cy", "Bo Di"}
    assert len(set().union(*seatings)) == 6
    assert "already met" in night.seat(day.file).notices[0]


def test_with_an_odd_number_everyone_waits_once_or_somebody_plays_two_boards(tonight):
    day, waited = tonight("Ann Bo Cy Di Ed"), []
    for _ in range(5):
        night.seat(day.file)
        waited += [each.name for each in views.waiting(day.event)]
        finish(day)
    assert sorted(waited) == ["Ann", "Bo", "Cy", "Di", "Ed"]
    night.seat(day.file, two_boards=day["Cy"])
    assert len(playing(day)) == 3 and len(day.event.night.playing(day["Cy"])) == 2
    with pytest.raises(Refusal, match="two boards"):
        rulings.forfeit(day.file, day["Cy"])


def test_two_choose_each_other_at_the_desk_or_by_phone(tonight):
    day = tonight("Ann Bo Cy Di")
    ann, bo, cy, di = map(day.__getitem__, ("Ann", "Bo", "Cy", "Di"))
    phones.start(day.file, ann, bo)
    assert phones.start(day.file, bo, ann).entry is None
    with pytest.raises(Refusal, match="Ann is not free"):
        phones.start(day.file, cy, ann)
    with pytest.raises(Question, match="second board"):
        night.start(day.file, [(cy, ann)])
    night.start(day.file, [(cy, di)])
    with pytest.raises(Refusal, match="Only the desk"):
        phones.call_off(day.file, 2, (di, cy))
    rulings.forfeit(day.file, ann)  # her own game, though another was seated since
    assert day.records["Bo"][0] == 1 and playing(day) == {"Cy Di"}
    phones.start(day.file, ann, bo)
    phones.call_off(day.file, 3, (bo, ann))
    phones.go_home(day.file, bo)
    with pytest.raises(Refusal, match="Only Ann is free"):
        night.seat(day.file)
