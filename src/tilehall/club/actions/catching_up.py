"""Keeping a club in step with its nights' event files."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from tilehall.club.club import Club, cached_for_club
from tilehall.club.night import Night
from tilehall.club.tonight import latest_first
from tilehall.errors import Refusal
from tilehall.store import event_versions
from tilehall.store.backup_names import is_backup
from tilehall.store.club_file import ClubFile
from tilehall.store.event_versions import Seen

_TROUBLES = {
    "missing": "{file} is no longer there. Its games still count: if it has moved, add it again.",
    "unreadable": "{file} cannot be read. Its games still count, as they last were.",
    "another": "{file} is now a different event. The earlier one's games still count.",
    "behind": "{file} is an older copy than the club has read, so only new results come from it. "
    "To go back to it, remove the night and add the file again.",
    "unsaved": "{file} has changed, but the club cannot be changed to match.",
    "exposed": "{file} cannot be changed, so it still shows a child's surname.",
}


def path_from(club: Path, event: Path) -> str:
    """Write where an event is from the club's folder, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(event.resolve(), club.resolve().parent)).as_posix()
    except ValueError:  # it is on another drive
        return event.resolve().as_posix()


def event_path(club: Path, night: Night) -> Path:
    return Path(os.path.normpath(club.resolve().parent / night.path))


def catch_up(file: ClubFile) -> dict[int, str]:
    """Bring in whatever has changed in the nights' events, and say by night what stopped that."""
    with file.reading() as club:
        nights, children = [night for night in club.nights.values() if night.path], _children(club)
    if not nights or is_backup(file.path):
        return {}
    folder, before = str(file.path.resolve().parent), event_versions.last_seen(file.path)
    now = {}
    for night in nights:
        seen, young = before.get(night.id, Seen()), children.get(night.id, "")
        stamp = event_versions.stamp(os.path.join(folder, night.path))  # noqa: PTH118 - quicker
        if stamp is None:
            now[night.id] = seen._replace(stamp="", trouble="missing")
        elif not stamp or stamp + young != seen.stamp:
            now[night.id] = _look_again(file, night, seen, stamp and stamp + young, young)
    if changed := {id: seen for id, seen in now.items() if seen != before.get(id)}:
        with suppress(Refusal):  # a club that is read-only will only have to look again
            event_versions.remember(file.path, changed)
    return {
        night.id: _TROUBLES[trouble].format(file=Path(night.path).name)
        for night in nights
        if (trouble := (now.get(night.id) or before[night.id]).trouble) in _TROUBLES
    }


@cached_for_club
def _children(club: Club) -> dict[int, str]:
    """List the children who are at each night, since a change in them calls for another look."""
    ids = {id for id in club.members.ids if club.members.get(id).child}
    nights = club.nights.values() if ids else ()
    found = {night.id: sorted(ids.intersection(night.entrants.values())) for night in nights}
    if ids and (latest := latest_first(club)):  # where anyone may have just walked in
        found[latest[0].id] = sorted(ids)
    return {night: f" {crc32(str(each).encode())}" for night, each in found.items() if each}


def _look_again(file: ClubFile, night: Night, seen: Seen, stamp: str, children: str) -> Seen:
    path = event_path(file.path, night)
    try:
        version = event_versions.version(path) + children
    except Refusal:
        return Seen("", seen.version, "unreadable")
    if version == seen.version and seen.trouble in ("", "behind", "another"):
        return seen._replace(stamp=stamp)
    from tilehall.club.actions.following import follow  # most commands find nothing changed

    trouble = follow(file, night.id, path)
    return Seen("" if trouble in ("unreadable", "unsaved", "exposed") else stamp, version, trouble)
