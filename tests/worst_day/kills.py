"""Killing Tilehall at random moments, while phones, a game on screen and commands write."""

import re
import shutil
import sqlite3
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from itertools import count

import httpx

from tests.day import Day
from tests.support import TILEHALL, Server
from tilehall import Rules
from tilehall.event.pairing.facts import Paired
from tilehall.event.players.facts import Entered
from tilehall.event.settings import actions as settings_actions
from tilehall.store import backups, damage
from tilehall.store.event_file import EventFile
from tilehall.store.games import GameFile

PLAYERS, KILLS_TO_A_FILE = 120, 10
COMMAND = "from tilehall.cli import run; print(flush=True); [run(l.split()) for l in open(0)]"


class Trial:
    """One event or club. Each of its `writers` notes what it has been told is saved."""

    imports = "tilehall.cli"  # before the clock starts, so that kills fall among the writes

    def __init__(self, folder, chance):
        folder.mkdir()
        self.folder, self.chance, self.numbers = folder, chance, count()

    def kill_once(self):
        """Return whether a write was caught half done."""
        program = [TILEHALL[0], "-uc", f"import {self.imports}; {COMMAND}"]
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        with subprocess.Popen(
            program, bufsize=0, stderr=subprocess.DEVNULL, env=self.server.environment, **pipes
        ) as commands:
            self.server.start()
            with self.server.director() as desk, ThreadPoolExecutor(5) as pool:
                commands.stdout.readline()
                before = self.acknowledged
                jobs = list(map(pool.submit, self.writers(desk, commands)))
                while self.acknowledged == before and not all(job.done() for job in jobs):
                    time.sleep(0.01)  # a busy computer may be slow to make its first change
                time.sleep(self.chance.uniform(0.02, 0.25))
                self.server.kill()
                commands.kill()
            for job in jobs:
                with suppress(httpx.TransportError, BrokenPipeError):
                    job.result()
        return any(self.folder.glob("*.tilehall-journal"))


def check_sound(file):
    """The file is whole, and so are its newest backups."""
    for path in (file.path, *(each.path for each in backups.backups(file)[:3])):
        damage.check_whole(file.at(path))
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


class EventTrial(Trial):
    def __init__(self, folder, chance):
        super().__init__(folder, chance)
        names = [f"Player {n} Name" for n in range(PLAYERS)]
        self.day = Day(folder / "day.tilehall", names, rounds=5, format="club")
        settings_actions.change_rules(
            self.day.file, Rules.preset("home")
        )  # exchanges never end a game
        self.day.pair()
        self.slips, self.results, self.moves, self.teams, self.draws = set(), {}, set(), set(), 0
        self.server = Server(folder, "serve", self.day.file.path, "--hall")
        with self.server.director() as desk:
            page = desk.get(desk.post(f"{desk.landing}/tables/1/screen").json()["goto"]).text
        self.game = re.findall(r'class="code">(.*?)<', page)[2].replace("-", "")
        self.server.kill()

    def writers(self, desk, commands):
        self.event = self.day.event
        phones = (partial(self.phones, number) for number in range(2))
        return [
            *phones,
            self.screen,
            partial(self.desk, desk),
            partial(self.command_line, commands),
        ]

    def phones(self, number):
        event = self.event
        games = [game for game in event.rounds.get(1).missing[1:] if game.table % 2 == number]
        with self.server.phone(number) as phone:
            for game in games[:3]:
                for me, other in (game.players, game.players[::-1]):
                    token = f"slip{next(self.numbers)}"
                    slip = {"score0": 300 + me, "score1": 300 + other, "token": token}
                    address = f"/me/{event.hall.codes[me][0]}/1/{other}/slip"
                    phone.post(address, data=slip).raise_for_status()
                    self.slips.add((game.table, me))
                    if game.slips.keys() == {other}:  # from before the last kill
                        break
                self.results[game.table] = tuple(300 + each for each in game.players)

    def screen(self):
        with self.server.phone(2) as phone:
            phone.post(f"/play/{self.game}/move", json={"kind": "ready"}).raise_for_status()
            while True:
                rack, token = (
                    phone.post(f"/play/{self.game}/rack").json()["rack"],
                    str(next(self.numbers)),
                )
                move = {"kind": "exchange", "exchange": rack[:3], "token": token}
                phone.post(f"/play/{self.game}/move", json=move).raise_for_status()
                self.moves.add(token)

    def desk(self, desk):
        """Each draw makes a backup too."""
        home = desk.landing.partition("/rounds")[0]
        while True:
            desk.post(f"{home}/rounds/2/draw", data={"early": True}).raise_for_status()
            self.draws += 1
            time.sleep(0.03)

    def command_line(self, commands):
        """Three players at a time, so that half a change would show."""
        while True:
            team = f"Late{next(self.numbers)}x"
            names = "".join(f" --name {team}{each}" for each in "abc")
            commands.stdin.write(f"add {self.day.file.path}{names}\n".encode())
            if b"added" not in commands.stdout.readline():
                return
            self.teams.add(team)
            time.sleep(0.02)

    def check(self):
        path = self.day.file.path
        check_sound(self.day.file)
        with EventFile(path).reading() as event:
            facts = [fact for entry in event.log for fact in entry.facts]
            tables = {game.table: game for game in event.rounds.get(1).tables}
            assert all(me in tables[table].slips for table, me in self.slips)
            assert all(tables[at].outcome.scores == scores for at, scores in self.results.items())
            assert all(
                bool(game.outcome) == (len(game.slips) == 2) for game in list(tables.values())[1:]
            )
            late = Counter(
                each.name[:-1] for each in facts if type(each) is Entered and "Late" in each.name
            )
            assert self.teams <= late.keys() and set(late.values()) <= {3}
            assert sum(type(each) is Paired for each in facts) > self.draws
        game = (stored := GameFile(path).load(1)).sitting.game
        assert self.moves <= set(stored.tokens)
        assert game.bag_size == 86 and [len(rack) for rack in game.racks] == [7, 7]

    @property
    def acknowledged(self):
        return len(self.slips) + len(self.moves) + len(self.teams) + self.draws


def kill(kind, times, folder, chance):
    """Returns the changes acknowledged, and the kills that caught a write half done."""
    acknowledged = mid_write = 0
    for start in range(0, times, KILLS_TO_A_FILE):
        trial = kind(folder / str(start), chance)
        for _ in range(min(KILLS_TO_A_FILE, times - start)):
            mid_write += trial.kill_once()
            trial.check()
        acknowledged += trial.acknowledged
        shutil.rmtree(trial.folder)
    return acknowledged, mid_write
