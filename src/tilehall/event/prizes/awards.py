"""Who wins which prize."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tilehall.event.cache import cached_for_event
from tilehall.event.event import Event
from tilehall.event.prizes.kinds import KINDS, Claim
from tilehall.event.prizes.prize import Prize, contests
from tilehall.event.standings.table import Standing, schools, standings


class Award(NamedTuple):
    prize: Prize
    division: str  # none for a prize of the whole event
    place: int
    gifts: tuple[str, ...]  # several, where those who tie share them
    winner: int | str | None  # an entrant or a school; nobody, until it is drawn or awarded
    merit: str = ""
    tied: tuple[int, ...] = ()  # all who did as well, in the order drawn once they have been
    shared: bool = False

    @property
    def to_pick(self) -> Prize:
        """The prize as the organiser picks a winner for it, which is by division unless named."""
        prize = self.prize
        return prize if prize.kind == "named" else replace(prize, division=self.division)

    @property
    def by_lot(self) -> bool:
        return len(self.tied) > 1 and not self.shared

    @property
    def undrawn(self) -> bool:
        return self.by_lot and self.winner is None


@cached_for_event
def awards(event: Event) -> list[Award]:
    """List the prizes as things stand. A draw holds for exactly the names that were in it."""
    awarded: list[Award] = []
    for division, table in standings(event).items():
        eligible = [each for each in table if event.may_win(each.entrant.id)]
        for prizes in contests(event.plan.prizes, division):
            if event.plan.one_prize_each:
                winners = {each.winner for each in awarded}
                eligible = [each for each in eligible if each.entrant.id not in winners]
            won = list(_award(event, division, prizes, _claims(event, eligible, prizes[0])))
            kind = KINDS[prizes[0].kind]
            awarded += (
                _overruled(event, division, prizes, won) if kind.by_hand and kind.claims else won
            )
            if event.plan.one_prize_each and any(each.undrawn for each in awarded):
                break  # the rest wait for the draw
    return [*awarded, *_for_schools(event), *_by_hand(event)]


def to_give(event: Event) -> list[Award]:
    """List the prizes for the prize-giving, from the lowest up."""
    return [each for each in reversed(awards(event)) if each.winner is not None or each.undrawn]


def still_to_come(event: Event) -> str | None:
    """Say what must happen before the prizes are final."""
    if not event.plan.pace.has_rounds:
        if event.night.under_way:
            return "a game is still under way"
        return None if event.night.games else "no game has been played"
    for round in event.rounds.released:
        if round.missing:
            return f"round {round.number} has {round.still_missing}"
    if due := event.rounds.next_numbers():
        division, number = min(due.items(), key=lambda each: each[1])
        if event.playoffs.covers(division, number) and event.playoffs.unfinished(division):
            return "the playoff is not over"
        return f"round {number} has not been played"
    return None if event.rounds.released else "round 1 has not been played"


def _claims(event: Event, eligible: list[Standing], prize: Prize) -> dict[int, Claim]:
    """Find each player's best claim, and put the best of those first."""
    claims = KINDS[prize.kind].claims
    if claims is None:
        return {}
    best = {
        each.entrant.id: min(own, key=lambda claim: claim.order)
        for each in eligible
        if (own := list(claims(event, each, prize)))
    }
    return dict(sorted(best.items(), key=lambda item: item[1].order))


def _award(
    event: Event, division: str, prizes: list[Prize], claims: dict[int, Claim]
) -> Iterator[Award]:
    """Give the places of one prize to the best claims. Those who tie share, or wait for a draw."""
    first = 1
    for _, group in groupby(claims, key=lambda id: claims[id].order):
        tied = tuple(group)
        theirs = _for_places(prizes, first, len(tied))
        if theirs and len(tied) > 1 and not event.plan.draw_ties:
            gifts = tuple(prize.gift for prize in theirs)
            for id in tied:
                yield Award(theirs[0], division, first, gifts, id, claims[id].merit, tied, True)
        else:
            order = tied if len(tied) == 1 else event.prizes.draws.get(frozenset(tied))
            for prize in theirs:
                id = (order or tied)[prize.place - first]
                winner = id if order else None
                merit = claims[id].merit
                yield Award(
                    prize, division, prize.place, (prize.gift,), winner, merit, order or tied
                )
        first += len(tied)


def _for_places(prizes: list[Prize], first: int, size: int) -> list[Prize]:
    return [prize for prize in prizes if first <= prize.place < first + size]


def _for_schools(event: Event) -> Iterator[Award]:
    """Award the prizes for schools. Those that tie share."""
    prizes = [each for each in event.plan.prizes if each.kind == "school" and not each.division]
    if not prizes:
        return
    for rank, group in groupby(schools(event), key=lambda school: school.rank):
        tied = list(group)
        if theirs := _for_places(prizes, rank, len(tied)):
            gifts = tuple(prize.gift for prize in theirs)
            for each in tied:
                merit = f"{each.wins:.2f} wins on average"
                yield Award(theirs[0], "", rank, gifts, each.name, merit, shared=len(tied) > 1)


def _overruled(
    event: Event, division: str, prizes: list[Prize], won: list[Award]
) -> Iterator[Award]:
    """Put the organiser's choices in place of the winners, and list the places with no claim.

    Best words are not always written on the slips.
    """
    claimed = {each.place + step for each in won for step in range(len(each.gifts))}
    for prize in prizes:
        if winner := _picked(event, replace(prize, division=division)):
            merit = next((each.merit for each in won if each.winner == winner), "")
            yield Award(prize, division, prize.place, (prize.gift,), winner, merit)
        elif prize.place in claimed:
            yield from (each for each in won if each.prize is prize)
        else:
            yield Award(prize, division, prize.place, (prize.gift,), None)


def _picked(event: Event, prize: Prize) -> int | None:
    """Return the organiser's latest choice for a prize, if that player may win."""
    chosen = (each for each in reversed(event.prizes.awarded) if each.prize.is_same(prize))
    winner = next((each.entrant for each in chosen), None)
    return winner if winner in event.players.entrants and event.may_win(winner) else None


def _by_hand(event: Event) -> Iterator[Award]:
    """Yield the named prizes, each with the organiser's choice."""
    for prize in event.plan.prizes:
        if prize.kind == "named":
            division = event.players.known_division(prize.division) or ""
            yield Award(prize, division, prize.place, (prize.gift,), _picked(event, prize))
