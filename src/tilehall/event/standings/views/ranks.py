"""The standings as short public lists, for phones and the wall."""

from typing import NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.standings.table import standings
from tilehall.event.standings.views.table import division_title, school_table

_LEADERS = 10


class Rank(NamedTuple):
    rank: str
    name: str
    total: str  # points, or a record
    division: str  # its title
    playoff: str = ""  # how far they have come in one, which then explains their rank


@cached_for_event
def ranks(event: Event) -> dict[int, Rank]:
    """Return each player's rank, from each division's first down. There is none before a result."""
    if not any(game.outcomes for round in event.rounds.released for game in round.games.values()):
        return {}
    found = {}
    for division, table in standings(event).items():
        title = division_title(event, division)
        for each in table:
            id, total = each.entrant.id, event.plan.ranked_by.total(each.tally)
            if each.by_lot:
                total += ", by lot"
            found[id] = Rank(each.place, event.names.label(id), total, title, each.playoff)
    return found


@cached_for_event
def leaders(event: Event) -> dict[str, list[Rank]]:
    """Return the first few ranks of each division."""
    known = ranks(event)
    return {
        division: [known[each.entrant.id] for each in table[:_LEADERS] if known]
        for division, table in standings(event).items()
    }


@cached_for_event
def school_ranks(event: Event) -> list[Rank]:
    rows = school_table(event)[1:] if ranks(event) else []
    return [
        Rank(rank, name, f"{wins}, {spread}", "Schools") for rank, name, _, wins, spread in rows
    ]
