"""The standings as they were after an earlier round.

A score that was corrected later counts as corrected. Whatever else happened once the next round
was released is left out: arrivals, withdrawals, rulings, and the games that revalue a bye.
"""

from collections import Counter, defaultdict
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.cache import cached_for_names
from tilehall.event.event import Event
from tilehall.event.pairing.facts import Paired, Released
from tilehall.event.players.entrants import Entrant
from tilehall.event.players.facts import Entered, Returned, Withdrew
from tilehall.event.rulings.facts import Ruling
from tilehall.event.standings.card import Line, Tally
from tilehall.event.standings.table import (
    Standing,
    add_up,
    card,
    in_rank_order,
    running_tally,
    standing_of,
)

_Change = Entered | Withdrew | Returned | Ruling


def earlier_round(event: Event, division: str, after: int | None) -> int | None:
    """Return the round that was asked for, or None if the division has not gone past it."""
    if after is None:
        return None
    event.plan.pace.need_rounds()
    latest = len(event.rounds.released)
    if not 1 <= after <= latest:
        remedy = f"choose a round from 1 to {latest}" if latest else "no round has been released"
        raise Refusal(f"There are no standings after round {after}: {remedy}.")
    return after if after < len(event.rounds.of_division(division)) else None


def ranked_as_it_was(event: Event, division: str, after: int) -> list[Standing]:
    bracket, table = event.playoffs.bracket(division, after), []
    changes = _changes(event)
    for each in event.players.members(division):
        if each.stand_in or not (each.playing or event.rounds.has_taken_part(each.id)):
            continue
        entrant = _entrant_then(event, each, after) if each.id in changes else each
        if entrant:
            _, tallies = as_it_was(event, each.id, after)
            table.append(standing_of(event, entrant, tallies[after], bracket))
    return in_rank_order(event, table, final=False)


def as_it_was(event: Event, player: int, after: int) -> tuple[list[Line], list[Tally]]:
    """Return a player's card up to a round, and their tally before round 1 and after each."""
    lines = card(event, player)[:after]
    if event.plan.ranked_by.bye_is_a_win and not event.rulings.penalties[player]:
        return lines, running_tally(event, player)[: after + 1]
    lines = event.plan.ranked_by.value_byes(lines)
    return lines, add_up(event.plan, lines, penalty_after(event, player, after))


def penalty_after(event: Event, player: int, after: int) -> int:
    if not event.rulings.penalties[player]:
        return 0
    facts = (fact for round, fact in _changes(event)[player] if round <= after)
    return sum(fact.points for fact in facts if isinstance(fact, Ruling))


def _entrant_then(event: Event, entrant: Entrant, after: int) -> Entrant | None:
    """Return a player as they were after a round, or None if they had no part in it yet."""
    withdrawn = ejected = False
    for round, fact in _changes(event)[entrant.id]:
        if round > after:
            if isinstance(fact, Entered):
                missed = all(line.kind == "missed" for line in card(event, entrant.id)[:after])
                return None if missed else replace(entrant, withdrawn=False, ejected=False)
        elif isinstance(fact, Withdrew | Returned):
            withdrawn = isinstance(fact, Withdrew)
        elif isinstance(fact, Ruling) and fact.kind == "ejection":
            ejected = True
    return replace(entrant, withdrawn=withdrawn, ejected=ejected)


@cached_for_names
def _changes(event: Event) -> dict[int, list[tuple[int, _Change]]]:
    """List what has befallen each player, with the round that their division had reached."""
    found: defaultdict[int, list[tuple[int, _Change]]] = defaultdict(list)
    reached: Counter[str] = Counter()
    drafted: list[str] = []
    for fact in event.standing_facts():
        if isinstance(fact, Paired):
            drafted = [*drafted, fact.division] if fact.joins else [fact.division]
        elif isinstance(fact, Released):
            reached.update(drafted)
        elif isinstance(fact, _Change):
            round = reached[event.players.anyone(fact.entrant).division]
            if round or not isinstance(fact, Entered):
                found[fact.entrant].append((round, fact))
    return dict(found)
