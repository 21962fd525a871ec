"""Undoing an entry, and putting a backup or a copy in an event's place."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from tilehall.errors import Refusal
from tilehall.event.action import Done, Steps, action
from tilehall.event.event import Event
from tilehall.event.hall.facts import Dismissed, Relinked
from tilehall.event.hall.state import HallState
from tilehall.event.history.sentences import describe
from tilehall.event.log import Erased, Logged, Undone
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.undo import Depends, undoing
from tilehall.prose import quoted
from tilehall.store import backups, damage
from tilehall.store.codes import new_code
from tilehall.store.event_file import EventFile
from tilehall.store.games import GameFile
from tilehall.store.log_file import LogFile

_AFTER_DAMAGE = "Enter again what came after that; drawing first repeats the same draw."


def undo(file: EventFile, number: int | None = None) -> Done:
    """Take back one entry: by default, the desk's latest, other than a timer or a revocation."""
    try:
        return _undo(file, number)
    except Depends as later:
        with file.reading() as event:
            raise Refusal(f"{later}: {describe(event, later.entry)}") from later


@action
def _undo(event: Event, number: int | None) -> Steps:
    if number is None:
        number = next(
            entry.number
            for entry in reversed(event.log)
            if entry.number not in event.undone
            and not entry.from_a_phone
            and not isinstance(entry.facts[0], Undone | TimerSet | Relinked | Dismissed)
        )
    yield undoing(event, number)


def restore(file: EventFile, source: Path | None = None) -> str:
    return restore_file(file, source, _links_staying_revoked(file), _AFTER_DAMAGE)


def restore_file(
    file: LogFile[Any], source: Path | None, safeguard: AbstractContextManager[None], advice: str
) -> str:
    """Restore from `source`, or else the newest sound backup, and say what was done.

    The `safeguard` is around the restoring of a file that can still be read. The `advice` says
    how to make good what was lost with one that could not.
    """
    missing = not file.path.exists()
    damaged = missing or damage.is_damaged(file)
    if not source:
        if not (newest := damage.newest_sound(file)):
            raise Refusal(f"{file.path.name} has no sound backup: choose a copy of it.")
        source = newest.path
    known = (f"the backup of {each}" for each in backups.backups(file) if each.path == source)
    done = f"Restored from {next(known, source.name)}."
    if damaged:
        damage.replace_damaged(file, source)
        done += f" {advice}"
        return done if missing else f"{done} The damaged file is kept with the backups."
    with file.lock:
        with file.reading() as state, file.at(source).reading() as copy:
            if _count_erasures(copy) < _count_erasures(state):
                done += " This copy is from before somebody was erased, so erase them again."
        with safeguard:
            backups.restore(file, source)
        backups.back_up(file, "as restored")  # so that the newest is never what was rejected
    return f"{done} To go back, restore the one marked {quoted('before restoring')}."


@contextmanager
def _links_staying_revoked(file: EventFile) -> Iterator[None]:
    with file.reading() as event:
        hall = event.hall
    games = GameFile(file.path)
    codes = games.seats()
    yield
    _revoke_again(file, hall)
    for seat, old in games.seats().items():
        if codes.get(seat, old) != old:
            games.replace_code(old, codes[seat])


@action
def _revoke_again(event: Event, before: HallState) -> Steps:
    """Revoke the links that were revoked before a restore, and that it brought back."""
    for code in sorted(before.revoked & event.hall.links.keys()):
        if link := event.hall.links.get(code):
            if link.role in ("helper", "station"):
                yield Dismissed(link.number)
            elif link.role == "entrant":
                yield Relinked(link.number, next(iter(before.codes[link.number]), new_code()))


def _count_erasures(state: Logged) -> int:
    return sum(1 for entry in state.log if isinstance(entry.facts[0], Erased))
