"""Undoing an entry of a club's history, and putting a backup in the club's place."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from tilehall.club.actions.action import Steps, club_action
from tilehall.club.club import Club
from tilehall.club.facts import (
    ClubSettings,
    CodeReplaced,
    Followed,
    GameKey,
    GamesSet,
    NightRemoved,
    NightSet,
    SeasonsSet,
    StatusSet,
)
from tilehall.club.members import Members
from tilehall.club.night import Night
from tilehall.club.past.source import has_an_event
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
    changed, put_back = changed_by(club, undo)
    stated, again = _stated_whole(changed), _added_again(club, changed, put_back)
    for entry in reversed(club.log[changed.number :]):
        repeats = any(isinstance(fact, NightSet) and fact.night in again for fact in entry.facts)
        if entry.number not in club.undone and (repeats or stated & _stated_whole(entry)):
            raise Depends(entry)
    yield undo


def _added_again(club: Club, changed: Entry, put_back: bool) -> set[int]:
    """Find the nights that now have the games of those which an undo would bring back."""
    kind = NightSet if put_back else NightRemoved
    back = {fact.night for fact in changed.facts if isinstance(fact, kind)} - club.nights.keys()
    scores: defaultdict[int, dict[GameKey, list[int]]] = defaultdict(dict)
    for fact in (fact for entry in club.log if back for fact in entry.facts):
        if isinstance(fact, GamesSet) and fact.night in back and not fact.correction:
            scores[fact.night] |= {game.key: sorted(game.scores) for game in fact.games}

    def is_the_same(old: NightSet, night: Night) -> bool:
        if has_an_event(night) and night.source == old.source:
            return True
        games = night.from_source.values() if old.date in night.dates else ()
        shared = sum(sorted(game.scores) in scores[old.night].values() for game in games)
        return 2 * shared > len(scores[old.night])

    pairs = product(map(club.ever_held.__getitem__, back), club.nights.values())
    return {night.id for old, night in pairs if is_the_same(old, night)}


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
