"""The club's nights that are run from it, and the one that is on today."""

from datetime import date

from tilehall.club.club import Club
from tilehall.club.members import Member
from tilehall.club.night import Night
from tilehall.club.past.events import is_of
from tilehall.event.event import Event
from tilehall.event.settings.plan import LONGEST_LABEL
from tilehall.prose import day


def latest_first(club: Club) -> list[Night]:
    """List the nights that have an event file."""
    kept = (night for night in club.nights.values() if night.path)
    return sorted(kept, key=lambda night: (night.date, night.id), reverse=True)


def under_way(club: Club) -> Night | None:
    return next((night for night in latest_first(club) if night.date == date.today()), None)


def usual_title(club: Club, on: date) -> str:
    return f"{club.settings.name[: LONGEST_LABEL - len(day(on)) - 2]}, {day(on)}"


def night_of(club: Club, event: Event) -> Night | None:
    return next((night for night in club.nights.values() if is_of(night, event)), None)


def members_at(club: Club, night: Night, event: Event) -> dict[int, Member]:
    """Say which member each entrant is. The name must fit, as a restore gives ids out again."""
    matched = ((id, club.members.get(member)) for id, member in night.entrants.items())
    entrants = event.players.entrants
    return {
        id: member
        for id, member in matched
        if id in entrants and member in club.members.spelled(entrants[id].name)
    }
