"""How a decision about an event becomes an entry in its file."""

from collections.abc import Callable, Iterator
from functools import wraps
from random import Random
from typing import Concatenate, NamedTuple, ParamSpec

from tilehall.event.event import Event
from tilehall.event.history.sentences import describe
from tilehall.event.log import Fact
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.plan_checks import unmet
from tilehall.store.backups import back_up
from tilehall.store.event_file import EventFile

P = ParamSpec("P")

# A fact to store, which has taken effect by the next step; or a notice for whoever asked.
Steps = Iterator[Fact | str]


class Done(NamedTuple):
    message: str
    entry: int | None  # the one that would undo it
    notices: list[str]


def action(
    decide: Callable[Concatenate[Event, P], Steps],
) -> Callable[Concatenate[EventFile, P], Done]:
    @wraps(decide)
    def act(file: EventFile, /, *args: P.args, **kwargs: P.kwargs) -> Done:
        notices = []
        with file.lock:
            with file.writing() as change:
                known = unmet(change.event)
                for step in decide(change.event, *args, **kwargs):
                    if isinstance(step, str):
                        notices.append(step)
                        continue
                    change.add(step)
                    if isinstance(step, Paired) and not step.joins:
                        back_up(file, f"before round {step.round} was drawn")
            if not change.facts:
                return Done("Nothing has changed.", None, notices)
            notices += [each.sentence for each in unmet(change.event) if each not in known]
            entry = change.event.log[-1]
            message = describe(change.event, entry)
            return Done(message, None if entry.permanent else entry.number, notices)

    return act


def seeded_random(event: Event, occasion: object) -> Random:
    """The same seed gives the same draw on the same occasion, even after a restore."""
    return Random(f"{event.plan.seed} {occasion}")
