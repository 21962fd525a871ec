"""A club follows the events that were added to it."""

import shutil
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.club.keeping import stored
from tests.day import Day
from tilehall.club.actions import adding, arrivals, games, history, members
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.actions.erasing import erase
from tilehall.club.naming import public_names
from tilehall.club.past.spreadsheets import Results
from tilehall.errors import Refusal
from tilehall.event.history import actions as event_history
from tilehall.event.interchange import tou
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.players import actions as players
from tilehall.event.results.facts import Result
from tilehall.event.settings.actions import replan
from tilehall.event.start import actions as start
from tilehall.store import backups
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


def add(secretary, day):
    return adding.add(secretary.file, [arrivals.our_event(day.file.path)])[1][0]


def points(secretary):
    """Each member's points, once the club has caught up."""
    secretary.troubles = list(catch_up(secretary.file).values())
    club, totals = secretary.club, Counter()
    for line in (line for night in club.nights.values() for line in night.lines):
        totals[club.members.get(line.member).name] += line.score
    return totals


@pytest.fixture
def night(secretary, tmp_path):
    day = Day(tmp_path / "night.tilehall", ["Ann", "Bo", "Cy", "Di"], rounds=9, format="club")
    day.play("Ann 400 Bo 300", "Cy 350 Di 340")
    add(secretary, day)
    return day


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_to_an_event_the_club_has_its_games(secretary, night, seed):
    chance = Random(seed)

    def result():
        round = chance.choice(night.event.rounds.released)
        a, b = chance.choice(round.tables).players
        night.result(f"{a} {chance.randint(200, 500)} {b} {chance.randint(200, 500)}", round.number)

    def restore():
        event_history.restore(night.file, chance.choice(backups.backups(night.file)).path)

    def arrive():
        players.add(night.file, [f"Guest {chance.randrange(10**6)}"], sure=True)

    steps = [result] * 6 + [night.pair, night.pair, arrive, restore]
    steps += [lambda: event_history.undo(night.file), lambda: add(secretary, night)]
    for _ in range(30):
        with suppress(Refusal, IndexError):
            chance.choice(steps)()
        event, expected = night.event, Counter()
        for match in (match for round in event.rounds.released for match in round.tables):
            if isinstance(match.outcome, Result):
                for id, score in zip(match.outcome.players, match.outcome.scores, strict=True):
                    expected[event.players.entrants[id].name] += score
        if chance.random() < 0.7:
            assert (points(secretary), secretary.troubles) == (expected, [])


def test_a_correction_in_the_club_stands_until_the_event_changes_that_game(secretary, night):
    games.correct_game(secretary.file, 1, (1, 1, 2), (410, 300))
    night.result("Cy 351 Di 340")
    assert (points(secretary)["Ann"], points(secretary)["Cy"]) == (410, 351)
    history.undo(secretary.file)  # the secretary's own last change, and not the catching up
    assert (points(secretary)["Ann"], points(secretary)["Cy"]) == (400, 351)
    games.correct_game(secretary.file, 1, (1, 1, 2), (410, 300))
    night.result("Ann 420 Bo 300")
    assert points(secretary)["Ann"] == 420


def test_a_restored_club_catches_up_again(secretary, night):
    backups.back_up(secretary.file, "the test")
    night.result("Ann 420 Bo 300")
    assert points(secretary)["Ann"] == 420
    backup = backups.backups(secretary.file)[0].path
    assert not catch_up(ClubFile(backup))
    history.restore(secretary.file, backup)
    assert secretary.table()[0][3] == 100
    assert points(secretary)["Ann"] == 420


