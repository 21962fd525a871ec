"""Entering players, and changing what is known of them."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil
from string import ascii_uppercase

from tilehall.errors import Question, Refusal
from tilehall.event.absences.facts import Worth
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.players.age_groups import group_for, group_of, placed
from tilehall.event.players.children import as_children
from tilehall.event.players.entrants import (
    Newcomer,
    bare_class,
    bare_division,
    check_profile,
    children_in,
    team,
)
from tilehall.event.players.facts import CheckedIn, Entered, Profile, Regrouped, Removed, Renamed
from tilehall.event.players.privacy import needs_approval
from tilehall.event.players.schools import look_alikes, school_key
from tilehall.event.rounds.missed import count_missed
from tilehall.names import fold, read_name, tidy
from tilehall.prose import count, listing
from tilehall.store.codes import new_code


@action
def add(
    event: Event,
    players: Sequence[str | Newcomer],
    sure: bool = False,
    missed: Worth = "nothing",
    children: Collection[str] = (),
) -> Steps:
    """Enter players or teams, and point out namesakes and doubtful spellings of schools.

    Those who are named among the `children` have their surnames kept from the public.
    """
    namesakes, profiles, young = [], [], []
    first_id, schools = event.players.next_id, _schools(event)
    respelled: dict[str, str] = {}
    newcomers = [placed(event.plan, newcomer(event, player)) for player in players]
    for each in newcomers:
        name = read_name(each.name)
        away = expected(event, name)
        if each.name in children:
            young.append(away or event.players.next_id)
        if away:
            yield CheckedIn(away, True)
            continue
        if event.players.named(name):
            question_namesake(event, name, sure)
            namesakes.append(name)
        yield (entered := entry_for(event, name, each.division))
        if each.profile != Profile():
            profile = each.profile.changed(entrant=entered.entrant)
            school = schools.setdefault(school_key(profile.school), profile.school)
            if fold(school) != fold(profile.school):
                respelled[profile.school] = school
            profile = profile.changed(school=school, prize_class=bare_class(profile.prize_class))
            profiles.append(_checked(event, name, profile))
    yield from profiles
    yield from as_children(event, young)
    for typed, school in respelled.items():
        yield f"{typed} is taken to be {school}."
    for id in range(first_id, event.players.next_id):
        yield from count_missed(event, id, None, missed)
    yield from _children_twice(event, profiles)
    yield from _ungrouped(event, newcomers)
    new = {each.school for each in profiles}
    for one, other in look_alikes(schools.values()):
        if new & {one, other}:
            yield f"{one} and {other} count as two schools."
    if namesakes:
        noun = event.plan.entrant
        by = "schools or numbers" if event.plan.teams else "entry numbers"
        yield f"More than one {noun} is called {listing(namesakes)}: {by} tell them apart."


def expected(event: Event, name: str) -> int | None:
    """Find the one entrant of this name who has yet to be ticked, on a night or in a club."""
    if event.plan.pace.has_rounds and not event.night.club:
        return None
    named = event.players.named(name)
    return named[0].id if len(named) == 1 and not named[0].here else None


def everyone_if_nobody(event: Event) -> Steps:
    """Take all of a club's members to be here, if games are asked for before anyone is ticked."""
    entrants = event.players.entrants
    if event.night.club and not event.rounds.all and not any(e.here for e in entrants.values()):
        yield from (CheckedIn(id, True) for id in entrants)
        yield "Nobody had been ticked, so every member is taken to be here."


def newcomer(event: Event, player: str | Newcomer) -> Newcomer:
    """Return a newcomer for a typed name.

    Where teams play, a name on its own is taken to be a child's, which is the safer guess.
    """
    if not isinstance(player, str):
        return player
    if not event.plan.teams:
        return Newcomer(player)
    name, _, children = read_name(player).rpartition(":")
    listed = [each.strip() for each in children.split(",")]
    several = name or all(" " in each for each in listed)
    return team(name.strip(), listed if several else [children], "", Profile())


def entry_for(event: Event, name: str, division: str = "") -> Entered:
    """Return the fact that enters a name, with its division's next entry number."""
    division = _division(event, division)
    number = event.players.last_number[division] + 1
    return Entered(event.players.next_id, number, name, code=new_code(), division=division)


@action
def rename(event: Event, entrant: int, name: str, sure: bool = False) -> Steps:
    """Change an entrant's name. A team's new name is not shown until it is known to be safe."""
    old, name = event.players.get(entrant), read_name(name)
    if event.plan.teams and name != old.name:
        yield from _describe(event, entrant, _renamed_team(name, old.profile), sure)
        if needs_approval(old.name, old.profile) and not event.plan.full_names:
            label = event.names.label(entrant)
            yield f"In public it is {label}, until you say that it may be shown."
    else:
        yield from _rename(event, entrant, name, sure)


def _renamed_team(name: str, profile: Profile) -> Newcomer:
    """Return a team under its new name.

    One that goes by its children's names keeps doing so only if they are still there.
    """
    profile, children = profile.changed(may_show=False), children_in(name)
    known = {fold(word) for child in profile.members for word in child.split()}
    same_children = all(known & set(fold(child).split()) for child in children)
    if not profile.team and same_children and len(children) == len(profile.members):
        as_children = team("", children, "", profile)
        if not needs_approval(as_children.name, as_children.profile):
            return as_children
    return team(name, list(profile.members), "", profile)


