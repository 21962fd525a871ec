"""Whatever is done, in whatever order, the event stays sound."""

from contextlib import suppress
from random import Random

import pytest

from tilehall.actions import events, players, results, rounds, rulings
from tilehall.actions.prizes import draw_names
from tilehall.errors import Refusal
from tilehall.store.event_file import EventFile
from tilehall.tournament.slips import Slip
from tilehall.views import exports
from tilehall.views.history import history
from tilehall.views.players import odd_ones
from tilehall.views.progress import progress
from tilehall.views.rounds import round_view
from tilehall.views.standings import standings


def do_anything(file, event, chance):
    def anyone():
        return chance.randint(1, event.next_id)

    def result():
        game = chance.choice(event.missing or event.round(round).tables)
        slip = Slip(("300", chance.choice(["200", "300"])), resigned=chance.choice([None, 0]))
        results.enter(file, game.round, game.players, slip, sure=True)

    round, yes = chance.randint(1, max(1, len(event.rounds))), chance.random() < 0.7
    chance.choice(
        [
            *[result] * 4,
            *[lambda: events.undo(file, chance.randint(1, len(event.log)))] * 3,
            *[lambda: rounds.swap(file, round, (anyone(), anyone()))] * 3,
            lambda: events.undo(file),
            lambda: events.replan(file, rounds=chance.randint(1, 5)),
            lambda: players.add(file, [chance.choice("ABCXYZ")], sure=True),
            lambda: players.add_stand_in(file, "Sam", sure=True),
            lambda: players.rename(file, anyone(), chance.choice("ABC"), sure=True),
            lambda: players.check_in(file, yes, anyone()),
            lambda: players.remove(file, anyone()),
            lambda: players.withdraw(file, anyone(), yes),
            lambda: players.come_back(file, anyone()),
            lambda: players.excuse(file, anyone(), round, yes),
            lambda: rounds.draw(file, early=yes),
            lambda: rounds.pair(file, early=yes),
            lambda: rounds.seat(file),
            lambda: rounds.seat(file, [(anyone(), anyone())]),
            lambda: rulings.forfeit(file, anyone(), round, sure=True),
            lambda: rulings.penalise(file, anyone(), 10),
            lambda: rulings.eject(file, anyone()),
            lambda: draw_names(file),
        ]
    )()


def shown(event):
    rounds = [round_view(event, round.number) for round in event.rounds]
    return standings(event), rounds, history(event), odd_ones(event), progress(event)


@pytest.mark.parametrize("seed", range(30))
def test_any_day(day, seed):
    chance = Random(seed)
    day = day(" ".join("ABCDEFGHI"[: chance.randint(3, 9)]), rounds=4, seed=seed)
    for _ in range(80):
        before, entries = shown(day.event), len(day.event.log)
        released, field = len(day.event.released), day.event.field()
        with suppress(Refusal):
            do_anything(day.file, day.event, chance)
        event = day.event
        if len(event.log) == entries:
            assert shown(event) == before
        elif len(event.released) > released and "put back" not in history(event)[-1].text:
            round = event.round()
            seated = [player for game in round.tables for player in game.players]
            assert sorted([*seated, *round.byes]) == sorted(field)
        with EventFile(day.file.path).reading() as reopened:
            assert shown(reopened) == shown(event)
        for round in event.released:
            for game in round.missing:
                for player, number in zip(game.players, game.counts_for, strict=True):
                    assert event.round(number).seats[player] is game
    assert exports.as_xlsx(event).startswith(b"PK")
