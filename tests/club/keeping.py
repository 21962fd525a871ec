"""A club in a real file, driven by members' names."""

from datetime import date

from tilehall.club.actions import members, settings
from tilehall.club.actions.action import club_action
from tilehall.club.facts import Game, GamesSet, NightSet
from tilehall.club.naming import find_member
from tilehall.club.seasons import find_season
from tilehall.club.table import table


def stored(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()


class Secretary:
    def __init__(self, path, names="Ann Bo Cy Di"):
        self.file = settings.create(path, "Tuesday Club")
        members.add(self.file, names.split() if isinstance(names, str) else names)

    @property
    def club(self):
        with self.file.reading() as club:
            return club

    def __getitem__(self, name):
        return find_member(self.club, name).id

    def game(self, key, text):
        """Written "Ann 300 Bo 250"."""
        a, first, b, second = text.split()
        return Game((key,), (self[a], self[b]), (int(first), int(second)))

    def add(self, *facts):
        return club_action(lambda _: iter(facts))(self.file)

    def night(self, day, *games):
        night = self.club.next_night
        played = tuple(self.game(key, text) for key, text in enumerate(games, 1))
        return self.add(NightSet(night, date.fromisoformat(day)), GamesSet(night, played))

    def table(self, season=None):
        """Each name with its rank, wins and spread."""
        club = self.club
        rows = table(club, find_season(club, season, date(2030, 1, 1)))
        return [
            (club.members.all[row.member].name, row.rank, row.totals.wins, row.totals.spread)
            for row in rows
        ]
