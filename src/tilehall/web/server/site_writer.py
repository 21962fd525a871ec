"""Keeping the websites of the open events and clubs up to date, away from every request."""

import logging
from pathlib import Path
from threading import Event
from typing import Any

from tilehall.printing import live_site
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.log_file import LogFile

_INTERVAL = 1.0  # seconds. Results that come within it cost one writing between them.


class SiteWriter:
    def __init__(self, catalog: EventCatalog) -> None:
        self._catalog = catalog
        self.troubles: dict[Path, str] = {}  # by file, and empty for one that has none

    def keep_writing(self, stop: Event) -> None:
        while not stop.wait(_INTERVAL):
            for slug in self._catalog.opened():
                self._write(self._catalog[slug])
            for club in self._catalog.opened_clubs():
                self._write(club)

    def _write(self, file: LogFile[Any]) -> None:
        try:
            self.troubles[file.path] = live_site.trouble_with(file)
        except Exception:  # one event's site must not stop another's
            if not self.troubles.get(file.path):
                logging.getLogger(__name__).exception("The site of %s failed.", file.path.name)
            self.troubles[file.path] = "The site is not being updated, by a fault in Tilehall."
