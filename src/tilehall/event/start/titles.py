"""The year in an event's name."""

import re

from tilehall.prose import ordinal

_YEAR = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:([-/\u2013])((?:19|20)?\d\d)(?![-/]\d))?(?!\d)")
_EDITION = re.compile(r"\b(\d{1,3})(?:st|nd|rd|th)(?= annual\b)", flags=re.IGNORECASE)


def year_in(title: str) -> int | None:
    return int(found[1]) if (found := _YEAR.search(title)) else None


def next_title(title: str, this_year: int) -> str:
    """Move on the year, the season or the "5th annual" in a title. An old year catches up."""

    def later(found: re.Match[str]) -> str:
        year, dash, end = int(found[1]), found[2] or "", found[3] or ""
        is_season = bool(end) and int(end) % 100 == (year + 1) % 100
        year = max(year + 1, this_year - is_season)
        return f"{year}{dash}{str(year + 1)[-len(end) :] if is_season else end}"

    title = _EDITION.sub(lambda found: ordinal(int(found[1]) + 1), title)
    return _YEAR.sub(later, title, count=1)
