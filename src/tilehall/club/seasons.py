"""Which season each night is in.

Until a club sets a season, each calendar year is one. After that, a season that runs for a year
with no new one set is followed by another, which starts on its anniversary.
"""

from bisect import bisect_right
from datetime import date
from typing import NamedTuple

from tilehall.club.club import Club, cached_for_club
from tilehall.club.facts import Season
from tilehall.club.ratings import RatedNight, rated_nights
from tilehall.errors import Refusal
from tilehall.names import fold
from tilehall.prose import listing, quoted

ALL_TIME = "All time"


class Span(NamedTuple):
    """A season, or all time, with its nights."""

    name: str
    nights: list[RatedNight]


def season_of(club: Club, day: date) -> Season:
    at = bisect_right(club.seasons, day, key=lambda season: season.starts)
    if not at:
        return Season(date(day.year, 1, 1), str(day.year))
    latest = club.seasons[at - 1]
    month, day_of_month = latest.starts.month, latest.starts.day
    year = day.year - ((day.month, day.day) < (month, day_of_month))
    if year == latest.starts.year:
        return latest
    starts = (
        date(year, 3, 1) if (month, day_of_month) == (2, 29) else date(year, month, day_of_month)
    )
    return Season(starts, usual_name(starts))


def usual_name(starts: date) -> str:
    """Name a season of a year as "2027" or "2027-28"."""
    return str(starts.year) if starts.month == 1 else f"{starts.year}-{(starts.year + 1) % 100:02}"


@cached_for_club
def seasons(club: Club) -> list[Span]:
    """List the seasons that were set or have games, the latest last. No two share a name."""
    nights: dict[Season, list[RatedNight]] = {season: [] for season in club.seasons}
    for each in rated_nights(club):
        nights.setdefault(season_of(club, each.night.date), []).append(each)
    taken = {fold(season.name) for season in club.seasons}
    return [
        Span(f"{season.name} (from {season.starts})" if clashes else season.name, nights[season])
        for season in sorted(nights)
        for clashes in [season not in club.seasons and fold(season.name) in taken]
    ]


def find_season(club: Club, name: str | None, today: date) -> Span:
    """Find a season by its name, or "all". By default it is the latest that has begun."""
    known = seasons(club)
    if not name:
        ahead = {season.name for season in club.seasons if season.starts > today}
        begun = [each for each in known if each.nights or each.name not in ahead]
        return begun[-1] if begun else Span(season_of(club, today).name, [])
    wanted = _plain(name)
    for each in known:
        if _plain(each.name) == wanted:
            return each
    if wanted in ("all", _plain(ALL_TIME)):
        return Span(ALL_TIME, rated_nights(club))
    names = listing([*(each.name for each in reversed(known)), "all"], "or", most=12)
    raise Refusal(f"There is no season {quoted(name)}: choose {names}.")


def _plain(name: str) -> str:
    return " ".join(fold(name).replace("/", "-").replace("\u2013", "-").split())
