"""The club's ratings, night by night. A week is one rating period."""

from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from tilehall.club.club import Club, cached_for_club
from tilehall.club.glicko import NEWCOMER, Rating
from tilehall.club.night import Line, Night


@dataclass(slots=True, eq=False)
class RatedNight:
    """A night's games by member, with each one's rating before and after them."""

    night: Night
    lines: list[Line]
    by_member: dict[int, list[Line]]
    before: dict[int, Rating]
    after: dict[int, Rating]
    cache: dict[object, object] = field(default_factory=dict)


@cached_for_club
def rated_nights(club: Club) -> list[RatedNight]:
    """List the nights that have games, in order. Only those from the first change are redone."""
    nights = sorted(club.nights.values(), key=lambda night: (night.date, night.id))
    nights = [night for night in nights if night.lines]
    pairs = zip(club.rated, nights, strict=False)
    rated = [old for old, _ in takewhile(lambda each: each[0].lines is each[1].lines, pairs)]
    latest = {id: each for each in rated for id in each.after}
    for night in nights[len(rated) :]:
        rated.append(_rate(night, latest))
        latest |= dict.fromkeys(rated[-1].after, rated[-1])
    club.rated = rated
    return rated


@cached_for_club
def attendance(club: Club) -> dict[int, list[RatedNight]]:
    """List the nights on which each member played, in order."""
    found: dict[int, list[RatedNight]] = {id: [] for id in club.members.all}
    for each in rated_nights(club):
        for id in each.after:
            found[id].append(each)
    return found


def rating(club: Club, member: int) -> Rating:
    """Return a member's rating after their latest night."""
    nights = attendance(club)[member]
    return nights[-1].after[member] if nights else NEWCOMER


def _rate(night: Night, latest: dict[int, RatedNight]) -> RatedNight:
    by_member = night.by_member
    before = {id: _arriving(id, latest.get(id), night.date) for id in by_member}
    after = {
        id: before[id].after_games([(before[line.opponent], line.win) for line in lines])
        for id, lines in by_member.items()
    }
    return RatedNight(night, night.lines, by_member, before, after)


def _arriving(member: int, latest: RatedNight | None, day: date) -> Rating:
    if not latest:
        return NEWCOMER
    weeks_missed = (day - latest.night.date).days / 7 - 1
    rating = latest.after[member]
    return rating.after_rest(weeks_missed) if weeks_missed > 0 else rating