def test_a_lost_replaced_or_older_file_takes_no_games_away(secretary, night, tmp_path):
    path, moved = night.file.path, tmp_path / "moved.tilehall"
    old = path.read_bytes()
    night.play("Ann 100 Cy 200")
    whole = points(secretary)
    shutil.move(path, moved)
    for trouble, spoil in {
        "no longer there": lambda: None,
        "a different event": lambda: Day(path, ["Ann", "Bo"]),
        "cannot be read": lambda: path.write_bytes(old[:3000]),
        "an older copy": lambda: path.write_bytes(old),
    }.items():
        spoil()
        assert points(secretary) == whole
        assert trouble in secretary.troubles[0]
    night.file = EventFile(moved)
    assert "now follows moved.tilehall" in add(secretary, night).notes[0]
    night.result("Ann 150 Cy 200")
    assert (points(secretary)["Ann"], secretary.troubles) == (550, [])


def test_children_stay_children_and_a_team_is_no_member(secretary, tmp_path):
    day = Day.__new__(Day)
    day.file = start.create(tmp_path / "school.tilehall", "school", "Cup", 2, 1, singles=True)
    players.add(day.file, ["Eve Quixley", "Flo Zander"])
    day.play("1 300 2 200")
    add(secretary, day)
    assert list(public_names(secretary.club).values())[4:] == ["Eve Q.", "Flo Z."]

    teams = Day(tmp_path / "teams.tilehall", ["Gus Orr & Hal Orr", "Owls"], format="school")
    teams.play("1 300 2 200")
    assert "Left out: 1 team game" in add(secretary, teams).summary
    assert len(secretary.club.members.all) == 6


def test_erasing_reaches_a_night_that_the_club_has_yet_to_read(secretary, night, tmp_path):
    players.rename(night.file, night["Di"], "Di Quixley")
    night.result("Cy 350 Di 345")
    erase(secretary.file, "Di", sure=True)
    add(secretary, night)
    assert points(secretary)["Erased person"] == 345
    assert b"quixley" not in stored(tmp_path)


@pytest.mark.parametrize("removed", [False, True])
@pytest.mark.parametrize("kind", ["event", "tou"])
@pytest.mark.parametrize("erased", [False, True])
def test_two_who_were_merged_stay_one_when_their_file_is_added_again(
    secretary, tmp_path, removed, kind, erased
):
    day = Day(tmp_path / "open.tilehall", ["Ann", "Bo", "Cy", "Eve Quixley"], format="club")
    replan(day.file, date="2026-03-03")
    day.pair("Ann Bo", "Cy Eve")
    day.result("Ann 400 Bo 300")
    day.result("Eve 380 Cy 350")
    report = arrivals.other_event("open.tou", {"open.tou": tou.write(crosstable(day.event))})
    again = arrivals.our_event(day.file.path) if kind == "event" else report
    adding.add(secretary.file, [again])
    apart, merge = points(secretary), members.merge(secretary.file, 5, secretary["Ann"])
    if erased:
        erase(secretary.file, "Ann", sure=True)
    before = secretary.table("all")
    if removed:
        games.remove_night(secretary.file, 1)
    adding.add(secretary.file, [again, report])
    assert (secretary.table("all"), len(secretary.club.members.all)) == (before, 4)
    if not erased:
        history.undo(secretary.file, merge.entry)
        assert points(secretary) == apart


@pytest.mark.parametrize("kind", ["event", "sheet"])
@pytest.mark.parametrize("how", ["removed", "undone"])
def test_a_night_that_was_added_again_cannot_also_be_brought_back(secretary, night, kind, how):
    sheet = Results("Date,Player,Score,Opponent,Opponent score\n2026-03-03,Gus,400,Hal,300")
    file = arrivals.results("old.csv", sheet.read(None, None))
    if kind == "event":
        file = arrivals.our_event(night.file.path)
        games.remove_night(secretary.file, 1)
    adding.add(secretary.file, [file])
    if how == "removed":
        gone = games.remove_night(secretary.file, max(secretary.club.nights))
    else:
        gone = history.undo(secretary.file)
    again, _ = adding.add(secretary.file, [file])
    with pytest.raises(Refusal, match=f"Entry {again.entry} depends"):
        history.undo(secretary.file, gone.entry)
    history.undo(secretary.file, again.entry)
    assert history.undo(secretary.file, gone.entry).entry
