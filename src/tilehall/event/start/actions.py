"""Creating an event: afresh, after an earlier one, or as a demo with made-up names."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom

from tilehall.event.log import Fact
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Entered, Profile
from tilehall.event.prizes.facts import Remembered
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.rounds import actions as rounds
from tilehall.event.settings.formats import Format, preset
from tilehall.event.settings.words import WordsChoice
from tilehall.event.start import next_year
from tilehall.names import tidy
from tilehall.store.backups import claim_folder
from tilehall.store.codes import new_code
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder, unused
from tilehall.store.word_lists import judge_for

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
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", flags=re.IGNORECASE)


def create(
    path: Path,
    format: str,
    title: str,
    rounds: int | None = None,
    seed: int | None = None,
    words: WordsChoice | None = None,
    singles: bool = False,
) -> EventFile:
    start, words = preset(format), words or WordsChoice()
    if rounds:
        start.plan.pace.need_rounds()
    plan = replace(
        start.plan,
        title=tidy(title),
        rounds=start.plan.rounds if rounds is None else rounds,
        seed=_seed(seed),
        teams=start.plan.teams and not singles,
    )
    plan.check()
    first = words.for_new_event(start._replace(plan=plan))
    file = EventFile.create(path, first, words=filter(None, [words.own]))
    claim_folder(file)
    return file


def create_like(
    path: Path,
    earlier: EventFile,
    title: str,
    with_players: bool = False,
    format: str | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    words: WordsChoice | None = None,
    singles: bool = False,
) -> tuple[EventFile, list[str]]:
    """Create an event that follows an earlier one, and say what could not be carried over."""
    words = words or WordsChoice()
    with earlier.reading() as old:
        plan, rules, dictionary = next_year.settings(old, format)
        singles = singles or (with_players and not old.plan.teams)
        plan = replace(plan, title=tidy(title), seed=_seed(seed), teams=plan.teams and not singles)
        if rounds is not None:
            plan = next_year.with_rounds(plan, rounds)
        plan.check()
        first = words.for_new_event(Format(plan, rules, dictionary))
        past = (*next_year.winners(old), *old.prizes.past)
        entries: list[Sequence[Fact]] = [
            first,
            [*old.languages.values(), *next_year.playoffs(old, plan)],
            [Remembered(past)] if past else [],
            _entries(next_year.returning(old, plan)) if with_players else [],
        ]
        notices = list(next_year.cautions(old, plan, with_players))
        needed = [each.dictionary for each in old.languages.values()]
    needed += [] if words.own else [first.dictionary]
    judges = (judge_for(earlier.path, each) for each in needed if each and each.source == "own")
    lists = [words.own, *(each.words for each in judges if each)]
    file = EventFile.create(path, *filter(None, entries), words=filter(None, lists))
    claim_folder(file)
    return file, notices


def _entries(newcomers: Sequence[Newcomer]) -> list[Fact]:
    """Make the facts that enter players into an empty event, each with a new code."""
    numbers: Counter[str] = Counter()
    entered: list[Fact] = []
    profiles: list[Fact] = []
    for id, (name, division, profile) in enumerate(newcomers, 1):
        numbers[division] += 1
        entered.append(Entered(id, numbers[division], name, code=new_code(), division=division))
        if profile != Profile():
            profiles.append(profile.changed(entrant=id))
    return entered + profiles


def _seed(chosen: int | None) -> int:
    return SystemRandom().getrandbits(63) if chosen is None else chosen


def path_for(folder: Path, title: str) -> Path:
    """Return an unused path named after an event, in a way that every system allows."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*.]', " ", tidy(title)).split())[:50].strip()
    safe = stem and not _RESERVED_ON_WINDOWS.fullmatch(stem)
    return unused(make_folder(folder), stem if safe else "Event")


def demo(folder: Path) -> EventFile:
    """Create a sample event whose second round is still being played."""
    title = "Demo Library Tournament"
    file = create(path_for(folder, title), "library", title)
    players.add(file, NAMES)
    chance = Random()
    for number, unfinished in ((1, 0), (2, _STILL_PLAYING)):
        pairing.pair(file)
        with file.reading() as event:
            games = event.rounds.get(number).tables[unfinished:]
        for game in games:
            slip = Slip((str(chance.randint(190, 420)), str(chance.randint(190, 420))))
            results.enter(file, number, game.players, slip)
    rounds.press_timer(file, 2, "start")
    return file
