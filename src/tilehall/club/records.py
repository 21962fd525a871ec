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


def _upset(night: RatedNight, line: Line) -> int:
    """Give the gap in rating that a win overcame, unless either rating was provisional."""
    own, other = night.before[line.member], night.before[line.opponent]
    settled = not (own.provisional or other.provisional)
    return round(other.value - own.value) if line.win == 1 and settled else 0


# What one game is worth for each record. Anything below 1 is no record.
GAME_RECORDS: dict[str, Callable[[RatedNight, Line], int]] = {
    "High game": lambda _, line: line.score,
    "High loss": lambda _, line: line.score if line.win == 0 else 0,
    "Best word": lambda _, line: line.highlights.best_score,
    "Most bingos in a game": lambda _, line: line.highlights.bingos,
    "Biggest upset": _upset,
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
            name: _best(
                [Record(value, line) for line in night.lines if (value := worth(night, line)) > 0]
            )
            for name, worth in GAME_RECORDS.items()
        }
    return cast(dict[str, list[Record]], night.cache[records])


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
