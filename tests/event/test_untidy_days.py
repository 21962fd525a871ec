"""Untidy days, in every format and under every method, against a count that is kept by hand."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from tests.event.ledger import Ledger, Table
from tilehall.errors import Refusal
from tilehall.event.absences import actions as absences
from tilehall.event.chances import views as chances
from tilehall.event.erasing import actions as erasing
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.hall.actions import phones
from tilehall.event.hall.views import public
from tilehall.event.history import actions as history_actions
from tilehall.event.history.views import history
from tilehall.event.interchange import tou, tsh
from tilehall.event.interchange.actions import importing
from tilehall.event.interchange.views import exports
from tilehall.event.interchange.views.crosstable import crosstable
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.step_reading import read_plan
from tilehall.event.pairing.views.round import round_view
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer, team
from tilehall.event.players.facts import Profile
from tilehall.event.prizes import actions as prizes
from tilehall.event.prizes.lines import read_prizes
from tilehall.event.prizes.views import prizes as won
from tilehall.event.results import actions as results
from tilehall.event.results.recorded_games import recorded_games
from tilehall.event.results.slips import Slip
from tilehall.event.rulings import actions as rulings
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.formats import FORMATS
from tilehall.event.settings.words import WordsChoice
from tilehall.event.standings.views import ranks as standings_views
from tilehall.event.standings.views.table import every_division
from tilehall.event.start import actions as start
from tilehall.names import fold
from tilehall.notation import gcg
from tilehall.rules.record import Kind, Player, Record, Turn
from tilehall.rules.tiles import tile_set_named
from tilehall.store.backups import backups
from tilehall.store.event_file import EventFile
from tilehall.store.word_lists import judge_for
from tilehall.words.word_list import WordList

GIVEN = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
LEFT_OVER = {"english": ("CH", 7), "spanish": ("[CH]ñ", 13), "polish": ("ŹŁ", 12)}


class UntidyDay:
    def __init__(self, path, format, method, chance):
        self.chance, self.method = chance, method
        self.file = start.create(path, format, "Untidy", chance.randint(2, 5), 1)
        plan = self.event.plan
        self.ledger, self.surnames = Ledger(plan.ranking == "points", plan.bye_spread), []
        self.divisions = "A" if plan.ranking == "points" else chance.choice(["A", "A", "AB"])
        self.earlier, self.undoable = {}, []
        self.tiles = Random(format + str(method))  # apart, so that the rest of the day is the same
        listed = read_prizes(["$30", "$20", "$10", "High game: $5", "Best hat: a pen"])
        settings_actions.replan(self.file, prizes=listed)
        for division in self.divisions:
            for _ in range(chance.randint(4, 8)):
                self.arrive(division)

    @property
    def event(self):
        with self.file.reading() as event:
            return event

    def do(self, step):
        """Take a step in the event and in the ledger, or in neither."""
        before, log = deepcopy(self.ledger), self.event.log
        self.earlier[log[-1][:2]] = before, list(self.undoable)
        length = len(log)
        try:
            step()
        except Refusal:
            self.ledger = deepcopy(before)
        if step not in (self.undo, self.restore, self.erase):
            added = range(length + 1, len(self.event.log) + 1)
            self.undoable += [(added, before)] if added else []
        self.compare(self.event)

    def anyone(self):
        return self.chance.choice(list(self.ledger.division))

    def child(self):
        self.surnames.append(f"Zq{''.join(self.chance.choices('bcdfghjklm', k=7))}")
        return f"{self.chance.choice(GIVEN)} {self.surnames[-1]}"

    def arrive(self, division=None):
        chance, id = self.chance, self.event.players.next_id
        division = division or chance.choice(self.divisions)
        table = 1 + id if chance.random() < 0.15 else 0
        profile = Profile(
            school=chance.choice("XYZ"), rating=chance.randint(0, 9) * 200, table=table
        )
        newcomer = Newcomer(self.child(), division, profile)
        if self.event.plan.teams:
            name = chance.choice(["", f"The {self.surnames[-1]}s", f"Owls {id}"])
            newcomer = team(name, [newcomer.name, self.child()], division, profile)
        worth = chance.choice(["nothing", "nothing", "bye", "half", "loss"])
        worth = "nothing" if self.ledger.by_points else worth
        players.add(self.file, [newcomer], missed=worth)
        self.ledger.division[id] = division
        for round in range(1, self.ledger.rounds[division] + 1):
            if worth != "nothing":
                self.ledger.cells[id, round] = worth

    def replan(self):
        last = self.chance.choice(["swiss lag 1", "factor 2", "koth no repeats", "lot repeats 1"])
        texts = self.chance.choice([["auto"], ["rr"], ["1 seeded", f"2- {last}", "break after 2"]])
        division = self.chance.choice([None, *self.divisions])
        steps, breaks = read_plan(self.event, texts, division)
        settings_actions.plan_rounds(self.file, steps, division, breaks)

    def stand_in(self):
        id = self.event.players.next_id
        absences.add_stand_in(self.file, self.child())
        self.ledger.division[id] = "A"
        self.ledger.stand_ins.add(id)
        self.note_extra_tables()

    def pair(self):
        ledger, before = (
            self.ledger,
            {each: len(self.event.rounds.of_division(each)) for each in "AB"},
        )
        pairing.pair(self.file, self.chance.random() < 0.2, pairing.DrawOptions(method=self.method))
        for division in self.divisions:
            if (number := len(self.event.rounds.of_division(division))) > before[division]:
                view = round_view(self.event, number, division)
                self.check_draw(view, division)
                ledger.rounds[division] = number
                self.note_round(view)
                ledger.cells |= {(seat.id, number): "bye" for seat in view.byes}
                for player in ledger.losing:
                    if ledger.division[player] == division:
                        ledger.cells[player, number] = "loss"
                for player, worth in self.away(number).items():
                    if ledger.division[player] == division and worth != "nothing":
                        ledger.cells[player, number] = worth

    def away(self, round):
        left = self.ledger.gone | self.ledger.ejected
        asked = self.ledger.requested.items()
        return {id: worth for (id, number), worth in asked if number == round and id not in left}

    def request_bye(self):
        player, chance = self.anyone(), self.chance
        round = self.ledger.rounds[self.ledger.division[player]] + chance.randint(1, 2)
        if (player, round) in self.ledger.requested:
            absences.cancel_byes(self.file, player, [round])
            del self.ledger.requested[player, round]
        else:
            worth = chance.choice(["nothing", "bye", "half", "loss"])
            absences.request_byes(self.file, player, [round], worth)
            self.ledger.requested[player, round] = worth

    def give_tables(self):
        first = self.chance.randint(1, 12)
        tables = range(first, first + self.chance.randint(2, 5))
        settings_actions.give_tables(self.file, {self.chance.choice(self.divisions): tables})

    def change_tiles(self):
        """Give the event or one division another set, with a list of its own or by the book."""
        tiles = tile_set_named(self.tiles.choice(list(LEFT_OVER)))
        own = self.tiles.choice([None, WordList.of("LA OSO", tile_set=tiles)])
        division = self.tiles.choice([None, *self.divisions])
        settings_actions.choose_words(self.file, WordsChoice(own=own, tile_set=tiles), division)

    def check_draw(self, view, division):
        ledger, event = self.ledger, self.event
        games = [tuple(seat.id for seat in table.seats) for table in view.tables]
        away = self.away(view.number).keys()
        byes = [seat for seat in view.byes if seat.id not in away]
        paired = [id for game in games for id in game] + [seat.id for seat in byes]
        here = {id for id, own in ledger.division.items() if own == division}
        here -= ledger.gone | ledger.ejected | away
        assert len(paired) == len(set(paired)) and set(paired) <= here
        assert here - set(paired) <= ledger.stand_ins
        draw = event.rounds.get(view.number).draws[division]
        for seat in byes:
            turns = {id: self.turn_for_a_bye(id) for id in set(paired) - ledger.stand_ins}
            last = view.number == event.plan.rounds and draw.method in ("swiss", "koth", "race")
            someone_left = draw.circles and not draw.replanned and view.warnings
            assert turns[seat.id] == min(turns.values()) or (last and view.warnings) or someone_left
        met = {frozenset(table.players) for table in ledger.tables()}
        if draw.method in ("lot", "seeded", "swiss", "groups") and not draw.repeats:
            resting = [id for game in games for id in game]
            assert met.isdisjoint(map(frozenset, games)) or not can_pair(resting, met)

    def turn_for_a_bye(self, player):
        kinds = self.ledger.kinds(player)
        missed = any(
            kind != "bye" and type(self.ledger.cells.get((player, round))) is not Table
            for round, kind in kinds.items()
        )
        return sum(kind == "bye" for kind in kinds.values()), missed

    def note_round(self, view):
        for table in view.tables:
            pair = tuple(seat.id for seat in table.seats)
            known = self.ledger.cells.get((pair[0], view.number))
            if not (table.make_up or table.outcome) and not (
                type(known) is Table and set(known.players) == set(pair)
            ):
                new = Table(view.number, pair)
                for id in pair:
                    self.ledger.cells[id, view.number] = new
                    self.ledger.left_during.discard((id, view.number))

    def note_extra_tables(self):
        ledger, known = self.ledger, {(t.round, frozenset(t.players)) for t in self.ledger.tables()}
        for game in self.event.rounds.missing:
            if (game.round, frozenset(game.players)) not in known:
                table = Table(game.round, game.players)
                for id in game.players:
                    kinds = ledger.kinds(id)
                    short = [n for n, kind in kinds.items() if kind == "missed"]
                    short = short or [n for n, kind in kinds.items() if kind == "bye"]
                    round = max(short) if ledger.by_points else game.round
                    if ledger.cells.get((id, round)) == "bye":
                        ledger.own_byes.add((id, round))
                    table.replaces[id, round] = ledger.cells.get((id, round))
                    ledger.cells[id, round] = table

    def make_up(self):
        absences.seat(self.file)
        self.note_extra_tables()

    def swap(self):
        a, b = self.anyone(), self.anyone()
        number = self.ledger.rounds[self.ledger.division[a]]
        pairing.swap(self.file, number, (a, b))
        cells = self.ledger.cells
        for id, other in ((a, b), (b, a)):
            if type(cells.get((other, number))) is not Table:
                cells[id, number] = "bye"
                break
        self.note_round(round_view(self.event, number))

    def score(self, table):
        chance = self.chance
        scores = chance.choice([250, 300, 300, 455]), chance.choice([250, 300, 301])
        resigned = chance.choice([None] * 6 + [0, 1])
        slip = Slip(tuple(map(str, scores)), resigned=resigned)
        if resigned is None:  # nobody went out, and the first side loses its rack's value
            rack, worth = LEFT_OVER[self.event.tile_set_of(table.players[0]).name]
            slip = Slip((str(scores[0] + worth), str(scores[1])), (rack, "?"), nobody_out=True)
        if table.waiting and chance.random() < 0.2:
            a, b = table.players
            token = f"{chance.random()}"
            phones.send_slip(self.file, table.round, (a, b), slip, token)
            phones.answer_slip(self.file, table.round, (b, a), token, True, f"{token} too")
            if self.event.plan.accept_slips:
                hall_actions.accept_slip(self.file, table.round, (a, b), token)
        elif table.waiting and resigned is None and scores[1] == 250:
            self.enter_record(table, scores)
        else:
            results.enter(self.file, table.round, table.players, slip, sure=True)
        self.ledger.closed_by = table if table.waiting else self.ledger.closed_by
        table.scores, table.forfeited = dict(zip(table.players, scores, strict=True)), set()
        table.resigned = None if resigned is None else table.players[resigned]

    def enter_record(self, table, scores):
        """The record has the players' full names, and a bare score for each."""
        event, first = self.event, table.players[0]
        named = tuple(Player(f"p{id}", event.names.full_label(id)) for id in table.players)
        turns = tuple(Turn(Kind.SCORE, side, "", each, each) for side, each in enumerate(scores))
        record = Record(named, turns, tile_set=event.tile_set_of(first))
        results.enter_record(self.file, table.round, record, first)

    def check_records(self):
        """A review gives each side of a record to its own player, under the public name."""
        event = self.event
        for game in recorded_games(event):
            replay, seats = game.replay()
            written = [fold(each.name) for each in gcg.read(game.text.encode()).players]
            assert [game.people[seat] for seat in seats] == written
            assert not (event.plan.teams and "Zq" in f"{replay.record} {game.names}")

    def results(self, share=0.7):
        for table in self.ledger.tables():
            if table.waiting and self.chance.random() < share:
                self.score(table)

    def correct(self):
        if played := [table for table in self.ledger.tables() if table.scores]:
            self.score(self.chance.choice(played))

    def withdraw(self):
        player, forfeit = self.anyone(), self.chance.random() < 0.8
        losses = not self.ledger.by_points and self.chance.random() < 0.4
        absences.withdraw(self.file, player, forfeit, losses)
        self.ledger.leave(player, forfeit)
        self.ledger.losing |= {player} if losses else set()

    def come_back(self):
        if ledger_gone := sorted(self.ledger.gone):
            absences.come_back(self.file, player := self.chance.choice(ledger_gone))
            self.ledger.gone.remove(player)
            self.ledger.losing.discard(player)
            for round, kind in self.ledger.kinds(player).items():
                if kind == "waiting":
                    self.ledger.left_during.discard((player, round))

    def rule(self):
        player = self.anyone()
        if self.chance.random() < 0.7:
            rulings.penalise(self.file, player, 25, f"{self.chance.choice(self.surnames)} objected")
            self.ledger.penalties[player] += 25
        else:
            rulings.eject(self.file, player)
            self.ledger.ejected.add(player)
            self.ledger.forfeit_waiting(player)

    def rescore(self):
        if not self.ledger.by_points:
            self.ledger.cap, self.ledger.bye_spread = 120, self.chance.choice([0, 75, 150])
            settings_actions.replan(self.file, caps=(120,), bye_spread=self.ledger.bye_spread)

    def undo(self):
        if self.undoable:
            entries, before = self.undoable.pop()
            self.ledger = deepcopy(before)
            for entry in reversed(entries):
                assert history_actions.undo(self.file, entry).entry

    def restore(self):
        if copies := backups(self.file):
            source = self.chance.choice(copies).path
            with EventFile(source).reading() as copy:
                known = self.earlier.get(copy.log[-1][:2])
            if known:
                history_actions.restore(self.file, source)
                self.ledger, self.undoable = deepcopy(known)

    def erase(self):
        """Erase somebody at the end of the day, which changes nobody's count."""
        event = self.event
        entrant = event.players.get(self.chance.choice(self.ledger.eligible("A")))
        name = self.chance.choice(entrant.profile.members or [entrant.name])
        erasing.erase(self.file, name, sure=True)
        stored = b"".join(path.read_bytes() for path in self.file.path.parent.rglob("*.tilehall"))
        assert name.split()[1].encode() not in stored

    def compare(self, event):
        for division, dictionary in event.dictionaries.items():
            judge = judge_for(self.file.path, dictionary)
            assert not judge or judge.words.tiles == event.tile_set_for(division)
        rows = {row.id: row for view in every_division(event) for row in view.rows}
        for id, row in rows.items():
            counted = (row.points,) if self.ledger.by_points else (row.wins, row.spread)
            assert counted == self.ledger.merit(id), [line.text for line in history(event)]
        assert {id for each in self.divisions for id in self.ledger.eligible(each)} <= rows.keys()
        if not chances.why_not(event, "A"):
            table = chances.ask(event, "A").answer(0, finishes=4).tables[0]
            by_place = zip(*(row.places for row in table.rows), strict=True)
            assert {sum(place) for place in by_place} == {1}
        playing = [
            (game.table, event.players.get(game.players[0]).division)
            for game in event.rounds.missing
        ]
        assert len(dict(playing)) == len(set(playing))  # no table is in two divisions at once
        for round in event.rounds.released:
            assert len({game.table for game in round.tables}) == len(round.tables)

    def finish(self):
        for _ in range(12):
            self.do(lambda: self.results(share=1))
            self.do(self.pair)
        prizes.draw_names(self.file)

    def check_prizes(self):
        ledger, view = self.ledger, won(self.event)
        for division in self.divisions:
            eligible = ledger.eligible(division)
            contests = {"place": (ledger.merit, 3), "high game": (ledger.high_game, 1)}
            for kind, (merit, places) in contests.items():
                merits = sorted(
                    (m for id in eligible if (m := merit(id)) is not None), reverse=True
                )
                winners = [e for e in view.prizes if (e.division, e.kind) == (division, kind)]
                if not ledger.by_points and merits[places:]:  # those who tie share
                    places = sum(each >= merits[places - 1] for each in merits)
                assert [merit(each.id) for each in winners] == merits[:places]
                assert len({each.id for each in winners} & set(eligible)) == len(winners)
        assert view.prizes[-1].name is None

    def check_round_trips(self):
        event = self.event
        copies = [importing.imported({"a.tsh": tsh.write_archive(crosstable(event))})]
        assert event.plan.ranking == "points" or records(copies[0]) == records(event)
        with suppress(Refusal):  # such as two names that would be cut to the same
            copies.append(importing.imported({"a.tou": tou.write(crosstable(event))}))
        for each in (event, *copies) if event.plan.teams else ():
            shown = f"{standings_views.ranks(each)} {public.places(each)} {exports.as_csv(each)}"
            assert "Zq" not in shown


