"""Setting a document with Typst. People's text goes in as data, and is never read as markup."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pymupdf_fonts  # type: ignore[import-untyped]
import typst

from tilehall.errors import Refusal
from tilehall.printing.documents import DOCUMENTS
from tilehall.prose import listing, quoted
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder, state_folder

_TEMPLATES = Path(__file__).with_name("templates")
_PAPERS = {"letter": "us-letter", "a4": "a4"}


def print_document(file: EventFile, kind: str, paper: str, round: int | None = None) -> bytes:
    if kind not in DOCUMENTS:
        raise Refusal(f"There is no document {quoted(kind)}: choose {listing(DOCUMENTS, 'or', 9)}.")
    if paper not in _PAPERS:
        raise Refusal(f"There is no paper {quoted(paper)}: choose {listing(_PAPERS, 'or')}.")
    with file.reading() as event:
        data = DOCUMENTS[kind].fill(event, round) | {"event": event.plan.title}
    data |= {"title": DOCUMENTS[kind].title, "paper": _PAPERS[paper]}
    compiler = typst.Compiler(
        _TEMPLATES / f"{kind}.typ", font_paths=_fonts(), sys_inputs={"data": json.dumps(data)}
    )
    pdf = compiler.compile(format="pdf", pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _fonts() -> typst.Fonts:
    """FiraGO, which has most scripts, and the laptop's own fonts for the rest."""
    folder = make_folder(state_folder() / "fonts")
    for name in ("figo", "figbo"):
        if not (path := folder / f"{name}.ttf").exists():
            with TemporaryDirectory(dir=folder.parent) as scratch:  # never half a font
                (draft := Path(scratch, name)).write_bytes(pymupdf_fonts.myfont(name))
                draft.replace(path)
    return typst.Fonts(font_paths=[folder])
