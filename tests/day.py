"""A library event in a real file, driven by players' names."""

from uuid import uuid4

from tilehall.event.hall.actions import phones
from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.facts import Paired
from tilehall.event.players import actions as players
from tilehall.event.players.lookup import find_player
from tilehall.event.prizes.views import prizes
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.standings.views.table import standings
from tilehall.event.start import actions as start


class Day:
    def __init__(self, path, names, rounds=2, seed=1, format="library"):
        self.file = start.create(path, format, "Test", rounds, seed)
        players.add(self.file, names, sure=True)

    @property
    def event(self):
        with self.file.reading() as event:
            return event

    def __getitem__(self, name):
        return find_player(self.event, name)

    def draft(self, *tables, bye=None):
        """Chosen pairings, each written "Ann Bo"."""
        pairs = tuple(tuple(self[name] for name in table.split()) for table in tables)
        byes = (self[bye],) if bye else ()
        with self.file.writing() as change:
            number, boards = len(change.state.rounds.released) + 1, change.state.plan.boards
            change.add(Paired(number, pairs, byes, boards=boards))

    def pair(self, *tables, bye=None):
        if tables:
            self.draft(*tables, bye=bye)
        return pairing.pair(self.file, early=True)

    def result(self, text, round=None, **slip):
        """Written "Ann 300 Bo 250"."""
        return results.enter(self.file, round, *self._read(text, slip), sure=True)

    def _read(self, text, slip):
        words = text.split()
        return tuple(self[name] for name in words[::2]), Slip(tuple(words[1::2]), **slip)

    def code(self, name):
        return self.event.hall.codes[self[name]][0]

    def slip(self, text, token=None, **slip):
        """From the phone of the player named first."""
        round = len(self.event.rounds.released)
        return phones.send_slip(self.file, round, *self._read(text, slip), token or uuid4().hex)

    def play(self, *games, bye=None):
        """Pair a round and give its results."""
        self.pair(*(" ".join(game.split()[::2]) for game in games), bye=bye)
        for game in games:
            self.result(game)

    @property
    def tables(self):
        event = self.event
        return [set(event.names.labels(game.players)) for game in event.rounds.all[-1].tables]

    @property
    def rows(self):
        return {row.name: row for row in standings(self.event).rows}

    @property
    def records(self):
        return {name: (row.wins, row.losses, row.spread) for name, row in self.rows.items()}

    @property
    def totals(self):
        return {name: row.points for name, row in self.rows.items()}

    @property
    def winners(self):
        return [prize.name for prize in prizes(self.event).prizes]
