"""Each player's chance of each prize place. Player n is nth in the standings."""

from statistics import NormalDist

import pytest

from tests.races import standing
from tilehall.errors import Refusal
from tilehall.event.absences.facts import ByesRequested
from tilehall.event.chances import views
from tilehall.event.chances.simulation import LUCK, Outlook, RoundToPlay, count_finishes
from tilehall.event.pairing.facts import Paired, Released
from tilehall.event.players.facts import Profile, Withdrew
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned
from tilehall.event.prizes.prize import Prize, places
from tilehall.event.results.facts import Result
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings
from tilehall.printing import site

LEVEL = [(9, 0), (9, 0), (2, 0), (1, 0)]


def chances(simulation, table=0):
    found = views.ask(simulation.event, "A").answer(0, 20_000).tables[table]
    return {row.id: row.places for row in found.rows}


def about(*expected):
    return pytest.approx(expected, abs=0.015)


def release(simulation, *games):
    number = len(simulation.event.rounds.released) + 1
    simulation.add(Paired(number, games, ()), Released(number, 0))
    return number


def test_two_level_leaders_have_even_chances_unless_one_is_rated_higher():
    race = standing(LEVEL, 1)
    assert chances(race)[1] == about(0.5, 0.5, 0)
    race.add(Profile(1, rating=1900), Profile(2, rating=1500))
    assert 0.7 < chances(race)[1][0] < 0.82


def test_a_lead_in_spread_holds_unless_the_game_is_lost_by_half_of_it():
    race = standing([(10, 200), (9, 0), (2, 0), (1, 0)], 1)
    assert chances(race)[2][0] == pytest.approx(1 - NormalDist(0, LUCK).cdf(100), abs=0.01)
    race = standing([(10, 200), (9, 0), (2, 0), (1, 0)], 1, caps=(*[200] * 10, 99))
    assert chances(race)[2][0] == 0


def test_games_that_are_paired_are_played_as_they_are_paired():
    race = standing([(10, 2000), (9, 4000), (2, 0), (1, 0)], 1)
    assert chances(race)[2][0] == pytest.approx(0.5, abs=0.015)
    round = release(race, (1, 3), (2, 4))
    assert chances(race)[2][0] == pytest.approx(0.25, abs=0.015)
    race.add(Result(round, 0, (1, 3), (400, 300)))
    assert chances(race)[1] == [1, 0, 0]


def test_a_leaver_keeps_their_record_and_a_requested_bye_is_worth_what_was_asked():
    race = standing([(10, 0), (9, 900), (2, 0), (1, 0), (1, -9)], 1)
    race.add(Withdrew(1))
    assert chances(race)[1] == about(0.5, 0.5, 0)
    race.add(ByesRequested(2, (race.event.plan.rounds,), "bye"))
    assert chances(race)[2] == [1, 0, 0]


def test_a_class_prize_passes_down_with_one_prize_each():
    prizes = (*places("$1"), Prize("class", prize_class="B"))
    assert chances(standing(LEVEL, 1, classes="B B", prizes=prizes), 1) == {1: [1], 3: [0]}
    race = standing(LEVEL, 1, classes="B B", prizes=prizes, one_prize_each=True)
    assert chances(race, 1)[3] == about(0.5)


@pytest.mark.parametrize(("third_place", "top_seed"), [(False, (0.5, 0)), (True, (0.25, 0.25))])
def test_places_follow_from_a_playoff(third_place, top_seed):
    race = standing([(12, 0), (9, 0), (6, 0), (3, 0), (0, 0), (0, -9)], 1)
    race.add(PlayoffPlanned("A", Playoff(top=4, best_of=3, third_place=third_place)))
    assert chances(race)[1] == about(0.25, 0.25, *top_seed)
    assert chances(race)[5] == [0, 0, 0, 0]


def test_a_lead_in_a_final_counts(day):
    day = day("Ann Bo Cy Di", format="club", rounds=1)
    with day.file.writing() as change:
        change.add(PlayoffPlanned("A", Playoff(top=2, best_of=3)))
    day.play("Ann 301 Cy 300", "Bo 301 Di 300")
    day.pair()
    day.result("Bo 301 Ann 300")
    assert chances(day)[day["Bo"]] == about(0.75, 0.25, 0)


def test_somebody_ejected_from_a_playoff_has_no_place_and_others_move_up(day):
    day = day("Ann Bo Cy Di", format="club", rounds=1)
    with day.file.writing() as change:
        change.add(PlayoffPlanned("A", Playoff(top=2, best_of=3)))
    day.play("Ann 350 Cy 300", "Bo 301 Di 300")
    day.pair()
    day.result("Ann 301 Bo 300")
    rulings.eject(day.file, day["Ann"], "cheating")
    assert chances(day) == {day["Bo"]: [1, 0, 0], day["Di"]: [0, 1, 0], day["Cy"]: [0, 0, 1]}


@pytest.mark.parametrize("spread", [1, 10**6])  # the second needs the wider integers
def test_the_counts_are_whole_and_do_not_depend_on_the_workers(spread):
    players = range(41)
    outlook = Outlook(
        half_wins=tuple(each // 4 for each in players),
        spreads=tuple(each * spread for each in players),
        strengths=tuple(players),
        playing=tuple(players),
        rounds=(RoundToPlay(600),) * 5,
        bye_spread=50,
        places=3,
    )
    (alone,), (shared,) = (count_finishes(outlook, 7_001, 5, workers) for workers in (1, 3))
    assert (alone == shared).all() and alone.sum(axis=0).tolist() == [7_001] * 3
    assert alone[40, 0] > alone[20, 0] >= alone[0, 0] == 0


def test_an_event_that_goes_by_points_has_none(day):
    with pytest.raises(Refusal, match="ranked by wins"):
        views.ask(day().event, "A")


def test_the_public_sees_chances_only_if_chosen_and_by_whole_rounds(day):
    day = day(["Ann Able", "Bo Baker", "Cy Cole", "Di Dunn"], format="club", rounds=2)
    day.play("1 400 2 300", "3 350 4 300")
    assert "Chances" not in site.pages(day.event)["index.html"]
    settings.replan(day.file, public_chances=True)
    day.pair("1 3", "2 4")
    before = views.public_chances(day.event)["A"]
    day.result("1 400 3 300")
    assert views.public_chances(day.event)["A"] == before and before.needs
    day.result("1 300 2 400", round=1)
    assert views.public_chances(day.event)["A"].tables[0].rows[0].id == 2
    assert "Chances after round 1" in site.pages(day.event)["index.html"]
    day.result("2 400 4 300")
    assert not views.public_chances(day.event)
