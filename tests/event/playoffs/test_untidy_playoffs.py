"""Playoffs among leavers, corrections and undos always end, and their places follow the games."""

from contextlib import suppress
from random import Random

import pytest

from tilehall import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.erasing.actions import erase
from tilehall.event.hall.views import public
from tilehall.event.hall.views.phone import my_round
from tilehall.event.history import actions as history_actions
from tilehall.event.history.views import history
from tilehall.event.interchange import tsh
from tilehall.event.interchange.actions import importing
from tilehall.event.interchange.views import exports
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.views.draft import to_draw
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.playoffs.actions import plan_playoff
from tilehall.event.playoffs.views import brackets
from tilehall.event.prizes.views import prizes
from tilehall.event.results import actions as results
from tilehall.event.results.facts import Result
from tilehall.event.results.slips import Slip
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings
from tilehall.event.standings.table import ranked, standings
from tilehall.event.start import actions as start
from tilehall.event.start.views import progress
from tilehall.printing import site
from tilehall.store.event_file import EventFile


class UntidyPlayoff:
    def __init__(self, path, format, chance):
        self.chance, self.file = chance, start.create(path, format, "Untidy", 3, 1)
        top = chance.choice([2, 4, 8])
        divisions = "A" if format == "library" else chance.choice(["A", "AB"])
        for division in divisions:
            for _ in range(top + chance.choice([0, 1, 4])):
                self.arrive(division)
        plan_playoff(
            self.file,
            chance.choice([None, "A"]),
            top=top,
            best_of=chance.randint(1, 3),
            after=chance.choice([0, 0, 1, 2]),
            third_place=top > 2 and chance.random() < 0.5,
        )
        self.set_up = len(self.event.log)

    @property
    def event(self):
        with self.file.reading() as event:
            return event

    def anyone(self):
        return self.chance.choice(list(self.event.players.entrants))

    def arrive(self, division="A"):
        name = f"Pat Zq{self.event.players.next_id}x"
        players.add(self.file, [Newcomer(name, division)], sure=True)

    def score(self, game):
        scores = tuple(self.chance.choice(["300", "350", "420"]) for _ in "ab")
        slip = Slip(scores, resigned=self.chance.choice([None] * 9 + [0]))
        results.enter(self.file, game.round, game.players, slip, sure=True)

    def play_on(self):
        for game in self.event.rounds.missing:
            self.score(game)
        pairing.pair(self.file)

    def mishap(self):
        file, event, chance = self.file, self.event, self.chance
        games = [game for round in event.rounds.released for game in round.tables]
        draft, last = event.rounds.draft, len(event.rounds.released)
        recent = max(self.set_up + 1, len(event.log) - chance.randint(0, 3))
        chance.choice(
            [
                self.arrive,
                lambda: games and self.score(chance.choice(games[-8:])),
                lambda: [self.score(game) for game in event.rounds.missing] and pairing.draw(file),
                lambda: draft and pairing.release(file, draft.number, draft.revision, sure=True),
                lambda: pairing.pair(file, early=True),
                lambda: pairing.swap(file, last, (self.anyone(), self.anyone())),
                lambda: absences.withdraw(file, self.anyone(), chance.random() < 0.7, True),
                lambda: absences.come_back(file, self.anyone(), resume=True),
                lambda: absences.request_byes(file, self.anyone(), [last + 1], "bye"),
                lambda: absences.excuse(file, self.anyone(), None, "bye"),
                lambda: absences.seat(file),
                lambda: rulings.forfeit(file, self.anyone(), sure=True),
                lambda: rulings.eject(file, self.anyone()),
                lambda: settings.replan(file, rounds=chance.randint(2, 5)),
                lambda: history_actions.undo(file, recent),
                lambda: history_actions.restore(file),
            ]
        )()

    def look(self):
        event = self.event
        assert all(line.text for line in history(event))
        to_draw(event, progress(event).round)
        brackets(event)
        public.places(event)
        for round in event.rounds.all:
            round_view(event, round.number, draft=True)
            assert len({game.table for game in round.tables}) == len(round.tables)
        for id in event.players.entrants:
            my_round(event, id)

    def check_places(self, event, division):
        if not (bracket := event.playoffs.bracket(division)):
            return
        table = [each for each in standings(event)[division] if not each.entrant.ejected]
        order = [each.entrant.id for each in table]
        seeds = [id for id in bracket.seeds if id in order]
        assert set(order[: len(seeds)]) == set(seeds)
        for series in (each for stage in bracket.stages for each in stage):
            assert len(series.games) <= series.best_of
            if series.won_by == "wins":
                assert series.wins(series.winner) > series.wins(series.loser)
            if series.winner in order and series.loser in order:
                assert order.index(series.winner) < order.index(series.loser)
        last = event.playoffs.last_qualifying_round(division)
        qualifying = {each.entrant.id: each.tally for each in ranked(event, division, last)}
        rest_played = any(each.counts_for(0, division) for each in event.playoffs.rounds(division))
        for each in table:
            if each.entrant.id in seeds or not rest_played:
                assert each.tally == qualifying[each.entrant.id]
        first = (each for each in prizes(event).prizes if each.division == division)
        assert not seeds or next(first).id == order[0]


def games_played(event):
    games = (game for round in event.rounds.released for game in round.tables)
    return sum(isinstance(game.outcome, Result) for game in games)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("format", ["library", "school", "club"])
def test_an_untidy_playoff_ends_with_places_that_follow_its_games(tmp_path, format, seed):
    day = UntidyPlayoff(tmp_path / "day.tilehall", format, Random(f"{format} {seed}"))
    for step in day.chance.choices([day.play_on, day.mishap], [1, 3], k=32):
        with suppress(Refusal):
            step()
        day.look()
    for _ in range(40):
        with suppress(Refusal):
            day.play_on()

    with EventFile(day.file.path).reading() as event:
        assert not event.rounds.next_numbers()
        bracket = event.playoffs.bracket("A")
        assert bracket.over if bracket else len(event.players.field("A")) < 2
        assert brackets(event) == brackets(day.event)
        for division in event.players.divisions:
            day.check_places(event, division)
        copy = importing.imported({"a.tsh": tsh.write_archive(crosstable(event))})
        assert games_played(copy) == games_played(event)
        shown = f"{site.pages(event)} {exports.as_csv(event)}"
        assert ("Zq" in shown) == (format != "school")
        leader = standings(event)["A"][0].entrant
        surname = leader.name.split()[1]
    erase(day.file, leader.id, sure=True)
    assert surname not in str(brackets(day.event))
