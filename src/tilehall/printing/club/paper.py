"""The data that fills a club's documents. Paper is public, so children go by their initial."""

from datetime import date

from tilehall.club.club import Club
from tilehall.club.seasons import find_season
from tilehall.club.views.audience import the_public
from tilehall.club.views.members import member_list
from tilehall.club.views.records import as_text, record_lists
from tilehall.club.views.season import table_view
from tilehall.errors import Refusal
from tilehall.printing.documents import NO_ADDRESS, Data, cards_data
from tilehall.printing.unprintable import font_warning, without_a_font
from tilehall.prose import quoted


def fill(club: Club, kind: str, season: str | None, origin: str, only: int | None = None) -> Data:
    """Fill a season's table and records, or the cards of all members or `only` one."""
    if kind not in ("season", "cards"):
        raise Refusal(f"There is no document {quoted(kind)}: choose season or cards.")
    data = _season(club, season) if kind == "season" else _cards(club, origin, only)
    return data | {"event": the_public(club).title}


def warning(club: Club) -> str:
    """Say which names cannot be printed, or nothing if all can."""
    public = the_public(club)
    names = {who.name: f"No. {id}" for id, who in public.who.items()} | {public.title: "the club"}
    return font_warning(without_a_font(names))


def _season(club: Club, name: str | None) -> Data:
    public, span = the_public(club), find_season(club, name, date.today())
    if not span.nights:
        raise Refusal(f"There is nothing to print yet, as {span.name} has no games.")
    view = table_view(public, span)
    return {
        "title": view.season.name,
        "summary": view.summary,
        "table": view.as_text(),
        "note": view.note,
        "records": list(as_text(record_lists(public, span.nights)).items()),
    }


def _cards(club: Club, origin: str, only: int | None) -> Data:
    cards = {
        club.members.get(each.id).code: (each.who.name, f"No. {each.id}")
        for each in member_list(the_public(club))
        if (each.id == only if only else not (each.left or each.guest))
    }
    if not cards:
        raise Refusal("Cards are for members, and there are none yet: add them first.")
    if not origin:
        raise Refusal(NO_ADDRESS, "address")
    return cards_data(cards, origin) | {"title": "Members' cards"}
