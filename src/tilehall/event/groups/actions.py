"""Forming age groups, and putting players into them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.players.age_groups import group_for, group_of, placed
from tilehall.event.players.entrants import LONGEST_DIVISION, Entrant, Newcomer
from tilehall.event.players.facts import ONLY_DIVISION, Regrouped
from tilehall.event.players.schools import school_key
from tilehall.event.prizes.prize import Prize
from tilehall.event.settings.facts import Replanned
from tilehall.event.settings.plan import MOST_DIVISIONS, Plan
from tilehall.names import fold, tidy
from tilehall.prose import count, listing, quoted


@action
def form_groups(
    event: Event,
    names: Sequence[str] | None = None,
    apart: bool | None = None,
    full_names: bool | None = None,
) -> Steps:
    """Set the age groups, or with no names remove them. Whatever is None stays as it is."""
    old = event.plan
    groups = old.groups if names is None else _read_groups(names)
    if apart and not groups:
        raise Refusal('Name the groups first, as "Under 12, 12-17, Adults".', "groups")
    apart = bool(groups) and (old.groups_apart if apart is None else apart)
    new = replace(old, groups=groups, groups_apart=apart)
    changes = {"groups": groups, "groups_apart": apart, "prizes": _prizes(old, new)}
    for setting, value in (changes | {"full_names": full_names}).items():
        if value not in (None, getattr(old, setting)):
            yield Replanned(setting, value)
    if (groups, apart) != (old.groups, old.groups_apart):
        wanted = {id: _group(groups, each) for id, each in event.players.entrants.items()}
        yield from _move(event, old, wanted)


@action
def put_in_groups(event: Event, chosen: Mapping[int, str]) -> Steps:
    """Move entrants by hand: each to a group, to the group for an age, or to none."""
    yield from _by_age(event, chosen)


@action
def take_ages(event: Event, listed: Sequence[Newcomer]) -> Steps:
    """Put those who are entered already into groups, by the ages on a sign-up sheet."""
    if not any(each.profile.age for each in listed):
        raise Refusal("No ages were found: head their column Age, Year, Grade or Group.")
    ages, unknown = {}, []
    for each in listed:
        found = event.players.named(each.name)
        school = school_key(each.profile.school)
        found = [one for one in found if not found[1:] or school_key(one.profile.school) == school]
        if len(found) != 1:
            unknown.append(each.name)
        elif each.profile.age:
            ages[found[0].id] = each.profile.age
    yield from _by_age(event, ages)
    if unknown:
        yield f"Not entered, or entered twice, and so passed over: {listing(unknown, most=8)}."


def _by_age(event: Event, ages: Mapping[int, str]) -> Steps:
    plan, wanted = event.plan, {}
    if not plan.groups:
        raise Refusal("This event has no age groups: name them first.")
    for id, age in ages.items():
        entrant = event.players.get(id)
        aged = Newcomer(entrant.name, "", entrant.profile.changed(age=tidy(age), prize_class=""))
        if (group := group_of(plan, placed(plan, aged))) != group_of(plan, entrant):
            wanted[id] = group
        if age not in plan.groups or id in wanted:  # a choice by hand replaces the age
            profile = entrant.profile.changed(age="" if age in plan.groups else aged.profile.age)
            if profile != entrant.profile:
                yield profile.changed(entrant=id)
    yield from _move(event, plan, wanted)


def _read_groups(names: Sequence[str]) -> tuple[str, ...]:
    groups = tuple(filter(None, (tidy(part) for each in names for part in each.split(","))))
    if len(groups) > MOST_DIVISIONS or any(len(each) > LONGEST_DIVISION for each in groups):
        raise Refusal(
            f"Name up to {MOST_DIVISIONS} groups, of up to {LONGEST_DIVISION} characters each.",
            "groups",
        )
    if twice := [each for each, times in Counter(map(fold, groups)).items() if times > 1]:
        raise Refusal(f"Two groups are called {quoted(twice[0])}: rename one.", "groups")
    return groups


def _group(groups: Sequence[str], entrant: Entrant) -> str:
    """Find an entrant's place among new groups: by age, or else by the group that they were in."""
    clues = entrant.profile.age, entrant.profile.prize_class, entrant.division
    return next(filter(None, (group_for(groups, each) for each in clues)), "")


def _move(event: Event, old: Plan, wanted: Mapping[int, str]) -> Steps:
    """Move entrants out of their groups under the `old` plan, and into the wanted ones."""
    plan, divisions = event.plan, {}
    for id, group in wanted.items():
        entrant = event.players.get(id)
        was_grouped, profile = bool(group_of(old, entrant)), entrant.profile
        if plan.groups_apart:
            divisions[id] = group or plan.groups[-1]
        elif old.groups_apart and was_grouped:
            divisions[id] = ONLY_DIVISION
        if group and not plan.groups_apart:
            profile = profile.changed(prize_class=group)
        elif was_grouped and not old.groups_apart:
            profile = profile.changed(prize_class="")
        if profile != entrant.profile:
            yield profile.changed(entrant=id)
    yield from _regroup(event, divisions)
    if plan.groups and (left := [id for id, group in wanted.items() if not group]):
        where = plan.groups[-1] if plan.groups_apart else "no group"
        names = listing(map(event.names.full_label, left), most=5)
        yield f"With no age that fits, these are in {where} for now: {names}."
    if plan.groups_apart:
        yield from _too_small(event)


def _regroup(event: Event, divisions: Mapping[int, str]) -> Steps:
    entrants = event.players.entrants
    moving = {id: name for id, name in divisions.items() if name != entrants[id].division}
    if not moving:
        return
    if any(entrants[id].division not in event.plan.groups for id in moving) and any(
        map(event.players.sizes.get, event.playoffs.planned)
    ):
        raise Refusal("This would break up the playoff: remove it, and add it again after.")
    last, places = Counter(event.players.last_number), []
    for name in dict.fromkeys((*event.plan.groups, ONLY_DIVISION)):
        for id in (id for id, own in moving.items() if own == name):
            last[name] += 1
            places.append((id, name, last[name]))
    yield Regrouped(tuple(places))


def _too_small(event: Event) -> Iterator[str]:
    for group in event.plan.groups:
        if 0 < (size := event.players.sizes[group]) <= event.plan.rounds_for(group) and size < 4:
            yield (
                f"{group} has only {count(size, event.plan.entrant)}, too few for a new opponent "
                "in each round. If no more come, let the groups play together."
            )


def _prizes(old: Plan, new: Plan) -> tuple[Prize, ...]:
    """Carry each group's own places over, and give a first prize to each new group.

    Groups that play apart need none, since every division has the event's prizes.
    """
    was, now = set(map(fold, old.groups)), set(map(fold, new.groups))
    prizes = []
    for prize in old.prizes:
        group = prize.division if old.groups_apart else prize.prize_class
        if fold(group) not in was or (fold(group) in now and old.groups_apart == new.groups_apart):
            prizes.append(prize)
        elif fold(group) in now and prize.gift and prize.kind in ("place", "class"):
            prizes.append(_for_group(new, group, prize))
    for group in () if new.groups_apart else new.groups:
        first, fresh = _for_group(new, group, Prize()), old.groups_apart or fold(group) not in was
        if fresh and not any(map(first.is_same, prizes)):
            prizes.append(first)
    return tuple(prizes)


def _for_group(plan: Plan, group: str, prize: Prize) -> Prize:
    if plan.groups_apart:
        return Prize("place", prize.place, prize.gift, division=group)
    return Prize("class", prize.place, prize.gift, prize_class=group)