def can_pair(waiting, met):
    if not waiting:
        return True
    first, *rest = waiting
    others = (each for each in rest if frozenset((first, each)) not in met)
    return any(can_pair([each for each in rest if each != other], met) for other in others)


def records(event):
    rows = (row for view in every_division(event) for row in view.rows)
    return sorted((r.wins, r.spread, r.status == "ejected") for r in rows if r.wins or r.spread)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("method", [None, *METHODS])
@pytest.mark.parametrize("format", FORMATS)
def test_an_untidy_day_gives_the_right_standings_and_prizes(tmp_path, format, method, seed):
    chance = Random(f"{format} {method} {seed}")
    day = UntidyDay(tmp_path / "day.tilehall", format, method, chance)
    steps = [day.pair, day.results, day.swap, day.withdraw] * 3
    steps += [day.arrive, day.come_back, day.make_up, day.undo, day.request_bye] * 2
    steps += [] if day.ledger.by_points else [day.replan] * 2
    steps += [day.stand_in, day.correct, day.rule, day.rescore, day.restore, day.give_tables]
    for number, step in enumerate([day.pair, *chance.choices(steps, k=35)]):
        day.do(step)
        if seed and number % 16 == 1:
            day.do(day.change_tiles)
    day.finish()
    day.check_prizes()
    day.check_round_trips()
    day.check_records()
    day.do(day.erase)
    day.check_prizes()
