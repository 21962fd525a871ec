"""The results as static pages, for a website. They hold no code and no reason for a ruling."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from tilehall.event.event import Event
from tilehall.event.pairing.views.round import round_view
from tilehall.event.playoffs.views import public_brackets
from tilehall.event.prizes.views import prizes
from tilehall.event.standings.views.table import every_division, school_table

_MARK = '<meta name="generator" content="Tilehall">'

_templates = Environment(
    loader=ChoiceLoader(
        [PackageLoader("tilehall.printing", each) for each in ("templates", "bracket")]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def pages(event: Event) -> dict[str, str]:
    page = _templates.get_template("site.html")
    numbers = [each.number for each in event.rounds.released]
    shared = {"title": event.title, "rounds": numbers, "mark": _MARK}
    tables = every_division(event)
    titles = {each.division: each.title for each in tables}
    rounds = {
        f"round-{number}.html": page.render(shared, round=round_view(event, number), titles=titles)
        for number in numbers
    }
    results = {
        "tables": tables,
        "schools": school_table(event),
        "prizes": prizes(event),
        "brackets": public_brackets(event),
    }
    return {"index.html": page.render(shared | results, round=None)} | rounds


def is_ours(page: bytes) -> bool:
    """Say whether Tilehall wrote a page."""
    return _MARK.encode() in page
