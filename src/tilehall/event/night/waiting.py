"""Who is free to play, and since when."""

from tilehall.event.event import Event
from tilehall.event.log import Entry
from tilehall.event.players.facts import CheckedIn, Entered, Returned
from tilehall.event.results.facts import Forfeit, Result


def free(event: Event) -> dict[int, Entry]:
    """Find those who are here with no game under way, from the longest wait down.

    Each has the entry by which they arrived, or last finished a game.
    """
    here = (id for id, each in event.players.entrants.items() if each.playing)
    freed = _freed(event)
    since = {id: freed.get(id, event.log[-1]) for id in here if not event.night.playing(id)}
    return dict(sorted(since.items(), key=lambda each: each[1].number))


def _freed(event: Event) -> dict[int, Entry]:
    found: dict[int, Entry] = {}
    for entry in event.log:
        for fact in () if entry.number in event.undone else entry.facts:
            if isinstance(fact, Result | Forfeit) and not fact.revision:
                found |= dict.fromkeys(fact.players, entry)
            elif isinstance(fact, Entered | CheckedIn | Returned):
                found[fact.entrant] = entry
    return found
