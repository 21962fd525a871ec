"""Keeping an event's website up to date in its folder."""

from pathlib import Path

from filelock import FileLock, Timeout

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.standings.views.table import card
from tilehall.printing import site
from tilehall.store.event_file import EventFile
from tilehall.store.site_choices import SiteChoice, choose_site, record_of, site_choice
from tilehall.store.site_folder import SiteFolder

_AT_A_TIME = 100  # scorecards, which the pages then find cached
_PATIENCE = 20  # seconds, for another program that is writing the same site


def start(file: EventFile, path: Path) -> SiteFolder:
    """Write the site to a folder, now and after every change from here on."""
    with file.reading() as event:
        folder = SiteFolder.claim(path, site.page_names(event))
        choose_site(file.path, SiteChoice(folder, event.log[0].at))
    refresh(file)
    return folder


def stop(file: EventFile) -> str:
    """Leave the site as it is from now on, and say so."""
    folder = folder_of(file)
    choose_site(file.path, None)
    if not folder:
        return "Nothing has changed."
    return f"The site is no longer kept up to date. Its pages stay in {folder.path}."


def folder_of(file: EventFile) -> SiteFolder | None:
    if not (choice := site_choice(file.path)):
        return None
    with file.reading() as event:
        return choice.folder if choice.created == event.log[0].at else None


def refresh(file: EventFile) -> None:
    """Write whichever pages are out of date, if the event has a site. Refuse if that fails."""
    if not (folder := folder_of(file)):
        return
    try:
        with FileLock(record_of(file.path).with_suffix(".lock"), timeout=_PATIENCE):
            _refresh(file, folder)
    except Timeout as error:
        raise Refusal("Another Tilehall is still writing it.") from error
    except OSError as error:
        raise Refusal(f"{error.filename} cannot be used ({error.strerror}).") from error


def trouble_with(file: EventFile) -> str:
    """Refresh the site, and say what stopped that, if anything did."""
    try:
        refresh(file)
    except Refusal as refusal:
        return f"The site is not being updated. {refusal}"
    return ""


def _refresh(file: EventFile, folder: SiteFolder) -> None:
    written = folder.mark().version
    with file.reading() as event:
        names, version = list(site.page_names(event)), _version(event, len(event.log))
        stale = _out_of_date(event, written)
        players = list(event.players.entrants) if stale else []
    for first in range(0, len(players), _AT_A_TIME):  # so that the desk never waits for them all
        with file.reading() as event:
            for player in event.players.entrants.keys() & players[first : first + _AT_A_TIME]:
                card(event, player)
    pages = {}
    for name in names:
        if name in stale or not (folder.path / name).exists():
            # The event is held for one page at a time. Any change meanwhile is caught next time.
            with file.reading() as event:
                if name not in site.page_names(event):
                    return
                contents = site.contents(event, name)
            pages[name] = site.render(contents)
    if pages:
        folder.write(pages, names, version)


def _version(event: Event, entries: int) -> str:
    """Name the event as it was after so many entries. The time tells a restored log apart."""
    return f"{entries} {event.log[entries - 1].at}"


def _out_of_date(event: Event, written: str) -> list[str]:
    count = written.partition(" ")[0][:9]
    entries = int(count) if count.isdecimal() else 0
    if 0 < entries <= len(event.log) and written == _version(event, entries):
        return site.changed_pages(event, event.log[entries:])
    return list(site.page_names(event))
