"""Offering prizes, awarding them, drawing names on a tie, and giving them on the wall."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action, seeded_random
from tilehall.event.event import Event
from tilehall.event.hall.facts import Presented
from tilehall.event.prizes.awards import awards, still_to_come, to_give
from tilehall.event.prizes.facts import Awarded, Drawn
from tilehall.event.prizes.kinds import KINDS
from tilehall.event.prizes.lines import in_next_place
from tilehall.event.prizes.prize import Prize
from tilehall.event.prizes.sentences import title
from tilehall.event.settings.facts import Replanned
from tilehall.event.settings.plan import MOST_PRIZES
from tilehall.names import fold, tidy
from tilehall.prose import listing, quoted


@action
def offer(event: Event, prize: Prize) -> Steps:
    """Add a prize to the list. With place 0, it takes the next place of its kind."""
    if not prize.place:
        prize = in_next_place(prize, event.plan.prizes)
    yield Replanned("prizes", (*event.plan.prizes, prize))
    yield from check_prizes(event)


def check_prizes(event: Event) -> Iterator[str]:
    """Refuse a list that makes no sense, and name each prize that nobody could win so far."""
    prizes = event.plan.prizes
    classes = {fold(each.profile.prize_class) for each in event.players.entrants.values()} | {""}
    groups = set(map(fold, event.plan.groups))
    for at, prize in enumerate(prizes):
        if prize.kind not in KINDS:
            raise Refusal(f"There is no kind of prize {quoted(prize.kind)}.", "kind")
        if not 1 <= prize.place <= MOST_PRIZES:
            raise Refusal(f"A prize's place is from 1 to {MOST_PRIZES}.", "place")
        if prize.kind == "class" and not prize.prize_class:
            raise Refusal("Say which class the prize is for.", "prize_class")
        if prize.kind == "named" and not prize.name:
            raise Refusal("Say what the prize is called.", "name")
        if prize.kind == "school" and prize.division:
            raise Refusal("Schools are ranked over the whole event: leave out the division.")
        if any(map(prize.is_same, prizes[:at])):
            raise Refusal(f"There are two prizes for {quoted(title(prize))}: make them one.")
        no_division = prize.division and not event.players.known_division(prize.division)
        for_a_group = (
            fold(prize.division if event.plan.groups_apart else prize.prize_class) in groups
        )
        if not for_a_group and (no_division or fold(prize.prize_class) not in classes):
            yield f"Nobody entered so far can win {quoted(title(prize))}."


@action
def award(event: Event, prize: Prize, entrant: int | None) -> Steps:
    """Pick the winner of a prize that can be given by hand, or take the choice back."""
    if prize.kind != "named" and entrant is not None and not prize.division:
        prize = replace(prize, division=event.players.get(entrant).division)  # each has its own
    standing = [each for each in awards(event) if each.to_pick.is_same(prize)]
    if not standing or not KINDS[prize.kind].by_hand:
        raise Refusal("That prize is no longer on the list: look at the prizes again.")
    if entrant is not None:
        division, name = event.players.get(entrant).division, event.names.label(entrant)
        if not event.may_win(entrant):
            raise Refusal(f"{name} has not played, is a stand-in or was ejected, so wins no prize.")
        if fold(prize.division) not in ("", fold(division)):
            raise Refusal(f"{name} is not in division {prize.division}, which this prize is for.")
    if standing[0].winner != entrant:
        yield Awarded(replace(prize, gift=""), entrant)


def find_named(event: Event, typed: str, division: str | None = None) -> Prize:
    """Find a named prize by its name, or by its full title where the name is shared."""
    named = [each for each in event.plan.prizes if KINDS[each.kind].by_hand]
    wanted, only = fold(tidy(typed)), event.players.only(division)
    named = [each for each in named if not only or fold(each.division) in ("", fold(only))]
    found = [each for each in named if fold(title(each)) == wanted]
    found = found or [each for each in named if _is_called(each, wanted)]
    if len(found) == 1:
        return found[0]
    if not named:
        raise Refusal(f'There is no named prize: list one first, as "{tidy(typed)}: a book".')
    titles = listing((quoted(title(each)) for each in found or named), "or")
    raise Refusal(f"Say which prize: {titles}.")


def _is_called(prize: Prize, name: str) -> bool:
    if prize.kind == "named":
        return fold(prize.name) == name
    return bool(re.fullmatch(KINDS[prize.kind].spellings, name))


@action
def draw_names(event: Event) -> Steps:
    """Settle every tie for a prize by drawing names, once all the results are in."""
    _check_final(event)
    yield from _draw_all(event)


@action
def present(event: Event, prizes: int | None) -> Steps:
    """Show this many prizes on the wall, from the lowest up. A tie is drawn as it is reached."""
    if prizes is not None:
        _check_final(event)
        if event.plan.one_prize_each:  # who may win the lesser prizes hangs on the greater
            yield from _draw_all(event)
        lowest_first = to_give(event)
        if not 0 <= prizes <= len(lowest_first):
            raise Refusal("There is no such prize to give.")
        reached = (award.tied for award in lowest_first[:prizes] if award.undrawn)
        for tied in dict.fromkeys(reached):
            yield _draw(event, tied)
    if prizes != event.hall.presented:
        yield Presented(prizes)


def _check_final(event: Event) -> None:
    if pending := still_to_come(event):
        raise Refusal(f"The prizes wait until all results are in, and {pending}.")


def _draw(event: Event, tied: tuple[int, ...]) -> Drawn:
    hat = sorted(tied)
    seeded_random(event, hat).shuffle(hat)
    return Drawn(tuple(hat))


def _draw_all(event: Event) -> Steps:
    while tied := next((award.tied for award in awards(event) if award.undrawn), None):
        yield _draw(event, tied)
