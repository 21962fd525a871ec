"""Undoing an entry of a club's history, and putting a backup in the club's place."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.club import Club
from tilehall.club.facts import (
    ClubSettings,
    CodeReplaced,
    Followed,
    NightSet,
    SeasonsSet,
    StatusSet,
)
from tilehall.club.members import Members
from tilehall.club.sentences import describe
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.history.actions import restore_file
from tilehall.event.log import Entry, Undone
from tilehall.event.undo import Depends, changed_by, undoing
from tilehall.store.club_file import ClubFile
from tilehall.store.codes import new_code

_AFTER_DAMAGE = "Each night has its own file, so add any night that came after that to the club."


def undo(file: ClubFile, number: int | None = None) -> Done:
    """Take back one entry: by default, the latest that somebody made in the club itself."""
    try:
        return _undo(file, number)
    except Depends as later:
        with file.reading() as club:
            raise Refusal(f"{later}: {describe(club, later.entry)}") from later


@club_action
def _undo(club: Club, number: int | None) -> Steps:
    standing = (
        entry.number
        for entry in reversed(club.log)
        if entry.number not in club.undone
        and not isinstance(entry.facts[0], Undone | CodeReplaced | Followed)
    )
    undo = undoing(club, next(standing) if number is None else number)
    changed, _ = changed_by(club, undo)
    stated = _stated_whole(changed)
    for entry in reversed(club.log[changed.number :]):
        if entry.number not in club.undone and stated & _stated_whole(entry):
            raise Depends(entry)
    yield undo


def _stated_whole(entry: Entry) -> set[tuple[type, int]]:
    """Name what an entry states in full. That repeats any earlier change to it, undone or not."""
    return {
        (type(fact), getattr(fact, "member", getattr(fact, "night", 0)))
        for fact in entry.facts
        if isinstance(fact, ClubSettings | SeasonsSet | StatusSet | NightSet)
    }


def restore(file: ClubFile, source: Path | None = None) -> str:
    return restore_file(file, source, _codes_staying_revoked(file), _AFTER_DAMAGE)


@contextmanager
def _codes_staying_revoked(file: ClubFile) -> Iterator[None]:
    with file.reading() as club:
        members = club.members
    yield
    _revoke_again(file, members)


@club_action
def _revoke_again(club: Club, before: Members) -> Steps:
    for id, member in club.members.all.items():
        if member.code in before.revoked:
            yield CodeReplaced(id, before.all[id].code if id in before.all else new_code())
