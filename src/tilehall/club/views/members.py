"""The list of members, and all that is known of one."""

from typing import NamedTuple

from tilehall.club.members import Member
from tilehall.club.night import Line
from tilehall.club.past.similar import likely_duplicates
from tilehall.club.ratings import attendance, rating
from tilehall.club.table import Totals, by_opponent, lines_of
from tilehall.club.views.audience import Audience, Occasion, Who
from tilehall.club.views.chart import Chart, rating_chart
from tilehall.club.views.season import (
    COLUMNS,
    Column,
    Place,
    SeasonName,
    played_seasons,
    rated,
    rows_of,
    season_name,
    won_lost,
)
from tilehall.names import fold

_OUTCOMES = {1: "Won", 0.5: "Tied", 0: "Lost"}


class Listed(NamedTuple):
    id: int
    who: Who
    guest: bool
    left: bool
    games: int
    rating: str  # empty before their first game
    last_night: Occasion | None


class Opponent(NamedTuple):
    who: Who
    won_lost: str
    spread: int


class Result(NamedTuple):
    night: Occasion
    outcome: str
    score: int
    against: int
    opponent: Who


class Profile(NamedTuple):
    who: Who
    figures: dict[str, str]
    chart: Chart | None
    seasons: list[tuple[SeasonName, Place]]
    opponents: list[Opponent]

    @property
    def columns(self) -> list[Column]:
        return list(COLUMNS.values())


def member_list(audience: Audience) -> list[Listed]:
    """List everyone who has a page, by name."""
    members = (each for each in audience.club.members.all.values() if audience.who[each.id].id)
    return sorted(
        (_listed(audience, each) for each in members), key=lambda each: fold(each.who.name)
    )


def duplicates(audience: Audience) -> list[tuple[Who, Who]]:
    """List the pairs of entries that may be one person, with the later to join first."""
    return [(audience.who[a.id], audience.who[b.id]) for a, b in likely_duplicates(audience.club)]


def profile(audience: Audience, member: Member) -> Profile:
    club, id = audience.club, member.id
    lines, who = lines_of(club, id), audience.who[id]
    return Profile(
        who,
        _figures(audience, id, lines) if lines else {},
        rating_chart([(each.night.date, each.after[id]) for each in attendance(club)[id]]),
        [
            (season_name(audience, span), Place(who, member.guest, row))
            for span in played_seasons(club)[:-1]
            for row in rows_of(club, span)
            if row.member == id
        ],
        [
            Opponent(audience.who[other], won_lost(totals), totals.spread)
            for other, totals in by_opponent(lines).items()
        ],
    )


def results(audience: Audience, lines: list[Line]) -> list[Result]:
    return [
        Result(
            audience.occasion(line.night),
            _OUTCOMES[line.win],
            line.score,
            line.against,
            audience.who[line.opponent],
        )
        for line in lines
    ]


def _listed(audience: Audience, member: Member) -> Listed:
    id, nights = member.id, attendance(audience.club)[member.id]
    return Listed(
        id,
        audience.who[id],
        member.guest,
        member.left,
        sum([len(each.by_member[id]) for each in nights]),
        rated(nights[-1].after[id]) if nights else "",
        audience.occasion(nights[-1].night) if nights else None,
    )


def _figures(audience: Audience, member: int, lines: list[Line]) -> dict[str, str]:
    totals = Totals.of(lines)
    figures = {
        "Rating": rated(rating(audience.club, member)),
        "Games": f"{totals.games:,}",
        "Won\u2013lost": won_lost(totals),
        "Mean score": f"{totals.mean:.0f}",
        "High game": str(max(line.score for line in lines)),
    }
    best = max((line.highlights for line in lines), key=lambda each: each.best_score)
    if best.best_score:
        figures["Best word"] = f"{audience.word(best.best_word)} {best.best_score}".strip()
    return figures
