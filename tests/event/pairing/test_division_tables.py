"""Divisions with tables of their own."""

import pytest

from tests.day import Day
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.history.actions import undo
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.staleness import out_of_date
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.settings.actions import give_tables
from tilehall.event.settings.tables import read_tables
from tilehall.ranges import ranges


@pytest.fixture
def day(tmp_path):
    names = [Newcomer(f"{name}{n}x", name) for name in "ABC" for n in range(4)]
    return Day(tmp_path / "day.tilehall", names, rounds=3, format="club")


def tables(day):
    event, found = day.event, {}
    for game in event.rounds.all[-1].tables:
        found.setdefault(event.players.get(game.players[0]).division, []).append(game.table)
    return found


def test_a_division_with_no_tables_takes_those_that_are_left(day):
    give_tables(day.file, {"b": (2, 3, 4)})
    day.pair()
    assert tables(day) == {"A": [1, 5], "B": [2, 3], "C": [6, 7]}


@pytest.mark.parametrize(
    ("wanted", "why"),
    [
        ({"B": (9,)}, "B needs 2 tables, and that is only 1"),
        ({"B": (2, 3, 4)}, "A and B would both have tables 2-3"),
        ({"B": (7, 8), "C": (8, 9)}, "would both have table 8"),
        ({"Z": (7, 8)}, "no division"),
    ],
)
def test_tables_that_cannot_serve_are_refused(day, wanted, why):
    give_tables(day.file, {"A": (1, 2, 3)})
    with pytest.raises(Refusal, match=why):
        give_tables(day.file, wanted)


def test_a_division_that_outgrows_its_tables_takes_nobody_elses(day):
    give_tables(day.file, {"A": (101, 102), "B": (103, 104)})
    players.add(day.file, [Newcomer("Ann", "A"), Newcomer("Bo", "A")])
    done = day.pair()
    assert tables(day) == {"A": [101, 102, 105], "B": [103, 104], "C": [1, 2]}
    assert done.notices == ["Division A has outgrown its 2 tables, and so also has table 105."]


def test_an_extra_game_and_a_fixed_table_fit_in(day):
    give_tables(day.file, {"A": (11, 12, 13), "C": (31, 32)})
    players.describe(day.file, day["C0x"], Newcomer("C0x", "", Profile(table=1)))
    assert not day.pair().notices
    players.add(day.file, [Newcomer("Ann", "A"), Newcomer("Bo", "A")])
    absences.seat(day.file)
    assert tables(day) == {"A": [11, 12, 13], "B": [2, 3], "C": [1, 31]}


def test_new_tables_outdate_a_draft_until_they_are_undone(day):
    pairing.draw(day.file)
    give_tables(day.file, {"A": (8, 9)})
    assert out_of_date(day.event)
    undo(day.file)
    assert not out_of_date(day.event)


def test_tables_are_written_as_they_are_typed():
    assert ranges(read_tables("7 to 9, 1..2 4,20 \u2013 21")) == "7-9, 1-2, 4, 20-21"
    for text in ("0", "3-1", "x", "1-999999", "1-", "1-99999 1-99999"):
        with pytest.raises(Refusal):
            read_tables(text)
