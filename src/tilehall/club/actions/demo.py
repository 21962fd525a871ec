"""A sample club with a season behind it, and made-up names."""

from datetime import date, timedelta
from pathlib import Path
from random import Random

from tilehall.club.actions.settings import founding
from tilehall.club.facts import Game, GamesSet, Joined, NightSet, Season, SeasonsSet
from tilehall.club.seasons import usual_name
from tilehall.event.results.highlights import Highlights
from tilehall.event.start.actions import NAMES
from tilehall.store.club_file import ClubFile
from tilehall.store.codes import new_code
from tilehall.store.folders import SUFFIX, make_folder

_NAME = "Demo Scrabble Club"
_CHILD, _GUEST = "Cass Word", "Al Lettered"
_WEEKS, _WEEKS_THIS_SEASON, _GAMES_A_NIGHT = 40, 16, 3
_TUESDAY = 1
_BINGOS = (
    "RETAINS",
    "JUKEBOX",
    "QUARTZES",
    "OUTLIERS",
    "WALTZING",
    "SQUEEZE",
    "PLAYFUL",
    "ORDAINED",
)
_SHORT_WORDS = ("ZEBRA", "QUIZ", "JINX", "FJORD", "WHISK", "OXIDE")


def demo_club(folder: Path, today: date) -> Path:
    """Return the sample club's file, which is made the first time, in a folder of its own."""
    path = make_folder(folder / _NAME) / f"{_NAME}{SUFFIX}"
    if path.exists():
        return path
    chance = Random(7)
    joined = [
        Joined(id, name, new_code(), guest=name == _GUEST, child=name == _CHILD)
        for id, name in enumerate((*NAMES, _CHILD, _GUEST), 1)
    ]
    usual_scores = {each.member: chance.gauss(360, 28) for each in joined}
    latest = today - timedelta((today.weekday() - _TUESDAY) % 7 or 7)
    starts = (latest - timedelta(weeks=_WEEKS_THIS_SEASON)).replace(day=1)
    seasons = [Season(day, usual_name(day)) for day in (starts.replace(starts.year - 1), starts)]
    nights = []
    for night in range(1, _WEEKS + 1):
        here = [each.member for each in joined if chance.random() < (0.15 if each.guest else 0.8)]
        games = _games(chance, here, usual_scores)
        nights.append(
            [NightSet(night, latest - timedelta(weeks=_WEEKS - night)), GamesSet(night, games)]
        )
    ClubFile.create(path, founding(_NAME), joined, [SeasonsSet(tuple(seasons))], *nights)
    return path


def _games(chance: Random, here: list[int], usual_scores: dict[int, float]) -> tuple[Game, ...]:
    games = []
    for round in range(1, _GAMES_A_NIGHT + 1):
        chance.shuffle(here)
        for table, (a, b) in enumerate(zip(here[::2], here[1::2], strict=False), 1):
            first, second = (int(chance.gauss(usual_scores[id], 52)) for id in (a, b))
            highlights = _highlights(chance, first), _highlights(chance, second)
            games.append(Game((round, table), (a, b), (first, second), None, highlights))
    return tuple(games)


def _highlights(chance: Random, score: int) -> Highlights:
    if chance.random() < 0.6:
        return Highlights()
    if bingos := max(0, (score - 290 + chance.randrange(40)) // 65):
        return Highlights(bingos, chance.choice(_BINGOS), 62 + int(chance.expovariate(1 / 11)))
    return Highlights(0, chance.choice(_SHORT_WORDS), chance.randint(32, 66))
