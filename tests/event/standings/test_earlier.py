"""The standings as they were after a round."""

from random import Random

import pytest

from tests.day import Day
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.players import actions as players
from tilehall.event.rulings import actions as rulings
from tilehall.event.standings.views.table import standings


def shown(event, after=None):
    view = standings(event, after=after)
    return view.when, [row._replace(new_rating=None) for row in view.rows]


@pytest.mark.parametrize("format", ["library", "club"])
def test_they_are_what_was_shown_at_the_time(tmp_path, format):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
    day, chance, seen = Day(tmp_path / "day.tilehall", names, 5, format=format), Random(3), {}
    then = {
        2: lambda: rulings.penalise(day.file, day["Ann"], 100, ""),
        3: lambda: (players.add(day.file, ["Hal"]), absences.withdraw(day.file, day["Bo"], True)),
        4: lambda: (
            rulings.eject(day.file, day["Cy"], ""),
            absences.come_back(day.file, day["Bo"]),
        ),
    }
    for round in range(1, 6):
        day.pair()
        for game in day.event.rounds.missing:
            a, b = day.event.names.labels(game.players)
            day.result(f"{a} {chance.randint(200, 500)} {b} {chance.randint(200, 500)}")
        then.get(round, list)()
        seen[round] = shown(day.event)
    assert {round: shown(day.event, round) for round in seen} == seen


def test_a_corrected_score_counts_as_corrected(day):
    day = day("Ann Bo", format="club")
    day.play("Ann 400 Bo 300")
    day.pair()
    day.result("Ann 300 Bo 400", round=1)
    when, rows = shown(day.event, 1)
    assert (when, rows[0].name) == ("after round 1", "Bo")
    assert shown(day.event, 2)[0] == "during round 2"
    with pytest.raises(Refusal, match="choose a round from 1 to 2"):
        shown(day.event, 3)
