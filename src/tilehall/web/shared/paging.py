"""Long lists at the desk, a page at a time, since a browser is slow to lay out a thousand rows."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Annotated, TypeVar
from urllib.parse import urlencode

from fastapi import Depends, Request

from tilehall.names import starts, tidy_name, words

T = TypeVar("T")

ROWS = 100


@dataclass
class Pager:
    request: Request
    page: int = 1
    find: str = ""

    def __post_init__(self) -> None:
        self.pages = 1
        self.needed = bool(self.find)  # whether to show the search box and the page links
        self.nobody = False  # whether no row is left to show

    def cut(self, rows: list[T], about: Callable[[T], str], most: int = ROWS) -> list[T]:
        """Return the rows of this page, among those whose `about` text matches the search."""
        if len(rows) > most:
            self.needed = True
        if typed := words(tidy_name(self.find)):
            rows = [row for row in rows if starts(words(about(row)), typed)]
        self.nobody = not rows
        self.pages = max(1, ceil(len(rows) / most))
        self.page = min(max(1, self.page), self.pages)
        return rows[(self.page - 1) * most : self.page * most]

    @property
    def kept(self) -> dict[str, str]:
        """The query parameters other than the page and the search."""
        return {k: v for k, v in self.request.query_params.items() if k not in ("page", "find")}

    def address(self, page: int) -> str:
        return f"?{urlencode(self.kept | {'find': self.find, 'page': page})}"


ThePager = Annotated[Pager, Depends()]
