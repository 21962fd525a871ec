"""How a decision about a club becomes an entry in its file."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Concatenate, ParamSpec

from tilehall.club.club import Club, Fact
from tilehall.club.facts import Merged, NightRemoved, NightSet
from tilehall.club.sentences import describe
from tilehall.event.action import Done
from tilehall.store.backups import back_up
from tilehall.store.club_backups import thin_out
from tilehall.store.club_file import ClubFile

P = ParamSpec("P")
Steps = Iterator[Fact | str]

_BACKED_UP_BEFORE = {NightSet: "a night", NightRemoved: "a night was removed", Merged: "a merge"}


def club_action(
    decide: Callable[Concatenate[Club, P], Steps],
) -> Callable[Concatenate[ClubFile, P], Done]:
    """Do for a club what `action` does for an event."""

    @wraps(decide)
    def act(file: ClubFile, /, *args: P.args, **kwargs: P.kwargs) -> Done:
        with file.lock:
            with file.writing() as change:
                notices = change.take(decide(change.state, *args, **kwargs))
                occasions = (_BACKED_UP_BEFORE.get(type(fact)) for fact in change.facts)
                if occasion := next(filter(None, occasions), None):
                    back_up(file, f"before {occasion}")
            if occasion:
                thin_out(file)
            return Done.of(change, describe, notices)

    return act
