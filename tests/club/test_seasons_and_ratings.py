"""The season's table, the ratings and the records."""

from datetime import date
from math import log
from random import Random

import pytest

from tilehall.club.actions import history, members, settings
from tilehall.club.facts import GamesSet
from tilehall.club.glicko import Rating
from tilehall.club.ratings import rated_nights, rating
from tilehall.club.records import STREAK, records
from tilehall.club.seasons import seasons
from tilehall.errors import Refusal
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = Rating(1500, 200, 0.06).after_games(games)
    assert after.value == pytest.approx(1464.06, abs=0.01)  # his figures are rounded on the way
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_newcomer_who_wins_three_is_rated_modestly_and_provisionally(secretary):
    secretary.night("2027-01-05", "Ann 500 Bo 200", "Ann 500 Cy 200", "Ann 500 Di 200")
    now = rating(secretary.club, secretary["Ann"])
    assert 1600 < now.value < 1700 and now.provisional


def test_the_table_ranks_only_members_with_enough_games_by_the_clubs_rule(secretary):
    settings.change_settings(secretary.file, least_games=2)
    games = ("Ann 400 Bo 300", "Ann 350 Cy 350", "Bo 500 Cy 200", "Bo 310 Cy 300", "Di 600 Bo 590")
    secretary.night("2027-01-05", *games)
    assert secretary.table() == [
        ("Ann", 1, 1.5, 100),
        ("Bo", 2, 2, 200),
        ("Cy", 3, 0.5, -310),
        ("Di", None, 1, 10),
    ]
    settings.change_settings(secretary.file, rank_by="Mean score")
    assert [row[:2] for row in secretary.table()[:2]] == [("Bo", 1), ("Ann", 2)]
    members.set_status(secretary.file, secretary["Bo"], guest=True)
    assert [row[1] for row in secretary.table()] == [1, 2, None, None]


def test_a_new_season_starts_the_table_again_and_keeps_the_ratings(secretary):
    for day in ("2025-12-30", "2026-08-25", "2026-09-01", "2027-08-31", "2027-09-07"):
        secretary.night(day, "Ann 400 Bo 300")
    before = rating(secretary.club, secretary["Ann"])
    assert [each.name for each in seasons(secretary.club)] == ["2025", "2026", "2027"]
    settings.set_season(secretary.file, date(2026, 9, 1))
    nights = {each.name: len(each.nights) for each in seasons(secretary.club)}
    assert nights == {"2025": 1, "2026": 1, "2026-27": 2, "2027-28": 1}
    assert secretary.table("2026/27")[0] == ("Ann", None, 2, 200)
    assert rating(secretary.club, secretary["Ann"]) == before
    with pytest.raises(Refusal, match="choose 2027-28, 2026-27, 2026, 2025 or all"):
        secretary.table("2019")


def test_the_records_and_who_set_them_first(secretary):
    secretary.night("2027-01-05", "Ann 510 Bo 480", "Ann 400 Cy 300", "Ann 300 Di 300")
    secretary.night("2027-01-12", "Cy 510 Bo 300", "Cy 400 Ann 300", "Cy 301 Di 300")
    held = {
        name: (holders[0].value, secretary.club.members.all[holders[0].line.member].name)
        for name, holders in records(rated_nights(secretary.club)).items()
    }
    assert held == {"High game": (510, "Ann"), "High loss": (480, "Bo"), STREAK: (3, "Cy")}


def test_any_change_to_the_past_gives_what_a_fresh_reading_gives(secretary):
    chance, names = Random(1), ["Ann", "Bo", "Cy", "Di"]

    def game():
        a, b = chance.sample(names, 2)
        return f"{a} {chance.randint(250, 500)} {b} {chance.randint(250, 500)}"

    def summary(club):
        rated = rated_nights(club)
        held = {name: [each.value for each in all] for name, all in records(rated).items()}
        return [each.after for each in rated], held

    for step in range(40):
        if step % 3 == 2:
            night = chance.choice(list(secretary.club.nights))
            done = secretary.add(GamesSet(night, (secretary.game(1, game()),), correction=True))
        else:
            done = secretary.night(
                f"2027-{chance.randint(1, 12):02}-05", *(game() for _ in range(6))
            )
        if step % 7 == 6:
            history.undo(secretary.file, done.entry)
        with ClubFile(secretary.file.path).reading() as fresh:
            assert summary(secretary.club) == summary(fresh)
    assert "Biggest upset" in summary(secretary.club)[1]


def test_merging_two_entries_and_undoing_it(secretary):
    members.add(secretary.file, ["Annie"])
    secretary.night("2027-01-05", "Ann 400 Bo 300", "Annie 350 Cy 300")
    done = members.merge(secretary.file, secretary["Annie"], secretary["Ann"])
    assert secretary.table()[0] == ("Ann", None, 2, 150) and secretary["annie"] == secretary["Ann"]
    with pytest.raises(Refusal, match="played each other on 2027-01-05"):
        members.merge(secretary.file, secretary["Cy"], secretary["Ann"])
    history.undo(secretary.file, done.entry)
    assert [row[0] for row in secretary.table()[:2]] == ["Ann", "Annie"]


def test_a_club_and_an_event_are_not_taken_for_each_other(secretary, day):
    with pytest.raises(Refusal, match="is a club"), EventFile(secretary.file.path).reading():
        pass
    with pytest.raises(Refusal, match="is an event"), ClubFile(day().file.path).reading():
        pass


@pytest.mark.parametrize("wins", [1, 3, 4, 12, 60])
def test_the_new_volatility_solves_glickmans_equation(wins):
    """Against equals who are wholly sure, so that his v and delta can be written down."""
    after = Rating(1500, 50).after_games([(Rating(1500, 0), 1)] * wins)
    square, total = after.volatility**2, (50 / 173.7178) ** 2 + 4 / wins
    fit = square * (2**2 - total - square) / (2 * (total + square) ** 2)
    assert fit == pytest.approx(log(square / 0.06**2) / 0.5**2, abs=1e-5)
