"""The club's records, for a night, a season or all time. The earlier of two equals leads."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from typing import NamedTuple, cast

from tilehall.club.night import Line
from tilehall.club.ratings import RatedNight

HOLDERS = 5  # listed for each record
STREAK = "Longest winning streak"


class Record(NamedTuple):
    value: int
    line: Line  # the game, or the last of a streak


def _upsets(night: RatedNight) -> list[int]:
    """Give the gap in rating that each win overcame, unless either rating was provisional."""
    settled = {id: each.value for id, each in night.before.items() if not each.provisional}
    return [
        round(settled[line.opponent] - settled[line.member])
        if line.win == 1 and line.member in settled and line.opponent in settled
        else 0
        for line in night.lines
    ]


# What each of a night's lines is worth for each record. Anything below 1 is no record.
GAME_RECORDS: dict[str, Callable[[RatedNight], list[int]]] = {
    "High game": lambda night: [line.score for line in night.lines],
    "High loss": lambda night: [line.score if line.win == 0 else 0 for line in night.lines],
    "Best word": lambda night: [line.highlights.best_score for line in night.lines],
    "Most bingos in a game": lambda night: [line.highlights.bingos for line in night.lines],
    "Biggest upset": _upsets,
}


def records(nights: Sequence[RatedNight]) -> dict[str, list[Record]]:
    """Give the holders of each record that these nights have, best first."""
    found = {
        name: _best([record for night in nights for record in _of_night(night)[name]])
        for name in GAME_RECORDS
    }
    found[STREAK] = _best(_streaks(nights))
    return {name: holders for name, holders in found.items() if holders}


def _of_night(night: RatedNight) -> dict[str, list[Record]]:
    if records not in night.cache:
        night.cache[records] = {
            name: _leaders(night.lines, worth(night)) for name, worth in GAME_RECORDS.items()
        }
    return cast(dict[str, list[Record]], night.cache[records])


def _leaders(lines: list[Line], values: list[int]) -> list[Record]:
    best = sorted(range(len(lines)), key=values.__getitem__, reverse=True)[:HOLDERS]
    return [Record(values[at], lines[at]) for at in best if values[at] > 0]


def _streaks(nights: Sequence[RatedNight]) -> list[Record]:
    """Find each member's longest run of two wins or more. A tie ends one."""
    running: dict[int, int] = {}
    longest: dict[int, Record] = {}
    for night in nights:
        for line in night.lines:
            id = line.member
            wins = running[id] = running.get(id, 0) + 1 if line.win == 1 else 0
            if wins > 1 and (id not in longest or wins > longest[id].value):
                longest[id] = Record(wins, line)
    return sorted(longest.values(), key=lambda each: (each.line.night.date, each.line.key))


def _best(found: list[Record]) -> list[Record]:
    return nlargest(HOLDERS, found, key=lambda record: record.value)
