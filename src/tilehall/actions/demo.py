"""A sample event under way, with made-up names."""

from pathlib import Path
from random import Random

from tilehall.actions import draws, events, players, results, rounds
from tilehall.store.event_file import EventFile
from tilehall.tournament.slips import Slip

NAMES = (
    "Anna Gram",
    "Bea Blank",
    "Dee Voweller",
    "Hal Phabet",
    "Lexi Conn",
    "Max Tiles",
    "Noël Bingo",
    "Paige Turner",
    "Quinn Noyou",
    "Rex Rack",
    "Sue Fix",
    "Vera Bose",
    "Zed Tenpoint",
    "Ida Hook",
)
_STILL_PLAYING = 3


def demo(folder: Path) -> EventFile:
    title = "Demo Library Tournament"
    file = events.create(events.path_for(folder, title), "library", title)
    players.add(file, NAMES)
    chance = Random()
    for number, unfinished in ((1, 0), (2, _STILL_PLAYING)):
        draws.pair(file)
        with file.reading() as event:
            games = event.round(number).tables[unfinished:]
        for game in games:
            slip = Slip((str(chance.randint(190, 420)), str(chance.randint(190, 420))))
            results.enter(file, number, game.players, slip)
    rounds.press_timer(file, 2, "start")
    return file
