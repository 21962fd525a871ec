"""Untidy days with too few boards, against a count that is made afresh from the slips."""

from contextlib import suppress
from math import floor
from random import Random

import pytest

from tests.day import Day
from tilehall import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.absences.views import short_of_games
from tilehall.event.erasing.actions import erase
from tilehall.event.hall.views import public
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history import actions as history_actions
from tilehall.event.history.views import history
from tilehall.event.interchange.views import exports
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.results.facts import Result
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings
from tilehall.event.standings.views.table import standings
from tilehall.store.backups import backups
from tilehall.store.event_file import EventFile


def steps(day, chance):
    def anyone():
        return chance.choice(list(day.event.players.entrants))

    def score():
        for game in day.event.rounds.missing or day.event.rounds.get().tables[:1]:
            seats = chance.sample(game.players, len(game.players))
            text = " ".join(
                f"{day.event.names.label(id)} {chance.randint(80, 301)}" for id in seats
            )
            if chance.random() < 0.7:
                day.result(text, game.round, resigned=chance.choice([None] * 5 + [0]))

    def join():
        for seat in short_of_games(day.event).seats[:1]:
            absences.join(day.file, seat.player, seat.table)

    return [
        *[day.pair, score] * 2,
        join,
        lambda: pairing.draw(day.file, early=True),
        lambda: players.add(day.file, [f"Zq{day.event.next_entry}x"], sure=True),
        lambda: pairing.swap(day.file, len(day.event.rounds.all), (anyone(), anyone())),
        lambda: absences.withdraw(day.file, anyone(), chance.random() < 0.8),
        lambda: [absences.come_back(day.file, id, resume=True) for id in gone(day.event)],
        lambda: absences.add_stand_in(day.file, f"Zq{day.event.next_entry}x", sure=True),
        lambda: absences.seat(day.file),
        lambda: rulings.forfeit(day.file, anyone(), sure=True),
        lambda: settings.replan(day.file, boards=chance.randint(0, 6)),
        lambda: history_actions.undo(day.file, max(3, len(day.event.log) - chance.randrange(3))),
        lambda: history_actions.restore(day.file, backups(day.file)[0].path),
    ]


def gone(event):
    return [id for id, each in event.players.entrants.items() if each.withdrawn]


def total_by_hand(event, player):
    scores, cut_short, byes = {}, [], 0
    for round in event.rounds.released:
        game = round.seats.get(player)
        if game and isinstance(result := game.outcome, Result):
            score = result.scores[result.players.index(player)]
            scores[round.number] = floor(score * len(result.players) / 2 + 0.5)
            cut_short += [round.number] if result.resigned not in (None, player) else []
        byes += round.has_bye(player)

    def mean(without=None):
        others = [score for round, score in scores.items() if round != without]
        return floor(sum(others) / len(others) + 0.5) if others else 0

    raised = sum(max(0, mean(round) - scores[round]) for round in cut_short)
    return sum(scores.values()) + raised + byes * mean()


def check(event):
    for row in standings(event).rows:
        assert row.points == total_by_hand(event, row.id)
        assert len(my_round(event, row.id).games) == len(event.rounds.unplayed(row.id))
    for round in event.rounds.all:
        shown = round_view(event, round.number, draft=True).tables
        assert len({table.number for table in shown}) == len(round.games)
        larger = {game for game in round.games.values() if not game.two_player}
        assert set(round.larger.values()) == larger
        for key, game in round.games.items():
            assert key == tuple(sorted(set(game.players))) and 2 <= len(key) <= 4
            assert game.two_player or all(round.seats[id] is game for id in key)
    return standings(event).rows, public.places(event), [line.text for line in history(event)]


@pytest.mark.parametrize("seed", range(6))
def test_an_untidy_day_with_too_few_boards_adds_up(tmp_path, seed):
    chance = Random(seed)
    names = [f"Zq{number}y" for number in range(chance.randint(7, 12))]
    day = Day(tmp_path / "day.tilehall", names, rounds=5, seed=seed)
    settings.replan(day.file, boards=chance.randint(3, 4))
    day.pair()
    for step in chance.choices(steps(day, chance), k=40):
        with suppress(Refusal):
            step()
        check(day.event)
    with EventFile(day.file.path).reading() as afresh:
        assert check(afresh) == check(day.event)

    for game in day.event.rounds.missing:
        day.result(
            " ".join(f"{name} 200" for name in day.event.names.labels(game.players)), game.round
        )
    if day[names[0]] not in gone(day.event):
        absences.withdraw(day.file, day[names[0]], forfeit=True)
    totals = [row.points for row in standings(day.event).rows]
    erase(day.file, names[0], sure=True)
    assert names[0].encode() not in day.file.path.read_bytes() + exports.as_csv(day.event)
    assert [row.points for row in standings(day.event).rows] == totals