@action
def show_names(event: Event, entrants: Sequence[int]) -> Steps:
    """Record that these teams' names hold no child's surname, and so may be shown."""
    for each in map(event.players.get, entrants):
        if needs_approval(each.name, each.profile):
            yield each.profile.changed(entrant=each.id, may_show=True)


@action
def merge_schools(event: Event, spelling: str, school: str) -> Steps:
    """Move everyone from one spelling of a school to another."""
    for each in list(event.players.entrants.values()):
        if each.profile.school == spelling != school:
            yield each.profile.changed(entrant=each.id, school=school)


@action
def describe(event: Event, entrant: int, to: Newcomer, sure: bool = False) -> Steps:
    """Change the name, the division and the profile together."""
    yield from _describe(event, entrant, to, sure)


def _describe(event: Event, entrant: int, to: Newcomer, sure: bool) -> Steps:
    yield from _rename(event, entrant, to.name, sure)
    old = event.players.get(entrant)
    if to.division and (division := _division(event, to.division)) != old.division:
        yield Regrouped(((entrant, division, event.players.last_number[division] + 1),))
    school = _schools(event, but=entrant).get(school_key(to.profile.school), to.profile.school)
    prize_class = bare_class(to.profile.prize_class)
    profile = to.profile.changed(entrant=entrant, school=school, prize_class=prize_class)
    if profile != old.profile.changed(entrant=entrant):
        yield profile


@action
def split(event: Event, divisions: int) -> Steps:
    """Split the players by rating into A, B and so on, each even in size but perhaps the last."""
    everyone = sorted(event.players.entrants.values(), key=lambda each: -each.profile.rating)
    most = min(len(everyone) // 2, len(ascii_uppercase))
    ranking = event.plan.ranked_by
    if not (ranking.has_divisions and ranking.has_ratings) or not 1 <= divisions <= most:
        raise Refusal(
            f"This event cannot be split into {count(divisions, 'division')}.", "divisions"
        )
    if any(map(event.players.sizes.get, event.playoffs.planned)):
        raise Refusal("This would break up the playoff: remove it, and add it again after.")
    places = []
    for at, name in enumerate(ascii_uppercase[:divisions]):
        left = divisions - at
        size = len(everyone) if left == 1 else 2 * ceil(len(everyone) // 2 / left)
        places += [(each.id, name, number) for number, each in enumerate(everyone[:size], 1)]
        everyone = everyone[size:]
    yield Regrouped(tuple(places))


@action
def remove(event: Event, entrant: int) -> Steps:
    yield Removed(entrant)


def _schools(event: Event, but: int = 0) -> dict[str, str]:
    """Return each school's first spelling by its key, leaving out one entrant's."""
    spellings = {
        each.profile.school: None for id, each in event.players.entrants.items() if id != but
    }
    return {school_key(school): school for school in reversed(spellings)}


def _ungrouped(event: Event, newcomers: Sequence[Newcomer]) -> Steps:
    """Point out newcomers with no age group, or ages for which there are no groups yet."""
    plan = event.plan
    if not plan.groups:
        if any(each.profile.age for each in newcomers):
            yield "The ages are kept, and count once you name the age groups."
    elif names := [
        e.name for e in newcomers if not (group_of(plan, e) or (plan.groups_apart and e.division))
    ]:
        where = plan.groups[-1] if plan.groups_apart else "no age group"
        yield f"With no age given, these are in {where} for now: {listing(names, most=5)}."


def _children_twice(event: Event, new: list[Profile]) -> Steps:
    """Point out each new child who is listed in two teams of one school."""
    everyone = (each.profile for each in event.players.entrants.values())
    seen = Counter((fold(child), fold(each.school)) for each in everyone for child in each.members)
    twice = {
        child for each in new for child in each.members if seen[fold(child), fold(each.school)] > 1
    }
    if twice:
        yield f"Listed in more than one team of a school: {listing(sorted(twice))}."


def _division(event: Event, typed: str) -> str:
    """Return the name of the division that was typed, whether it exists or is new."""
    groups = event.plan.groups if event.plan.groups_apart else ()
    if not (typed := tidy(typed)):
        return groups[-1] if groups else event.players.division()
    if not event.plan.ranked_by.has_divisions and not event.players.known_division(typed):
        raise Refusal(f"A {event.plan.format} event has no divisions.")
    if group := group_for(groups, typed):
        return group
    name = bare_division(typed)
    return event.players.known_division(name) or (name.upper() if len(name) == 1 else name)


def _checked(event: Event, name: str, profile: Profile) -> Profile:
    """Return a profile, or refuse it with the entrant's name in front of the reason."""
    try:
        check_profile(profile, max(2, event.rules.team_size))
    except Refusal as error:
        raise Refusal(f"{name}: {error}", error.field) from error
    return profile


def _rename(event: Event, entrant: int, name: str, sure: bool) -> Steps:
    name = read_name(name)
    if name != event.players.get(entrant).name:
        if event.players.get(entrant) not in event.players.named(name):
            question_namesake(event, name, sure)
        yield Renamed(entrant, name)


def question_namesake(event: Event, name: str, sure: bool) -> None:
    """Ask whether a name that is already entered means someone else, unless `sure`."""
    if (others := event.players.named(name)) and not sure:
        number = event.players.number(others[0].id)
        raise Question(
            f"{others[0].name} is already player {number}. Is this someone else?", "name"
        )
