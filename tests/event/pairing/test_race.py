"""Pairing by the chances of a prize. Player n is nth in the standings."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.races import cut, long_divisions, rematches, spoils, standing
from tests.simulation import Simulation
from tilehall.event.chances.prospects import Prospects
from tilehall.event.pairing.draw import Draw
from tilehall.event.pairing.staleness import out_of_date
from tilehall.event.pairing.steps import Step
from tilehall.event.pairing.timeline import next_step
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players.facts import Entered
from tilehall.event.playoffs.facts import Playoff, PlayoffPlanned
from tilehall.event.prizes.prize import Prize, places
from tilehall.event.settings.facts import Replanned

TAIL = [(3, -100), (3, -200), (2, -300), (2, -400)]


def opponents(simulation):
    draw = simulation.draw()
    return dict(draw.tables) | {b: a for a, b in draw.tables} | dict.fromkeys(draw.byes, 0)


def why(simulation):
    simulation.add(simulation.draw())
    view = round_view(simulation.event, None, draft=True)
    said = {
        seat.id: table.why.replace(" of many", "") for table in view.tables for seat in table.seats
    }
    return said, view.warnings


@pytest.mark.parametrize(("lead", "left"), [(0, 1), (1, 1), (1, 2), (2, 2), (2, 3), (3, 3)])
def test_second_place_meets_the_leader_again_when_it_cannot_wait(lead, left):
    records = [(9 + lead, 500), (9, 400), (8, 300), (8, 200), *TAIL]
    race = standing(records, left, met=[(1, 2)] * 3)
    assert opponents(race)[1] == 2
    said, warnings = why(race)
    assert said[1].startswith("Player 2 can still take first place from Player 1")
    assert not warnings


def test_a_rematch_waits_while_the_race_can_do_without_it():
    records = [(9, 500), (9, 400), (9, 300), (9, 200), *TAIL]
    assert opponents(standing(records, 3, met=[(1, 2), (3, 4)]))[1] in (3, 4)


def test_the_plan_may_bar_even_that_rematch():
    records = [(10, 500), (9, 400), (9, 300), (8, 200), *TAIL]
    race = standing(records, 1, met=[(1, 2)], steps=(Step(1, "race", repeats=0),))
    assert opponents(race)[1] == 3


def test_everyone_who_has_clinched_a_place_meets_someone_out_of_the_prizes():
    records = [(14, 900), (12, 800), (9, 300), (9, 200), *TAIL]
    race = standing(records, 1, met=[(1, 2), (3, 4)])
    drawn = opponents(race)
    assert drawn[3] == 4 and min(drawn[1], drawn[2]) > 4
    assert why(race)[0][2].startswith("Player 2 has clinched a place in the top 2, and so plays")


def test_places_in_one_band_are_clinched_together():
    records = [(12, 900), (12, 800), (9, 300), (9, 200), *TAIL]
    assert opponents(standing(records, 1, met=[(1, 2)]))[1] == 2
    assert opponents(standing(records, 1, met=[(1, 2)], prize_bands=(("", (2, 3)),)))[1] > 4


def test_before_a_playoff_the_race_is_to_qualify():
    records = [(12, 900), (12, 800), (12, 700), (9, 300), (9, 200), (4, 0), *TAIL]
    race = standing(records, 1, met=[(1, 2), (4, 5)])
    race.add(PlayoffPlanned("A", Playoff(top=4)))
    assert opponents(race)[1] != 2 and opponents(race)[4] == 5
    assert "a place in the playoff" in why(race)[0][4]


def test_a_class_is_decided_at_the_board_while_others_avoid_rematches():
    records = [
        (12, 900),
        (12, 800),
        (11, 700),
        (11, 600),
        (5, 50),
        (5, 40),
        (5, 30),
        (5, 20),
        *TAIL,
    ]
    prizes = (*places("$3", "$2", "$1"), Prize("class", prize_class="B"))
    race = standing(records, 1, [(5, 8), (6, 7), (9, 10)], "    B  B", prizes=prizes)
    drawn = opponents(race)
    assert (drawn[1], drawn[3], drawn[5]) == (2, 4, 8)
    assert drawn[6] != 7 and drawn[9] != 10
    said, _ = why(race)
    assert "first place in class B" in said[5] and said[12].startswith("Neither is in a close race")


def test_the_bye_passes_over_a_contender_for_a_class_prize():
    records = [(12, 900), (12, 800), (11, 700), (11, 600), (2, 50), (2, 40), (2, 30)]
    prizes = (*places("$3", "$2", "$1"), Prize("class", prize_class="B"))
    assert opponents(standing(records, 3, classes="     BB", prizes=prizes))[5] == 0


def test_a_draft_is_out_of_date_once_the_prizes_change():
    race = standing([(9, 500), (9, 400), *TAIL], 2)
    race.add(race.draw())
    assert not out_of_date(race.event)
    race.add(Replanned("prizes", places("$1")))
    assert out_of_date(race.event)


def test_neither_a_late_arrival_nor_a_playoff_lets_a_round_robin_take_the_races_rounds():
    def methods(simulation, rounds):
        for _ in range(rounds):
            simulation.play_round()
        return [each.draws["A"].method for each in simulation.event.rounds.released]

    late = Simulation(6, 7, Random(1), steps=())
    methods(late, 2)
    late.add(Entered(7, 7, "Late Comer"))
    assert methods(late, 5) == ["round-robin"] * 5 + ["race"] * 2

    cut_short = Simulation(10, 9, Random(1), steps=())
    methods(cut_short, 6)
    cut_short.add(PlayoffPlanned("A", Playoff(top=2, after=6)))
    assert next_step(cut_short.event, "A").method == "race"

    shortened = Simulation(8, 7, Random(1), steps=())
    methods(shortened, 3)
    shortened.add(Replanned("rounds", 5))
    assert methods(shortened, 2)[2:] == ["round-robin", "race", "race"]


@settings(max_examples=25)
@given(st.integers(2, 40), st.integers(2, 9), st.integers())
def test_in_any_event_everyone_plays_and_a_leader_in_reach_is_chased(size, rounds, seed):
    simulation = Simulation(size, rounds, Random(seed), steps=(Step(1, "race"),))
    simulation.play_round()
    for _ in range(rounds - 1):
        prospects = Prospects(simulation.event, "A")
        simulation.play_round()
        round = simulation.event.rounds.get()
        assert sorted([*round.seats, *round.byes]) == list(range(1, size + 1))
        assert len({bool(table.why) for table in round_view(simulation.event, None).tables}) == 1
        first, second, *_ = prospects.records
        if prospects.can_catch(second, first) and not round.byes & {first, second}:
            assert prospects.can_catch(round.seats[first].opponent(first), first)


def test_real_races_are_spoiled_less_and_with_fewer_rematches_than_by_their_directors(data):
    spoiled, again = {"theirs": 0, "ours": 0}, {"theirs": 0, "ours": 0}
    for whole, division in long_divisions(data / "events"):
        for left in (1, 2, 3):
            event = cut(whole, division, left)
            theirs = whole.rounds.of_division(division)[-left].draws[division].tables
            if spoils(event, division, theirs) is not None:
                draw = Draw(event, division, next_step(event, division).method, (), Random(1))
                for who, games in (("theirs", theirs), ("ours", draw.make().tables)):
                    spoiled[who] += spoils(event, division, games)
                    again[who] += rematches(event, games)
    assert spoiled["ours"] == 0 < spoiled["theirs"]
    assert again["ours"] < again["theirs"] / 2
