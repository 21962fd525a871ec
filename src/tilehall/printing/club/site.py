"""A club as static pages. Their file names hold numbers and dates, and never a member's name."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from tilehall.club.club import Club, cached_for_club
from tilehall.club.facts import CodeReplaced, Followed, GamesSet, Matched, Numbered
from tilehall.club.members import Member
from tilehall.club.night import Night
from tilehall.club.ratings import attendance, rated_nights
from tilehall.club.seasons import ALL_TIME, Span
from tilehall.club.table import lines_of
from tilehall.club.views.audience import Audience, the_public
from tilehall.club.views.members import member_list, profile, results
from tilehall.club.views.nights import night_list, night_view
from tilehall.club.views.records import record_lists
from tilehall.club.views.season import (
    SeasonName,
    played_seasons,
    season_name,
    season_names,
    summary,
    table_view,
)
from tilehall.event.log import Entry
from tilehall.printing.site import INDEX, TEMPLATES
from tilehall.prose import day
from tilehall.store.site_folder import GENERATOR

Contents = dict[str, object]

_MOST_RESULTS = 100  # on a member's page


class SiteLinks:
    member = "member-{}.html".format
    night = "night-{}.html".format

    @staticmethod
    def season(page: str, season: SeasonName) -> str:
        return f"{page}-{season.key}.html"


def pages(club: Club) -> dict[str, str]:
    return {name: render(contents(club, name)) for name in page_names(club)}


@cached_for_club
def page_names(club: Club) -> dict[str, Callable[[Audience], Contents]]:
    """Give each page's name, and what gathers its contents. Only those who played have a page."""
    public, spans = the_public(club), played_seasons(club)
    latest = spans[0] if spans else Span("", [])
    found: dict[str, Callable[[Audience], Contents]] = {
        INDEX: partial(_table, latest, front_page=True),
        "records.html": partial(_records, latest),
        "nights.html": _nights,
        "members.html": _members,
    }
    for span in spans:
        found[SiteLinks.season("table", season_name(public, span))] = partial(_table, span)
        found[SiteLinks.season("records", season_name(public, span))] = partial(_records, span)
    for each in rated_nights(club):
        found[SiteLinks.night(each.night.id)] = partial(_night, each.night)
    for id, nights in attendance(club).items():
        if nights and public.who[id].id:
            found[SiteLinks.member(id)] = partial(_member, club.members.all[id])
    return found


def contents(club: Club, name: str) -> Contents:
    """Gather what a page shows. It can then be rendered while the club moves on."""
    public = the_public(club)
    return page_names(club)[name](public) | {"title": public.title}


def render(shown: Contents) -> str:
    return TEMPLATES.get_template("club_site.html").render(shown, mark=GENERATOR, links=SiteLinks)


def changed_pages(club: Club, entries: Sequence[Entry]) -> list[str]:
    """List the pages that the latest `entries` may have changed. A game spares earlier nights."""
    since = date.max
    for fact in (fact for entry in entries for fact in entry.facts):
        if isinstance(fact, GamesSet):
            since = min(since, club.ever_held[fact.night].date)
        elif not isinstance(fact, CodeReplaced | Followed | Matched | Numbered):
            return list(page_names(club))
    spared = {SiteLinks.night(id) for id, night in club.nights.items() if night.date < since}
    return [name for name in page_names(club) if name not in spared and since < date.max]


def _table(span: Span, public: Audience, front_page: bool = False) -> Contents:
    table = table_view(public, span)
    latest = night_view(public, span.nights[-1].night) if front_page and span.nights else None
    shown = {"table": table, "seasons": season_names(public), "latest": latest}
    return {"section": "table", "heading": f"Table {table.season.name}".strip(), **shown}


def _records(span: Span, public: Audience) -> Contents:
    season = season_name(public, span)
    return {
        "section": "records",
        "heading": f"Records {season.name}".strip(),
        "records": record_lists(public, span.nights),
        "season": season,
        "seasons": season_names(public),
        "summary": summary(span),
    }


def _nights(public: Audience) -> Contents:
    nights = [
        (season_name(public, span), night_list(public, (each.night for each in span.nights[::-1])))
        for span in played_seasons(public.club)
        if span.name != ALL_TIME
    ]
    return {"section": "nights", "heading": "Nights", "nights": nights}


def _night(night: Night, public: Audience) -> Contents:
    return {"section": "nights", "heading": day(night.date), "report": night_view(public, night)}


def _members(public: Audience) -> Contents:
    played = [each for each in member_list(public) if each.games]
    members = {
        "Playing now": [each for each in played if not each.guest and not each.left],
        "Guests": [each for each in played if each.guest],
        "Former members": [each for each in played if each.left and not each.guest],
    }
    return {"section": "members", "heading": "Members", "members": members}


def _member(member: Member, public: Audience) -> Contents:
    lines = lines_of(public.club, member.id)[::-1]
    return {
        "section": "members",
        "heading": public.who[member.id].name,
        "profile": profile(public, member),
        "results": results(public, lines[:_MOST_RESULTS]),
        "earlier": len(lines) > _MOST_RESULTS,
    }
