"""Untidy nights in a club, against a count that is made afresh from the history."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from tests.club.keeping import Secretary
from tests.club.test_nights import evening, scores
from tilehall import Refusal
from tilehall.club.actions import erasing_at_a_night, members
from tilehall.club.actions.catching_up import catch_up
from tilehall.event.absences import actions as absences
from tilehall.event.hall.views import public
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history import actions as history_actions
from tilehall.event.history.views import history
from tilehall.event.interchange.views import exports
from tilehall.event.night import actions as night
from tilehall.event.night import phones, views
from tilehall.event.players import actions as players
from tilehall.event.results.facts import Forfeit, Result
from tilehall.event.rulings import actions as rulings
from tilehall.event.standings.views.table import standings
from tilehall.store.backups import backups
from tilehall.store.event_file import EventFile


def steps(day, chance):
    def anyone():
        return chance.choice(list(day.event.players.entrants))

    def some(games):
        return [(game.round, game.players) for game in chance.sample(games, min(2, len(games)))]

    def score(games):
        for round, seats in games:
            numbers = map(day.event.players.number, seats)
            day.result(" ".join(f"#{each} {chance.randint(200, 500)}" for each in numbers), round)

    return [
        *[lambda: night.seat(day.file), lambda: score(some(day.event.night.under_way))] * 3,
        lambda: score(some(day.event.night.games)),
        lambda: score([(None, (anyone(), anyone()))]),
        lambda: night.seat(day.file, two_boards=anyone()),
        lambda: phones.start(day.file, anyone(), anyone()),
        lambda: [night.call_off(day.file, *game) for game in some(day.event.night.under_way)],
        lambda: phones.go_home(day.file, anyone()),
        lambda: night.come_in(day.file, anyone()),
        lambda: players.add(day.file, [f"Guest{day.event.next_entry}x"], sure=True),
        lambda: absences.withdraw(day.file, anyone(), True),
        lambda: rulings.forfeit(day.file, anyone(), sure=True),
        lambda: history_actions.undo(day.file, max(3, len(day.event.log) - chance.randrange(6))),
        lambda: history_actions.restore(day.file, backups(day.file)[0].path),
    ]


def results_by_hand(event):
    standing = (f for entry in event.log if entry.number not in event.undone for f in entry.facts)
    outcomes = (fact for fact in standing if isinstance(fact, Result | Forfeit))
    return {(each.round, frozenset(each.players)): each for each in outcomes}.values()


def check(event):
    spread = Counter()
    for each in results_by_hand(event):
        for id, other in (each.players, each.players[::-1]):
            if isinstance(each, Result):
                points = dict(zip(each.players, each.scores, strict=True))
                spread[id] += points[id] - points[other]
            else:
                spread[id] += -50 if id in each.losers else 50
    for row in standings(event).rows:
        assert row.spread == spread[row.id]
        assert len(my_round(event, row.id).games) == len(event.night.playing(row.id))
    shown = public.places(event), [line.text for line in history(event)], views.highs(event)
    assert "ound" not in str(shown) and "Zorrel" not in str(shown[0])
    return standings(event).rows, shown


@pytest.mark.parametrize("seed", range(2))
def test_an_untidy_night_adds_up_and_reaches_its_club(tmp_path, seed):
    chance = Random(seed)
    club = Secretary(tmp_path / "club.tilehall", "Ann Bo Cy Di Ed Zqflo")
    members.add(club.file, ["Kit Zorrel"], child=True)
    day = evening(club, "night", "Ann Bo Cy Ed Zqflo Kit", seed)
    night.seat(day.file)
    for step in chance.choices(steps(day, chance), k=40):
        with suppress(Refusal):
            step()
        check(day.event)
        catch_up(club.file)
        played = (each for each in results_by_hand(day.event) if isinstance(each, Result))
        assert sorted(scores(club)) == sorted(sorted(each.scores) for each in played)
    with EventFile(day.file.path).reading() as afresh:
        assert check(afresh) == check(day.event)

    for game in day.event.night.under_way:
        night.call_off(day.file, game.round, game.players)
    erasing_at_a_night.erase(day.file, club.file, "Zqflo", sure=True)
    assert b"Zqflo" not in day.file.path.read_bytes() + club.file.path.read_bytes()
    assert b"Zqflo" not in exports.as_csv(day.event) and exports.as_xlsx(day.event)
    check(day.event)
