"""Slips, calls and sign-ups."""

import pytest

from tilehall import Rules
from tilehall.actions import events, floor, phones, players, rounds, rulings
from tilehall.errors import Refusal
from tilehall.printing.documents import DOCUMENTS, Order
from tilehall.store.event_file import EventFile
from tilehall.tournament.facts import Replanned
from tilehall.views import public
from tilehall.views.history import history
from tilehall.views.phone import my_round


@pytest.fixture
def day(day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    return day


def stage(day):
    return day.event.round().at(1).stage


def answer(day, name, other, seen, agreed=True):
    return phones.answer_slip(day.file, 1, (day[name], day[other]), seen, agreed, f"on {seen}")


def accept(day, seen):
    return floor.accept_slip(day.file, 1, (day["Ann"], day["Bo"]), seen)


@pytest.mark.parametrize(
    ("second", "outcome"), [("Bo 300 Ann 350", "agreed"), ("Bo 350 Ann 300", "disputed")]
)
def test_two_slips_that_cross_are_compared(day, second, outcome):
    day.slip("Ann 350 Bo 300")
    day.slip(second)
    assert (stage(day), day.totals["Ann"]) == (outcome, 0)


def test_nobody_confirms_their_own_slip_or_one_that_has_changed(day):
    day.slip("Ann 350 Bo 300", "first")
    day.slip("Ann 450 Bo 300", "second")
    for attempt in (("Ann", "Bo", "second"), ("Bo", "Ann", "first")):
        with pytest.raises(Refusal, match="just changed"):
            answer(day, *attempt)
    with pytest.raises(Refusal, match="just changed"):
        accept(day, "first")
    assert stage(day) == "sent"


def test_a_slip_sent_again_counts_once_even_after_a_restart_or_an_undo(day):
    entry = day.slip("Ann 350 Bo 300", "once").entry
    events.undo(day.file, entry)
    day.file = EventFile(day.file.path)
    assert day.slip("Ann 350 Bo 300", "once").entry is None
    assert stage(day) == "playing"


def test_a_late_slip_never_replaces_the_desks_result(day):
    day.result("Ann 350 Bo 300")
    assert day.slip("Bo 300 Ann 350").entry is None
    with pytest.raises(Refusal, match="already has a result: Ann 350, Bo 300"):
        day.slip("Bo 400 Ann 350")


def test_where_no_official_is_needed_a_confirmed_slip_is_the_result(day):
    with day.file.writing() as change:
        change.add(Replanned("accept_slips", False))
    day.slip("Bo 300 Ann 339", "slip", racks=("QI", ""), went_out=1)
    answer(day, "Ann", "Bo", "slip")
    assert (day.totals["Ann"], day.totals["Bo"]) == (350, 289)


def test_undo_passes_over_what_phones_sent_and_puts_an_accepted_slip_back(day):
    day.slip("Ann 350 Bo 300", "slip")
    answer(day, "Bo", "Ann", "slip")
    accept(day, "slip")
    day.slip("Cy 1 Di 2")
    assert "Ann 350, Bo 300" in events.undo(day.file).message
    assert [game.stage for game in day.event.missing] == ["agreed", "sent"]


def test_a_slip_does_not_follow_a_swap(day):
    day.slip("Ann 350 Bo 300")
    rounds.swap(day.file, 1, (day["Bo"], day["Cy"]))
    assert stage(day) == "playing"


@pytest.mark.parametrize(
    ("preset", "game", "over", "final"),
    [
        ("club", "Ann 400 Bo 392", ("0:01", ""), (390, 392)),
        ("club", "Ann 400 Bo 392", ("1", "-1:01"), (390, 372)),
        ("club", "Ann 480 Bo 350", ("10:00", ""), (380, 350)),
        ("club", "Ann 480 Bo 350", ("10:01", ""), (380, 381)),
        ("international", "Ann 480 Bo 350", ("10:00", ""), (250, 350)),
    ],
)
def test_overtime_comes_off_the_slip(day, preset, game, over, final):
    events.change_rules(day.file, Rules.preset(preset))
    day.result(game, overtime=over)
    assert day.event.round().at(1).outcome.scores == final


def test_overtime_that_cannot_be_is_refused(day):
    with pytest.raises(Refusal, match="no clock"):
        day.result("Ann 400 Bo 300", overtime=("1:00", ""))
    events.change_rules(day.file, Rules.preset("club"))
    for over, why in ((("1:75", ""), "not a time"), (("11", "12"), "Only one side")):
        with pytest.raises(Refusal, match=why):
            day.result("Ann 400 Bo 300", overtime=over)


def test_one_table_cannot_fill_the_log(day):
    for token in "ab":
        phones.call(day.file, day["Ann"], token)
    assert len(day.event.floor.calling) == 1
    for _ in range(phones.MOST_FROM_A_TABLE):
        day.slip("Ann 350 Bo 300")
    with pytest.raises(Refusal, match="too many slips"):
        day.slip("Ann 350 Bo 300")


def test_signing_up_needs_open_entries_and_admission_can_be_undone(day):
    with pytest.raises(Refusal, match="not open"):
        phones.sign_up(day.file, "Eve", "", "CODE")
    floor.open_entries(day.file, True)
    floor.admit(day.file, [phones.sign_up(day.file, "Eve", "", "CODE").entry])
    assert day.event.floor.links["CODE"] == ("entrant", day["Eve"])
    events.undo(day.file)
    assert day.event.floor.links["CODE"].role == "applicant"
    assert history(day.event)[-1].text.endswith("Eve was added. Eve's sign-up was admitted.")


def test_what_is_remembered_for_a_phone_follows_every_change(day):
    changes = [
        lambda: day.slip("Bo 300 Ann 350"),
        lambda: players.rename(day.file, day["Bo"], "Bob"),
        lambda: phones.call(day.file, day["Bob"], "call"),
        lambda: floor.answer(day.file, len(day.event.log)),
        lambda: day.result("Ann 350 Bob 300"),
        lambda: day.pair(),
    ]
    for change in changes:
        before = my_round(day.event, day["Ann"])
        change()
        with EventFile(day.file.path).reading() as fresh:
            assert before != my_round(day.event, day["Ann"]) == my_round(fresh, day["Ann"])


def test_nobody_is_sent_to_a_table_that_was_forfeited(day):
    rulings.forfeit(day.file, day["Ann"])
    places = {"Bo": "Bye", "Cy": "2", "Di": "2"}
    assert {each.name: each.table for each in public.places(day.event)} == places
    printed = DOCUMENTS["pairings"].fill(day.event, Order())["by_name"]
    assert {name: table.title() for name, table, _ in printed} == places
