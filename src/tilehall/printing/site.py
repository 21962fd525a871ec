"""The results as static pages, for a website. They hold no code and no reason for a ruling."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from jinja2 import Environment, PackageLoader, StrictUndefined

from tilehall.prose import ordinal
from tilehall.tournament.event import Event
from tilehall.views.prizes import prizes
from tilehall.views.rounds import round_view
from tilehall.views.standings import standings

_MARK = '<meta name="generator" content="Tilehall">'

_templates = Environment(
    loader=PackageLoader("tilehall.printing"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["ordinal"] = ordinal


def pages(event: Event) -> dict[str, str]:
    page, table = _templates.get_template("site.html"), standings(event)
    shared = {"title": event.plan.title, "standings": table, "mark": _MARK}
    rounds = {
        f"round-{number}.html": page.render(shared, round=round_view(event, number))
        for number in table.rounds
    }
    return {"index.html": page.render(shared, round=None, prizes=prizes(event))} | rounds


def as_zip(event: Event) -> bytes:
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in pages(event).items():
            archive.writestr(name, text)
    return data.getvalue()


def is_ours(page: Path) -> bool:
    return _MARK.encode() in page.read_bytes()
