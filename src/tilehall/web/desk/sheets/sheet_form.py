"""The preview's form. It carries the sheet itself, so that the desk keeps nothing in between."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel

from tilehall.errors import Refusal
from tilehall.event.sheets.layout import LEAVE_OUT, Choices, Reading, letter
from tilehall.event.sheets.views import preview as views
from tilehall.text import ENCODINGS

_PIECE = 1_000_000  # characters, since one field cannot hold the largest file


class SheetForm(BaseModel):
    source: list[str] = []
    pasted: bool = False
    encoding: str = ""
    tab: str = ""
    read_as: str = ""  # the tab that the menus and ticks below were made for
    page: int = 0
    columns: list[int] = []
    roles: list[str] = []
    rows: list[int] = []  # those on the page that are ticked
    were_ticked: str = ""  # when the page was made
    on: str = ""  # the rows that were ticked by hand, on any page
    off: str = ""

    def data(self) -> bytes:
        try:
            return b64decode("".join(self.source))
        except ValueError as error:
            raise Refusal("That sheet cannot be read: choose the file again.") from error

    @property
    def is_current(self) -> bool:
        """Whether the menus and ticks were made for the tab that is now chosen."""
        return self.read_as == self.tab

    def choices(self) -> Choices:
        encoding = "utf-8" if self.pasted else self.encoding
        if not self.is_current:
            return Choices((), encoding, self.tab)
        now, before = set(self.rows), _numbers(self.were_ticked)
        ticks = dict.fromkeys(_numbers(self.on), True) | dict.fromkeys(_numbers(self.off), False)
        ticks |= {index: index in now for index in now ^ before}
        return Choices(list(zip(self.columns, self.roles, strict=False)), encoding, self.tab, ticks)

    def shown(self, sheet: Reading[Any], asked: list[int]) -> dict[str, object]:
        """Return what the template needs to lay a sheet out."""
        ticks = sheet.choices.ticks
        page = views.page(sheet, self.page if self.is_current else 0, asked)
        return {
            "form": self,
            "sheet": sheet,
            "page": page,
            "ticked": [index for index in page.rows if index not in sheet.left_out],
            "on": [index for index in ticks if ticks[index]],
            "off": [index for index in ticks if not ticks[index]],
            "roles": (*sheet.kind.roles, LEAVE_OUT),
            "letter": letter,
            "encodings": ENCODINGS,
            "rows_left_out": [views.line(sheet, index) for index, _ in views.rows_left_out(sheet)],
            "also_left_out": views.columns_and_tabs_left_out(sheet),
        }


def pieces(data: bytes) -> list[str]:
    """Encode a file as base64, in pieces that each fit a form's field."""
    text = b64encode(data).decode()
    return [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]


@contextmanager
def beside_the_button() -> Iterator[None]:
    """Show any refusal beside the confirm button, or it would be hidden behind the dialog."""
    try:
        yield
    except Refusal as refusal:
        refusal.field = "confirm"
        raise


def _numbers(text: str) -> set[int]:
    return {int(word) for word in text.split() if word.isdecimal() and len(word) < 9}
