"""Keeping the website of an event or a club up to date in its folder."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Protocol

from filelock import FileLock, Timeout

from tilehall.club.club import Club
from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.log import Entry, Logged
from tilehall.event.standings.views.table import card
from tilehall.printing import site as event_site
from tilehall.printing.club import site as club_site
from tilehall.store.log_file import LogFile
from tilehall.store.site_choices import SiteChoice, choose_site, record_of, site_choice
from tilehall.store.site_folder import SiteFolder

_AT_A_TIME = 100  # scorecards, which the pages then find cached
_PATIENCE = 20  # seconds, for another program that is writing the same site


class Site(Protocol):
    """A module that makes a website's pages."""

    def page_names(self, state: Any, /) -> Collection[str]: ...
    def changed_pages(self, state: Any, entries: Sequence[Entry], /) -> Collection[str]: ...
    def contents(self, state: Any, name: str, /) -> dict[str, object]: ...
    def render(self, shown: dict[str, object], /) -> str: ...


_SITES: dict[type, Site] = {Event: event_site, Club: club_site}


def start(file: LogFile[Any], path: Path) -> SiteFolder:
    """Write the site to a folder, now and after every change from here on."""
    with file.reading() as state:
        folder = SiteFolder.claim(path, _SITES[file.holds].page_names(state))
        choose_site(file.path, SiteChoice(folder, state.log[0].at))
    refresh(file)
    return folder


def write_once(file: LogFile[Any], path: Path) -> None:
    """Write the site to a folder, and remove the pages of an earlier one that it no longer has."""
    folder = folder_of(file)
    if folder and folder.path.resolve() == path.resolve():
        start(file, path)
        return
    with file.reading() as state:
        folder = SiteFolder.claim(path, _SITES[file.holds].page_names(state))
    _refresh(file, folder)


def stop(file: LogFile[Any]) -> str:
    """Leave the site as it is from now on, and say so."""
    folder = folder_of(file)
    choose_site(file.path, None)
    if not folder:
        return "Nothing has changed."
    return f"The site is no longer kept up to date. Its pages stay in {folder.path}."


def folder_of(file: LogFile[Any]) -> SiteFolder | None:
    if not (choice := site_choice(file.path)):
        return None
    with file.reading() as state:
        return choice.folder if choice.created == state.log[0].at else None


def refresh(file: LogFile[Any]) -> None:
    """Write whichever pages are out of date, if there is a site. Refuse if that fails."""
    if not (folder := folder_of(file)):
        return
    try:
        with FileLock(record_of(file.path).with_suffix(".lock"), timeout=_PATIENCE):
            _refresh(file, folder)
    except Timeout as error:
        raise Refusal("Another Tilehall is still writing it.") from error
    except OSError as error:
        raise Refusal(f"{error.filename} cannot be used ({error.strerror}).") from error


def trouble_with(file: LogFile[Any]) -> str:
    """Refresh the site, and say what stopped that, if anything did."""
    try:
        refresh(file)
    except Refusal as refusal:
        return f"The site is not being updated. {refusal}"
    return ""


def _refresh(file: LogFile[Any], folder: SiteFolder) -> None:
    written, site = folder.mark().version, _SITES[file.holds]
    with file.reading() as state:
        names, version = list(site.page_names(state)), _version(state, len(state.log))
        stale = set(_out_of_date(state, written))
        players = list(state.players.entrants) if stale and isinstance(state, Event) else []
    for first in range(0, len(players), _AT_A_TIME):  # so that the desk never waits for them all
        with file.reading() as event:
            for player in event.players.entrants.keys() & players[first : first + _AT_A_TIME]:
                card(event, player)
    pages = {}
    for name in names:
        if name in stale or not (folder.path / name).exists():
            # The file is held for one page at a time. Any change meanwhile is caught next time.
            with file.reading() as state:
                if name not in site.page_names(state):
                    return
                contents = site.contents(state, name)
            pages[name] = site.render(contents)
    if pages:
        folder.write(pages, names, version)


def _version(state: Logged, entries: int) -> str:
    """Name the log as it was after so many entries. The time tells a restored one apart."""
    return f"{entries} {state.log[entries - 1].at}"


def _out_of_date(state: Logged, written: str) -> Collection[str]:
    count, site = written.partition(" ")[0][:9], _SITES[type(state)]
    entries = int(count) if count.isdecimal() else 0
    if 0 < entries <= len(state.log) and written == _version(state, entries):
        return site.changed_pages(state, state.log[entries:])
    return site.page_names(state)
