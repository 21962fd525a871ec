"""How a decision about an event becomes an entry in its file."""

from collections.abc import Callable, Iterator
from functools import wraps
from random import Random
from typing import Concatenate, NamedTuple, ParamSpec

from tilehall.event.event import Event
from tilehall.event.history.sentences import describe
from tilehall.event.log import Entry, Fact
from tilehall.event.night.facts import Seating
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.plan_checks import unmet
from tilehall.event.undo import State
from tilehall.store.backups import back_up, back_up_now_and_then
from tilehall.store.event_file import EventFile
from tilehall.store.log_file import Change

P = ParamSpec("P")

# A fact to store, which has taken effect by the next step; or a notice for whoever asked.
Steps = Iterator[Fact | str]


class Done(NamedTuple):
    message: str
    entry: int | None  # the one that would undo it
    notices: list[str]

    @classmethod
    def of(
        cls, change: Change[State], describe: Callable[[State, Entry], str], notices: list[str]
    ) -> "Done":
        """Say what a change did, once it has been stored."""
        if not change.facts:
            return cls("Nothing has changed.", None, notices)
        entry = change.state.log[-1]
        return cls(
            describe(change.state, entry), None if entry.permanent else entry.number, notices
        )


def action(
    decide: Callable[Concatenate[Event, P], Steps],
) -> Callable[Concatenate[EventFile, P], Done]:
    @wraps(decide)
    def act(file: EventFile, /, *args: P.args, **kwargs: P.kwargs) -> Done:
        with file.lock:
            with file.writing() as change:
                known = unmet(change.state)
                notices = change.take(decide(change.state, *args, **kwargs))
                for fact in change.facts:
                    if isinstance(fact, Paired) and not fact.joins:
                        back_up(file, f"before round {fact.round} was drawn")
                if any(isinstance(fact, Seating) and not fact.over for fact in change.facts):
                    back_up_now_and_then(file, "before games were seated")
            if change.facts:
                notices += [each.sentence for each in unmet(change.state) if each not in known]
            return Done.of(change, describe, notices)

    return act


def seeded_random(event: Event, occasion: object) -> Random:
    """The same seed gives the same draw on the same occasion, even after a restore."""
    return Random(f"{event.plan.seed} {occasion}")
