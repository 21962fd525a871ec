"""A club to be killed, while a night is played, members join and merge, and files are added."""

import time
from collections import Counter
from datetime import date, timedelta
from functools import partial

from tests.support import Server
from tests.worst_day.kills import Trial, check_sound
from tilehall.club.actions import members, nights, settings
from tilehall.club.actions.catching_up import catch_up
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


class ClubTrial(Trial):
    imports = "tilehall.cli.club, tilehall.club.actions.adding, tilehall.club.actions.nights"

    def __init__(self, folder, chance):
        super().__init__(folder, chance)
        self.file = settings.create(folder / "club.tilehall", "Club")
        members.add(self.file, ["Ann", "Bo"])
        options = nights.NightOptions(title="Tonight")
        self.night = nights.start(self.file, folder / "night.tilehall", options, here=(1, 2))
        self.scores, self.families, self.merged = set(), set(), set()
        self.sheets, self.nights = set(), set()
        self.server = Server(folder, "serve", self.file.path)
        self.server.kill()

    def writers(self, desk, commands):
        club = "/".join(desk.landing.split("/")[:3])
        night = desk.get(f"{club}/nights/1/event").url.path.removesuffix("/night")
        at_the_desk = (partial(self.play, desk, club, night), partial(self.join, desk, club))
        return [*at_the_desk, partial(self.command_line, commands)]

    def play(self, desk, club, night):
        """Looking at the club's table makes it take in the night's newest game."""
        while True:
            score = 100 + next(self.numbers)
            desk.post(f"{night}/night/start", data={"first": 1, "second": 2})
            with self.night.reading() as event:
                (game,) = event.night.under_way
            form = {"table": game.table, "score0": score, "score1": 99, "sure": True}
            desk.post(f"{night}/rounds/{game.round}/result", data=form).raise_for_status()
            self.scores.add(score)
            desk.get(f"{club}/table").raise_for_status()

    def join(self, desk, club):
        """Three at a time, so that half a change would show. Each merge makes a backup too."""
        while True:
            family = f"Late{next(self.numbers)}x"
            names = "\n".join(f"{family}{each}" for each in "abc")
            desk.post(f"{club}/members", data={"names": names}).raise_for_status()
            self.families.add(family)
            desk.post(f"{club}/members/2/merge", data={"name": f"{family}a"}).raise_for_status()
            self.merged.add(f"{family}a")
            time.sleep(0.02)

    def command_line(self, commands):
        """Add a sheet of three nights, or start a night, which writes to two files."""

        def answers(line, lines):
            commands.stdin.write(f"{line}\n".encode())
            return all(commands.stdout.readline() for _ in range(lines))

        while True:
            number = next(self.numbers)
            if self.chance.random() < 0.3:
                path = self.folder / f"{number}.tilehall"
                if not answers(f"new {path} --club {self.file.path} --date 2020-01-01", 2):
                    return
                self.nights.add(path.name)
                continue
            days = (date(2000, 1, 1) + timedelta(3 * number + n) for n in range(3))
            rows = "".join(f"{day},Ann,{100 + number},Bo,50\n" for day in days)
            (path := self.folder / "sheet.csv").write_text(rows, "utf-8")
            if not answers(f"club add {self.file.path} {path}", 1):
                return
            self.sheets.add(100 + number)

    def check(self):
        check_sound(self.file)
        assert not catch_up(self.file)
        with ClubFile(self.file.path).reading() as club, self.night.reading() as event:
            tonight, *others = club.nights.values()
            played = [game.outcome for each in event.rounds.released for game in each.tables]
        scores = sorted(max(game.scores) for game in tonight.games)
        assert scores == sorted(max(each.scores) for each in played if each)
        assert self.scores <= set(scores)
        families = Counter(name[:-1] for name in club.members.names.values() if "Late" in name)
        assert self.families <= families.keys() and set(families.values()) <= {3}
        assert self.merged <= set(club.members.get(2).spellings)
        sheets = Counter(game.scores[0] for night in others for game in night.games)
        assert self.sheets <= sheets.keys() and set(sheets.values()) <= {3}
        files = {night.path for night in club.nights.values() if night.path}
        assert self.nights <= files
        for name in files:
            check_sound(EventFile(self.folder / name))

    @property
    def acknowledged(self):
        saved = self.scores, self.families, self.merged, self.sheets, self.nights
        return sum(map(len, saved))
