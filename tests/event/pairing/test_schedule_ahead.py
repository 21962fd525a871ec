"""A schedule that is printed ahead is the one that is drawn."""

from random import Random

import pytest

from tests.day import Day
from tilehall.event.absences import actions as absences
from tilehall.event.history.actions import undo
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.views.schedule import games_to_come, has_schedule, whole_schedule
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.settings import actions as settings


def play(day, chance, *divisions):
    pairing.pair(day.file, options=DrawOptions(dict.fromkeys(divisions)))
    for game in day.event.rounds.missing:
        scores = str(chance.randint(250, 500)), str(chance.randint(250, 500))
        results.enter(day.file, game.round, game.players, Slip(scores), sure=True)


def printed(day):
    event = day.event
    fixtures = (each for name in event.players.divisions for each in whole_schedule(event, name))
    return {(each.round, each.name): (each.table, each.opponent, each.starts) for each in fixtures}


def as_drawn(day, round, name):
    player = day[name]
    if not (game := day.event.rounds.get(round).seats.get(player)):
        return None, "bye" if day.event.rounds.get(round).has_bye(player) else "away", False
    return game.table, day.event.names.label(game.opponent(player)), game.starter == player


@pytest.mark.parametrize("method", ["round-robin", "groups"])
@pytest.mark.parametrize("seed", range(6))
def test_tables_opponents_and_starts_are_as_printed(tmp_path, method, seed):
    chance = Random(seed)
    sizes = {"A": chance.randint(4, 7), "B": chance.randint(4, 7)}
    tables = iter(chance.sample([0] * 12 + [1, 4, 5], 15))
    names = [
        Newcomer(f"{name}{n}x", name, Profile(rating=chance.choice([0, 900]), table=next(tables)))
        for name, size in sizes.items()
        for n in range(size)
    ]
    day = Day(tmp_path / "day.tilehall", names, 7, seed, "club")
    settings.replan(day.file, first_method=method, method="swiss", last_method="swiss")
    if seed % 3 == 1:
        settings.give_tables(day.file, {"A": (21, 22, 23)})
    if seed % 2:
        absences.request_byes(day.file, day["B1x"], [2], "loss")
    sheet = printed(day)
    assert len(sheet) >= 3 * len(names)
    for _ in range(max(round for round, _ in sheet)):
        assert printed(day).items() <= sheet.items()
        play(day, chance, "B")
        play(day, chance, "A")
    assert sheet == {key: as_drawn(day, *key) for key in sheet}
    assert not has_schedule(day.event)


def test_a_bye_asked_for_later_moves_nobody_else(day):
    day = day("Ann Bo Cy Di Ed Flo", rounds=5, format="club")
    settings.replan(day.file, first_method="round-robin")
    before = printed(day)
    away = next(name for (round, name), (table, *_) in before.items() if (round, table) == (1, 1))
    absences.request_byes(day.file, day[away], [1], "loss")
    changed = {key for key, _ in before.items() - printed(day).items()}
    assert changed == {(1, away), (1, before[1, away][1])}


def test_a_round_robin_chosen_for_a_draft_shows_until_it_is_changed_by_hand(day):
    day = day("Ann Bo Cy Di Ed Flo", rounds=6, format="club")
    settings.replan(day.file, first_method="lot", method="swiss")
    play(day, Random(1))
    assert not has_schedule(day.event)
    pairing.draw(day.file, options=DrawOptions(method="round-robin"))
    sheet = printed(day)
    assert [each.round for each in games_to_come(day.event, day["Ann"])] == [2, 3, 4, 5, 6]
    swapped = pairing.swap(day.file, 2, tuple(day[min(table)] for table in day.tables[:2]))
    assert not has_schedule(day.event)
    undo(day.file, swapped.entry)
    for round in range(5):
        play(day, Random(round))
    assert sheet == {key: as_drawn(day, *key) for key in sheet}
