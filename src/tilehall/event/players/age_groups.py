"""Which age group somebody belongs to. A group's name says whom it is for, as "Under 12" does."""

import re
from collections.abc import Sequence

from tilehall.errors import Refusal
from tilehall.event.players.entrants import Entrant, Newcomer
from tilehall.event.settings.plan import Plan
from tilehall.names import fold
from tilehall.prose import listing, quoted

_OLDEST = 999
_ADULT = 18
_NUMBER = re.compile(r"\d+(?:[.,]\d\b)?|\bk\b|\bkindergarten\b")
_AT_MOST = re.compile(r"up to|(?:and|or|&) (?:under|younger|below)|<=|≤")
_BELOW = re.compile(r"under|below|younger|<|\bu-? ?\d")
_AT_LEAST = re.compile(r"\+|over|older|above|\bup\b|plus|>|≥")


def ages_in(text: str) -> range | None:
    """Read the ages or years of school that a text covers, as in "9", "Year 5" or "12-17"."""
    text = fold(text)
    numbers = [
        int(re.split("[.,]", each)[0][:4]) if each[0] != "k" else 0
        for each in _NUMBER.findall(text)
    ]
    match numbers:
        case [low, high] if low <= high:
            return range(low, high + 1)
        case [age] if _AT_MOST.search(text):
            return range(age + 1)
        case [age] if _BELOW.search(text):
            return range(max(age, 1))
        case [age] if age < _OLDEST:
            return range(age, _OLDEST if _AT_LEAST.search(text) else age + 1)
    return None


def group_for(groups: Sequence[str], text: str) -> str | None:
    """Find the group for an age, a year of school or a group's name.

    Of "Under 12" and "Under 16", the closer fit wins. A sole group with no numbers in its name,
    such as "Adults", takes whoever is too old for the rest.
    """
    if not (text := text.strip()):
        return None
    for spelling in (fold, _bare):
        named = [each for each in groups if spelling(text) and spelling(each) == spelling(text)]
        if len(named) == 1:
            return named[0]
    ages = ages_in(text) or (range(_ADULT, _OLDEST) if _bare(text) == "adult" else None)
    spans = {each: span for each in groups if (span := ages_in(each))}
    if not ages or not spans:
        return None
    if fitting := [each for each, span in spans.items() if ages[0] in span and ages[-1] in span]:
        return min(fitting, key=lambda each: (spans[each].stop, -spans[each].start))
    others = [each for each in groups if each not in spans]
    too_old = ages[0] >= max(span.stop for span in spans.values())
    return others[0] if too_old and len(others) == 1 else None


def _bare(text: str) -> str:
    """Reduce "Juniors (under 12)" to "junior". What is left must hold no number."""
    name = fold(re.split(r"[(:]", text)[0]).strip().removesuffix("s")
    return "" if re.search(r"\d", name) else name


def group_of(plan: Plan, entrant: Entrant | Newcomer) -> str:
    """Return the group that somebody is in, or nothing."""
    own = entrant.division if plan.groups_apart else entrant.profile.prize_class
    return next((each for each in plan.groups if fold(each) == fold(own)), "")


def in_group(plan: Plan, newcomer: Newcomer, group: str) -> Newcomer:
    if plan.groups_apart:
        return newcomer._replace(division=group)
    return newcomer._replace(profile=newcomer.profile.changed(prize_class=group))


def placed(plan: Plan, newcomer: Newcomer) -> Newcomer:
    """Put a newcomer in the group for their age, or refuse an age that fits none."""
    age = newcomer.profile.age
    if not plan.groups or not age:
        return newcomer
    if not (group := group_for(plan.groups, age)):
        choices = listing(plan.groups, "or")
        raise Refusal(f"{quoted(age)} fits no age group: the groups are {choices}.", "age")
    return in_group(plan, newcomer, group)
