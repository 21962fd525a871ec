"""Keeping the websites of the open events and clubs up to date, away from every request."""

import logging
from pathlib import Path
from threading import Event
from typing import Any

from tilehall.printing import live_site
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.log_file import LogFile, changed_files

_INTERVAL = 1.0  # seconds. Results that come within it cost one writing between them.


class SiteWriter:
    def __init__(self, catalog: EventCatalog) -> None:
        self._catalog = catalog
        self.troubles: dict[Path, str] = {}  # by file, and empty for one that has none

    def keep_writing(self, stop: Event) -> None:
        with changed_files() as changed:  # erasing from a club reaches files that are not open
            while not stop.wait(_INTERVAL):
                files = {path.resolve(): changed.pop(path) for path in list(changed)}
                events = map(self._catalog.__getitem__, self._catalog.opened())
                files |= {file.path: file for file in events}
                files |= {file.path: file for file in self._catalog.opened_clubs()}
                for file in files.values():
                    self._write(file)

    def _write(self, file: LogFile[Any]) -> None:
        try:
            self.troubles[file.path] = live_site.trouble_with(file)
        except Exception:  # one event's site must not stop another's
            if not self.troubles.get(file.path):
                logging.getLogger(__name__).exception("The site of %s failed.", file.path.name)
            self.troubles[file.path] = "The site is not being updated, by a fault in Tilehall."
