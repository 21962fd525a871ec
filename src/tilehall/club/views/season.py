"""A season's table, and the seasons to choose from."""

from collections.abc import Callable
from typing import NamedTuple, cast

from tilehall.club.club import Club
from tilehall.club.glicko import Rating
from tilehall.club.ratings import rated_nights
from tilehall.club.seasons import ALL_TIME, Span, season_of, seasons
from tilehall.club.table import RULES, Row, Totals, table
from tilehall.club.views.audience import Audience, Who
from tilehall.prose import count, day, halves, signed


def won_lost(totals: Totals) -> str:
    return f"{halves(totals.wins)}\u2013{halves(totals.losses)}"


def rated(rating: Rating) -> str:
    """Write a rating, with a question mark while it is provisional."""
    return f"{round(rating.value)}{'?' if rating.provisional else ''}"


class Column(NamedTuple):
    heading: str
    text: Callable[[Row], str]
    minor: bool = False  # and so left out on a narrow screen, unless the table is ranked by it


# Those that a table can be ranked by have the rule's key.
COLUMNS = {
    "games": Column("Games", lambda row: str(row.totals.games), minor=True),
    "wins": Column("Won\u2013lost", lambda row: won_lost(row.totals)),
    "share": Column("Won %", lambda row: f"{100 * row.totals.share:.1f}", minor=True),
    "spread": Column("Spread", lambda row: signed(row.totals.spread), minor=True),
    "mean": Column("Mean", lambda row: f"{row.totals.mean:.1f}", minor=True),
    "rating": Column("Rating", lambda row: rated(row.rating), minor=True),
}


class SeasonName(NamedTuple):
    name: str
    key: str  # the day that it starts, or "all": it outlives a change of name


class Place(NamedTuple):
    who: Who
    guest: bool
    row: Row

    @property
    def cells(self) -> list[str]:
        return [column.text(self.row) for column in COLUMNS.values()]


class TableView(NamedTuple):
    season: SeasonName
    summary: str
    places: list[Place]
    rank_by: str
    note: str

    @property
    def columns(self) -> dict[str, Column]:
        return COLUMNS

    def as_text(self) -> list[list[str]]:
        """List the rows for paper or a terminal, after their headings."""
        rows = [
            [str(each.row.rank or ""), each.who.name + " (guest)" * each.guest, *each.cells]
            for each in self.places
        ]
        return [["Rank", "Name", *(column.heading for column in COLUMNS.values())], *rows]


def played_seasons(club: Club) -> list[Span]:
    """List the seasons that have games, the latest first, and then all time."""
    played = [each for each in reversed(seasons(club)) if each.nights]
    return [*played, Span(ALL_TIME, rated_nights(club))] if played else []


def season_name(audience: Audience, span: Span) -> SeasonName:
    if span.name == ALL_TIME:
        return SeasonName(ALL_TIME, "all")
    starts = season_of(audience.club, span.nights[0].night.date).starts if span.nights else ""
    return SeasonName(audience.text(span.name), str(starts))


def season_names(audience: Audience) -> list[SeasonName]:
    return [season_name(audience, each) for each in played_seasons(audience.club)]


def rows_of(club: Club, span: Span) -> list[Row]:
    """Return a season's table, which is kept until the club changes."""
    if (key := (table, span.name)) not in club.cache:
        club.cache[key] = table(club, span)
    return cast(list[Row], club.cache[key])


def table_view(audience: Audience, span: Span) -> TableView:
    club, settings = audience.club, audience.club.settings
    places = [
        Place(audience.who[row.member], club.members.all[row.member].guest, row)
        for row in rows_of(club, span)
    ]
    note = ranking_rule(club)
    if any(each.row.rating.provisional for each in places):
        note += " A rating with a question mark is provisional."
    return TableView(
        season_name(audience, span),
        summary(span),
        places,
        settings.rank_by,
        note,
    )


def ranking_rule(club: Club) -> str:
    least = count(club.settings.least_games, "game")
    return f"Ranked by {RULES[club.settings.rank_by].label}, after {least}."


def summary(span: Span) -> str:
    """Say how much was played, as "96 games on 4 nights, to 5 Jan 2027"."""
    if not span.nights:
        return "No games yet"
    games = count(sum(len(each.lines) for each in span.nights) // 2, "game")
    return f"{games} on {count(len(span.nights), 'night')}, to {day(span.nights[-1].night.date)}"
