"""A folder that holds a website, in which Tilehall replaces its own pages and nothing else.

A hidden file marks the folder with a token. Without that token nothing is written, whether the
folder has gone, is on a different memory stick, or now holds another site.
"""

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.store.folders import make_folder
from tilehall.store.writing import write_files

GENERATOR = '<meta name="generator" content="Tilehall">'

_MARK = ".tilehall-site"
_HEAD = 4_096  # bytes, within which a page names its generator
_LONGEST_MARK = 1_000_000


def is_our_page(page: bytes) -> bool:
    return GENERATOR.encode() in page[:_HEAD]


class Mark(NamedTuple):
    """What a folder says of itself."""

    token: str
    version: str  # of whatever its pages were made from; empty if they may be incomplete
    pages: list[str]


class SiteFolder(NamedTuple):
    path: Path
    token: str

    @classmethod
    def claim(cls, path: Path, names: Collection[str]) -> "SiteFolder":
        """Take a folder for these pages, in place of any site that Tilehall kept there."""
        folder = cls(path.absolute(), token_hex(8))
        if not folder.path.parent.is_dir():
            raise Refusal(f"There is no folder {folder.path.parent}: check the path.", "folder")
        folder._check_ours(names)
        make_folder(folder.path)
        earlier = folder._read_mark()
        if not earlier and os.path.lexists(folder.path / _MARK):
            raise Refusal(f"{folder.path / _MARK} is in the way: choose another folder.", "folder")
        folder._write_mark("", earlier.pages if earlier else [])
        return folder

    def mark(self) -> Mark:
        """Return the folder's mark, or refuse unless it is still this site's."""
        if not (mark := self._read_mark()):
            raise Refusal(f"The folder {self.path} is not there: put it back, or choose it again.")
        if mark.token != self.token:
            raise Refusal(f"The folder {self.path} now holds another site: choose a new one.")
        return mark

    def write(self, pages: Mapping[str, str], names: Collection[str], version: str) -> None:
        """Replace some `pages`, each one whole, and remove any that is no longer among `names`."""
        before = self.mark().pages
        self._check_ours(pages)
        files = {self.path / name: text.encode() for name, text in pages.items()}
        try:
            files = {path: data for path, data in files.items() if not _holds(path, data)}
            if files:
                self._write_mark("", sorted({*before, *names}))
                write_files(files)
            for path in list(self.path.iterdir()):
                if path.name in before and path.name not in names and _is_ours(path):
                    path.unlink()
        except OSError as error:
            raise Refusal(f"{self.path} cannot be written ({error.strerror}).") from error
        self._write_mark(version, list(names))

    def _check_ours(self, names: Collection[str]) -> None:
        for path in (self.path / name for name in names):
            if os.path.lexists(path) and not _is_ours(path):
                raise Refusal(
                    f"{path} is not one of Tilehall's pages: move it, or choose another folder.",
                    "folder",
                )

    def _read_mark(self) -> Mark | None:
        try:
            mark = Mark(**json.loads(_start_of(self.path / _MARK, _LONGEST_MARK)))
            return Mark(str(mark.token), str(mark.version), list(map(str, mark.pages)))
        except (ValueError, TypeError, RecursionError):
            return None

    def _write_mark(self, version: str, pages: list[str]) -> None:
        text = json.dumps(Mark(self.token, version, pages)._asdict())
        write_files({self.path / _MARK: text.encode()})


def _is_ours(path: Path) -> bool:
    return is_our_page(_start_of(path, _HEAD))


def _holds(path: Path, data: bytes) -> bool:
    return _start_of(path, len(data) + 1) == data


def _start_of(path: Path, size: int) -> bytes:
    """Read the start of an ordinary file. Anything else, such as a link, has none."""
    try:
        if path.is_symlink() or not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(size)
    except OSError:
        return b""
