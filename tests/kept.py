"""An event and a club behind the same few steps, so that both files pass the same trials."""

from datetime import date, timedelta

from tilehall.club.actions import games, members, settings
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.start import actions as start
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


class Kept:
    def __init__(self, path):
        self.file = self.kind(path)

    @classmethod
    def create(cls, path, names="Ann Bo"):
        cls.make(path)
        (made := cls(path)).add(*names.split())
        return made

    @property
    def state(self):
        """Read afresh from the disk."""
        with self.kind(self.file.path).reading() as state:
            return state


class KeptEvent(Kept):
    kind, noun = EventFile, "event"

    @staticmethod
    def make(path):
        start.create(path, "library", "Test", 5)

    def add(self, *names):
        return players.add(self.file, names)

    def play(self, score):
        """The first two play a game, before which the file backs itself up."""
        pairing.pair(self.file)
        results.enter(self.file, None, (1, 2), Slip((str(score), "200")), sure=True)

    @property
    def names(self):
        return {id: each.name for id, each in self.state.players.entrants.items()}

    @property
    def scores(self):
        played = (round.tables[0].outcome for round in self.state.rounds.released)
        return [max(each.scores) for each in played]


class KeptClub(Kept):
    kind, noun = ClubFile, "club"

    @staticmethod
    def make(path):
        settings.create(path, "Test")

    def add(self, *names):
        return members.add(self.file, names)

    def play(self, score):
        games.add_game(self.file, date(2027, 1, 1) + timedelta(score), (1, 2), (score, 200))

    @property
    def names(self):
        return {id: each.name for id, each in self.state.members.all.items()}

    @property
    def scores(self):
        return [game.scores[0] for night in self.state.nights.values() for game in night.games]
