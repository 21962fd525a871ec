"""Simulated seasons, and what they have found. `python -m benchmarks.seasons` runs more."""

from datetime import date

import pytest

from tests.club.untidy_season import Season
from tilehall.club.actions import games, history, members, nights, settings
from tilehall.club.actions.catching_up import catch_up
from tilehall.club.actions.erasing import erase
from tilehall.errors import Refusal
from tilehall.event.results.actions import enter
from tilehall.event.results.slips import Slip
from tilehall.store.backups import back_up


@pytest.mark.parametrize("seed", range(3))
def test_an_untidy_season_adds_up(tmp_path, seed):
    assert len(Season(tmp_path, seed).run(steps=30)) > 8


def a_night(club, *games):
    night = nights.start(
        club.file, club.file.path.with_stem("night"), nights.NightOptions(title="N")
    )
    for players in games:
        enter(night, None, players, Slip(("400", "300")))
    return night


def test_a_night_still_reaches_the_club_after_two_who_played_at_it_are_merged(secretary):
    night = a_night(secretary, (1, 2), (3, 2))
    catch_up(secretary.file)
    members.merge(secretary.file, secretary["Cy"], secretary["Ann"])
    enter(night, None, (1, 4), Slip(("400", "300")))
    assert not catch_up(secretary.file)
    assert secretary.table()[0] == ("Ann", None, 3, 300)


def test_games_corrected_during_a_merge_go_back_when_it_is_undone(secretary):
    night = a_night(secretary, (3, 2))
    secretary.night("2020-01-07", "Cy 400 Bo 300")
    catch_up(secretary.file)
    merge = members.merge(secretary.file, secretary["Cy"], secretary["Ann"])
    enter(night, 1, (3, 2), Slip(("410", "300")))
    catch_up(secretary.file)
    games.correct_game(secretary.file, 2, (1,), (420, 300))
    history.undo(secretary.file, merge.entry)
    assert secretary.table("all") == [("Cy", None, 2, 230), ("Bo", None, 0, -230)]


def test_a_damaged_club_finds_tonights_games_again(secretary):
    a_night(secretary, (1, 2))
    secretary.file.path.write_bytes(b"")
    history.restore(secretary.file)
    catch_up(secretary.file)
    assert secretary.table()[0] == ("Ann", None, 1, 100)


def test_erasing_reaches_a_night_that_a_restore_cut_off(secretary):
    members.add(secretary.file, ["Ed Quixley"])
    backup = back_up(secretary.file, "early")
    night = a_night(secretary, (1, 5))
    history.restore(secretary.file, backup)
    erase(secretary.file, "Ed", sure=True)
    assert b"Quixley" not in night.path.read_bytes()


def test_an_undo_that_a_later_entry_would_cancel_is_refused(secretary):
    first = settings.set_season(secretary.file, date(2026, 9, 1))
    settings.set_season(secretary.file, date(2027, 9, 1))
    with pytest.raises(Refusal, match="Entry 4 depends on this"):
        history.undo(secretary.file, first.entry)
