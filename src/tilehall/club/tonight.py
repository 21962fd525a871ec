"""The club's nights that are run from it, and the one that is on today."""

from datetime import date

from tilehall.club.club import Club
from tilehall.club.night import Night


def latest_first(club: Club) -> list[Night]:
    """List the nights that have an event file."""
    kept = (night for night in club.nights.values() if night.path)
    return sorted(kept, key=lambda night: (night.date, night.id), reverse=True)


def under_way(club: Club) -> Night | None:
    return next((night for night in latest_first(club) if night.date == date.today()), None)
