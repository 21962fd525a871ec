"""The events and clubs that this laptop knows: those in its folder, and others that were opened."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from threading import Lock

from tilehall.errors import Refusal
from tilehall.names import fold
from tilehall.store.backup_names import is_backup
from tilehall.store.backups import claim_folder
from tilehall.store.club_file import ClubFile
from tilehall.store.database import is_club_file
from tilehall.store.event_file import EventFile
from tilehall.store.folders import SUFFIX, events_folder, state_folder

_MOST_REMEMBERED = 100


class NoSuchEvent(Refusal):
    pass


def slug(path: Path) -> str:
    """Return an event's name in addresses. It comes from the path, so it outlives a restart."""
    words = re.findall(r"[a-z0-9]+", fold(path.stem))[:5]
    return "-".join([*words, sha256(os.fsencode(path.resolve())).hexdigest()[:6]])


class EventCatalog:
    def __init__(self) -> None:
        self.folder = events_folder()
        self._recent_file = state_folder() / "recent.json"
        self._open: dict[str, EventFile] = {}
        self._open_clubs: dict[str, ClubFile] = {}
        self._lock = Lock()

    def paths(self) -> list[Path]:
        """List the event files, the most recently changed first."""
        return self._listed(clubs=False)

    def clubs(self) -> list[Path]:
        return self._listed(clubs=True)

    def add(self, path: Path) -> str:
        """Check that a file is an event or a club, remember it, and return its slug."""
        path = path.resolve()
        file = self.event_or_club(path)
        with file.reading(), self._lock, suppress(OSError):  # a full disk, say
            paths = list(dict.fromkeys([path, *self._remembered()]))[:_MOST_REMEMBERED]
            draft = self._recent_file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(list(map(str, paths))), encoding="ascii")
            draft.replace(self._recent_file)
        with suppress(Refusal):
            claim_folder(file)
        return slug(path)

    def open(self, path: Path) -> str:
        """Add an event or a club, and return the address of its desk."""
        name = self.add(path)
        return f"/clubs/{name}" if is_club_file(path) else f"/events/{name}"

    def __getitem__(self, name: str) -> EventFile:
        if name in self._open:
            return self._open[name]
        for path in chain(self.paths(), self._nights()):
            if slug(path) == name:
                return self.file(path)
        raise NoSuchEvent("That event has been moved or deleted: open it from the start page.")

    def club(self, name: str) -> ClubFile:
        if name in self._open_clubs:
            return self._open_clubs[name]
        for path in self.clubs():
            if slug(path) == name:
                return self.club_file(path)
        raise NoSuchEvent("That club has been moved or deleted: open it from the start page.")

    def opened(self) -> list[str]:
        """List the slugs in use since Tilehall started, but not backups, which share codes."""
        return [name for name, file in list(self._open.items()) if not is_backup(file.path)]

    def opened_clubs(self) -> list[ClubFile]:
        return [file for file in list(self._open_clubs.values()) if not is_backup(file.path)]

    def file(self, path: Path) -> EventFile:
        """Return an event's one shared file. It gets an address, but no place on the start page."""
        return self._open.setdefault(slug(path), EventFile(path))

    def club_file(self, path: Path) -> ClubFile:
        return self._open_clubs.setdefault(slug(path), ClubFile(path))

    def event_or_club(self, path: Path) -> EventFile | ClubFile:
        return self.club_file(path) if is_club_file(path) else self.file(path)

    def _listed(self, clubs: bool) -> list[Path]:
        paths = {path.resolve() for path in (*self._remembered(), *self.folder.glob(f"*{SUFFIX}"))}
        changed = {path: path.stat().st_mtime for path in paths if path.is_file()}
        wanted = (path for path, at in changed.items() if _is_club(path, at) == clubs)
        return sorted(wanted, key=changed.__getitem__, reverse=True)

    def _nights(self) -> Iterator[Path]:
        """Yield the events of the clubs' nights, so that their addresses outlive a restart too."""
        for path in self.clubs():
            nights = []
            with suppress(Refusal), self.club_file(path).reading() as club:
                nights = [night.path for night in club.nights.values() if night.path]
            yield from ((path.parent / each).resolve() for each in reversed(nights))

    def _remembered(self) -> list[Path]:
        try:
            return list(map(Path, json.loads(self._recent_file.read_bytes())))
        except (OSError, ValueError):
            return []  # only a convenience: the events themselves are safe


@lru_cache(maxsize=4096)
def _is_club(path: Path, _changed: float) -> bool:
    return is_club_file(path)
