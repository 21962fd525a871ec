"""An event or a club without one of its entries. Every later fact is checked to see if it holds."""

from typing import TypeVar

from tilehall.errors import Refusal
from tilehall.event.log import Entry, Logged, Undone

State = TypeVar("State", bound=Logged)


class Depends(Refusal):
    def __init__(self, entry: Entry) -> None:
        super().__init__(f"Entry {entry.number} depends on this, so undo that first")
        self.entry = entry


def undoing(state: Logged, number: int) -> Undone:
    """Return the fact that undoes an entry, or refuse if that one cannot be."""
    if not 1 <= number <= len(state.log):
        raise Refusal(f"There is no entry {number}: the history runs from 1 to {len(state.log)}.")
    if number == 1:
        noun = type(state).__name__.lower()
        raise Refusal(f"There is nothing to undo: entry 1 is the creation of the {noun}.")
    if state.log[number - 1].permanent:
        raise Refusal(
            "A drawing of names, an erasure, a revoked link or a corrected timer is never undone: "
            "choose another entry of the history."
        )
    if number in state.undone:
        raise Refusal(f"Entry {number} has already been undone.")
    return Undone(number)


def changed_by(state: Logged, undo: Undone) -> tuple[Entry, bool]:
    """Return the entry that an undo is about in the end, and whether it puts that one back."""
    changed, put_back = state.log[undo.entry - 1], False
    while isinstance(fact := changed.facts[0], Undone):
        changed, put_back = state.log[fact.entry - 1], not put_back
    return changed, put_back


def after_undo(state: State, undo: Undone) -> State:
    changed, _ = changed_by(state, undo)
    log = [*state.log, Entry(state.next_entry, 0, (undo,))]
    after = type(state)(log, upto=changed.number - 1)
    after.log.pop()  # it is not stored yet
    for entry in state.log[changed.number - 1 :]:
        for fact in entry.facts:
            if entry.number in after.undone:
                after.pass_over(fact)
                continue
            try:
                after.check(fact)
            except Refusal:
                if entry is changed:
                    raise Refusal(
                        f"Entry {entry.number} no longer fits the event: do it again instead."
                    ) from None
                raise Depends(entry) from None
            after.apply(fact)
    after.reuse(state, changed)
    return after
