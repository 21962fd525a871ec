"""Who wins which prize."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tilehall.prose import count
from tilehall.tournament.event import Event
from tilehall.tournament.memo import for_event
from tilehall.tournament.names import fold
from tilehall.tournament.prize_list import Kind, offers_for
from tilehall.tournament.ratings import new_ratings
from tilehall.tournament.standings import Standing, card, record, schools, standings


class Award(NamedTuple):
    division: str  # none for a school's
    kind: Kind
    group: str
    place: int
    prizes: tuple[str, ...]  # several, where those who tie share them
    merit: str
    tied: tuple[int, ...]  # all who did as well, in the order drawn once they have been
    winner: int | str | None  # an entrant or a school; nobody, until a tie has been drawn
    shared: bool = False

    @property
    def by_lot(self) -> bool:
        return len(self.tied) > 1 and not self.shared


class _Claim(NamedTuple):
    order: tuple[float, ...]  # the lowest is best
    entrant: int
    merit: str


@for_event
def awards(event: Event) -> list[Award]:
    """The prizes as things stand. A draw holds for exactly the names that were in it."""
    awarded: list[Award] = []
    for division, table in standings(event).items():
        eligible = [
            each
            for each in table
            if not each.entrant.ejected and event.has_taken_part(each.entrant.id)
        ]
        for (kind, group), prizes in offers_for(event.plan.prizes, division).items():
            won = {each.winner for each in awarded} if event.plan.one_prize_each else set()
            claims = [each for each in _claims(event, eligible, kind, group) if each[1] not in won]
            contest = Award(division, kind, group, 0, (), "", (), None)
            awarded += _award(event, contest, sorted(claims, key=lambda c: c.order), prizes)
            if event.plan.one_prize_each and any(each.winner is None for each in awarded):
                break  # the rest wait for the draw
    return awarded + list(_for_schools(event))


def still_to_come(event: Event) -> str | None:
    """What must happen before the prizes are final."""
    for round in event.released:
        if round.missing:
            return f"round {round.number} has {round.still_missing}"
    if numbers := event.next_rounds().values():
        return f"round {min(numbers)} has not been played"
    return None if event.released else "round 1 has not been played"


def _award(
    event: Event, contest: Award, claims: list[_Claim], prizes: Sequence[str]
) -> Iterator[Award]:
    given = 0
    for _, group in groupby(claims, key=lambda claim: claim.order):
        if given >= len(prizes):
            return
        merits = {claim.entrant: claim.merit for claim in group}
        tied, theirs = tuple(merits), tuple(prizes[given : given + len(merits)])
        if len(tied) > 1 and not event.plan.draw_ties:
            shared = contest._replace(place=given + 1, prizes=theirs, tied=tied, shared=True)
            yield from (shared._replace(winner=id, merit=merits[id]) for id in tied)
        else:
            order = tied if len(tied) == 1 else event.draws.get(frozenset(tied))
            for at, prize in enumerate(theirs):
                yield contest._replace(
                    place=given + at + 1,
                    prizes=(prize,),
                    merit=merits[(order or tied)[at]],
                    tied=order or tied,
                    winner=order[at] if order else None,
                )
        given += len(tied)


def _claims(event: Event, table: list[Standing], kind: Kind, group: str) -> Iterator[_Claim]:
    for each in table:
        id, profile, tally = each.entrant.id, each.entrant.profile, each.tally
        if kind == "place" or (kind == "class" and fold(profile.prize_class) == group):
            by_points = event.plan.by_points
            yield _Claim(
                each.order, id, count(tally.points, "point") if by_points else record(tally)
            )
        elif kind == "rating gain" and profile.rating:
            if (gain := new_ratings(event).get(id, 0) - profile.rating) > 0:
                yield _Claim((-gain,), id, f"up {count(gain, 'rating point')}")
        elif best := max(_feats(event, id, kind), default=None):
            yield _Claim((-best[0],), id, best[1])


def _feats(event: Event, player: int, kind: Kind) -> Iterator[tuple[int, str]]:
    """By the real scores, whatever the cap on spread."""
    own = event.entrants[player].profile.rating
    for line in card(event, player):
        if line.game and line.score is not None:
            if kind == "high game" or (kind == "high loss" and line.win == 0):
                yield line.score, f"{line.score} in round {line.round}"
            elif kind == "upset" and line.win == 1 and own:
                gap = event.anyone(line.game.opponent(player)).profile.rating - own
                if gap > 0:
                    yield gap, f"a win over someone rated {gap} higher, in round {line.round}"


def _for_schools(event: Event) -> Iterator[Award]:
    """Schools that tie share."""
    prizes = offers_for(event.plan.prizes, "").get(("school", ""), [])
    for rank, group in groupby(schools(event) if prizes else (), key=lambda school: school.rank):
        tied = list(group)
        for each in tied if rank <= len(prizes) else ():
            theirs = tuple(prizes[rank - 1 : rank - 1 + len(tied)])
            merit = f"{each.wins:.2f} wins on average"
            yield Award("", "school", "", rank, theirs, merit, (), each.name, len(tied) > 1)
