"""What each player needs in the last round. Player n is nth in the standings."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.event.chances.test_chances import release
from tests.races import standing
from tilehall.event.chances import views
from tilehall.event.chances.needs import needs
from tilehall.event.chances.prospects import Prospects
from tilehall.event.results.facts import Result
from tilehall.event.rounds.match import win_by

MARGIN = 4  # so that every way for three games to end can be tried


def test_the_needs_of_a_close_finish_change_with_each_result():
    race = standing([(10, 500), (9, 420), (9, 100), (8, 0), (2, 0), (1, 0)], 1)
    assert not views.ask(race.event, "A").needs
    round = release(race, (1, 2), (3, 5), (4, 6))
    said = views.ask(race.event, "A").needs
    assert said[1] == "A win or a tie secures first place."
    assert said[2].startswith("First place needs a win by 40 or more, and depends on table 2.")
    race.add(Result(round, 0, (3, 5), (300, 400)), Result(round, 0, (4, 6), (300, 400)))
    assert views.ask(race.event, "A").needs == {
        1: "Anything better than a loss by 40 secures first place.",
        2: "A win by 41 or more secures first place. "
        "Anything better than a loss by 420 secures a place in the top 2.",
        3: "A place in the top 2 depends on table 1. A place in the top 3 is sure.",
    }


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(1, 3), st.integers(-6, 6)), min_size=6, max_size=7))
def test_every_need_agrees_with_trying_every_result(records):
    race = standing(records, 1, gibson_margin=MARGIN)
    release(race, (1, 2), (3, 4), (5, 6))
    margins = range(-MARGIN, MARGIN + 1)
    finishes = []
    for results in product(margins, repeat=3):
        by = dict(enumerate((each for result in results for each in (result, -result)), 1))
        final = {
            id: (wins + win_by(by[id]), spread + by[id]) if id in by else (wins, spread)
            for id, (wins, spread) in enumerate(records, 1)
        }
        finishes.append((by, final))

    def reaches(id, place, final, alone):
        ahead = sum(each > final[id] or (alone and each == final[id]) for each in final.values())
        return ahead - alone < place

    found = needs(Prospects(race.event, "A"))
    for id in range(1, len(records) + 1):
        assert (id in found) == any(reaches(id, 3, final, False) for _, final in finishes)
        for need in found.get(id, ()):
            least = -MARGIN if need.margin is None else need.margin
            enough = [final for by, final in finishes if by.get(id, 0) >= least]
            short = [final for by, final in finishes if by.get(id, 0) == least - 1]
            sure = [reaches(id, need.place, final, alone=True) for final in enough]
            possible = [reaches(id, need.place, final, alone=False) for final in enough]
            if need.sure:
                assert all(sure) and not (
                    short and all(reaches(id, need.place, each, True) for each in short)
                )
            else:
                assert any(possible) and not all(sure)
                assert not any(reaches(id, need.place, final, alone=False) for final in short)
