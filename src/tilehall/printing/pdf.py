"""Setting a document with Typst. People's text goes in as data, and is never read as markup."""

import json
from pathlib import Path
from typing import cast

import segno
import typst

from tilehall.errors import Refusal
from tilehall.printing.documents import DOCUMENTS, Data, Order
from tilehall.printing.fonts import families, fonts
from tilehall.prose import listing, quoted
from tilehall.store.event_file import EventFile

_TEMPLATES = Path(__file__).with_name("templates")
_PAPERS = {"letter": "us-letter", "a4": "a4"}


def print_document(file: EventFile, kind: str, paper: str, order: Order) -> bytes:
    if kind not in DOCUMENTS:
        raise Refusal(
            f"There is no document {quoted(kind)}: choose {listing(DOCUMENTS, 'or', 20)}."
        )
    with file.reading() as event:
        DOCUMENTS[kind].needs(event, order)
        data = DOCUMENTS[kind].fill(event, order) | {"event": event.title}
    return typeset(kind, paper, data | {"title": DOCUMENTS[kind].title})


def typeset(kind: str, paper: str, data: Data) -> bytes:
    """Make a PDF from the template of this name."""
    if paper not in _PAPERS:
        raise Refusal(f"There is no paper {quoted(paper)}: choose {listing(_PAPERS, 'or')}.")
    links = cast(list[str], data.get("links", []))
    data = data | {"paper": _PAPERS[paper], "fonts": families(), "qr": list(map(_qr, links))}
    compiler = typst.Compiler(
        _TEMPLATES / f"{kind}.typ", font_paths=fonts(), sys_inputs={"data": json.dumps(data)}
    )
    pdf = compiler.compile(format="pdf", pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


def _qr(link: str) -> str:
    # Any mask scans, and trying all eight for the best is most of the work.
    svg = segno.make(link, error="m", mask=2).svg_inline(border=0)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
