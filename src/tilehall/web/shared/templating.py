"""The templates, and what all of them may use."""

import time
from contextvars import ContextVar
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tilehall import prose
from tilehall.event.pairing.methods import METHODS
from tilehall.event.players.views import particulars
from tilehall.event.settings.words import usual_book
from tilehall.play.views import SQUARES
from tilehall.rules.squares import COLUMNS
from tilehall.rules.tiles import shipped_sets
from tilehall.web.shared.assets import TEMPLATE_FOLDERS
from tilehall.web.shared.tile_faces import all_english, for_scripts, hard_to_type
from tilehall.words.dictionary import judging

# What the page now being made has to say about a form that was posted without its script.
plain_reply: ContextVar[dict[str, Any] | None] = ContextVar("plain_reply", default=None)


def _typed(field: str) -> str:
    """Return what a field held in a form that was posted without its script, and refused."""
    reply = plain_reply.get() or {}
    return str(dict(reply["fields"]).get(field, "")) if reply.get("error") else ""


def _qr(address: str) -> Markup:
    import segno  # only when the hall is open

    code = segno.make(address, error="m")
    return Markup(code.svg_inline(light="#fff", border=3, omitsize=True, title="QR code"))


_templates = Environment(
    loader=FileSystemLoader(TEMPLATE_FOLDERS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {
    "squares": SQUARES,
    "columns": COLUMNS,
    "shipped_sets": shipped_sets,
    "methods": {key: method.label for key, method in METHODS.items()},
    "particulars": particulars,
    "now": time.time,
    "zip": zip,
    "plain_reply": plain_reply.get,
    "typed": _typed,
}
_templates.filters |= {"qr": _qr, "judging": judging, "spaced": prose.spaced}
_templates.filters |= {"count": prose.count, "listing": prose.listing, "ordinal": prose.ordinal}
_templates.filters |= {"halves": prose.halves, "signed": prose.signed, "day": prose.day}
_templates.filters |= {"for_scripts": for_scripts, "hard_to_type": hard_to_type}
_templates.filters |= {"all_english": all_english, "usual_book": usual_book}


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def render_part(name: str, value: object) -> Markup:
    """One macro of `live.html`."""
    return Markup(getattr(_templates.get_template("live.html").module, name)(value))
