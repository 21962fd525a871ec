"""What kind of event an imported one is, and so whether its names are public in full."""

import re
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.interchange.crosstable import Crosstable
from tilehall.event.players.entrants import children_in, team
from tilehall.event.players.facts import Profile
from tilehall.event.players.privacy import Surnames, needs_approval, public_name
from tilehall.event.settings.facts import Language, Replanned
from tilehall.event.settings.formats import preset
from tilehall.event.settings.plan import Plan

UNKNOWN_CHILD = "?"  # while a team has one, nothing of its name is public

_FOR_CHILDREN = re.compile(
    r"\b(?:schools?|youth|juniors?|kids|children|pupils|scholastic|grades?|u(?:nder)?[- ]?1\d)\b",
    flags=re.IGNORECASE,
)


def guess_kind(table: Crosstable, title: str) -> None:
    """Keep names from the public if another program's file may be of children, and say so."""
    names = [row.name for row in table.rows]
    pairs = [name for name in names if len(children_in(name)) > 1]
    teams = [name for name in names if needs_approval(name, Profile())]
    if len(names) <= 3 * len({*pairs, *teams}):
        table.format = "school"
        table.notes.append("The names look like teams', so it is taken as a school event.")
    elif pairs or _FOR_CHILDREN.search(" ".join([title, *table.divisions])):
        table.settings["full_names"] = False
        table.notes.append("It may be an event for children, so surnames are kept from the public.")


def as_team(name: str, profile: Profile, children_lost: bool = False) -> Profile:
    """Describe an entrant of a school event of whom a file gives only the name.

    Where the children were lost from our own file, the name may be a surname in any disguise, so
    it is withheld unless it plainly is two children's.
    """
    if profile.team or profile.members:
        return profile
    found = team(name, [], "", profile).profile
    plain = [public_name(each, Profile(team=True), Surnames(())) for each in found.members]
    if children_lost and not (plain and all(plain)):
        return profile.changed(team=True, members=(UNKNOWN_CHILD,))
    return found


def assumed(plan: Plan) -> str:
    """Say what kind of event an import was taken for."""
    kind = "an international" if plan.format == "international" else f"a {plan.format}"
    names = "names are public in full" if plan.full_names else "surnames are kept from the public"
    return f"It is taken as {kind} event, and {names}."


@action
def choose_kind(event: Event, format: str) -> Steps:
    """Make it another kind of event, with that kind's rules and its way of showing names."""
    old, new = preset(event.plan.format), preset(format)
    if new.plan.ranking != event.plan.ranking:
        raise Refusal(f"A {format} event is ranked another way: import it afresh.", "format")
    if format == event.plan.format:
        return
    # Only saying that it is not a school's event makes private names public.
    full_names = new.plan.full_names and (event.plan.full_names or event.plan.teams)
    settings = {"format": format, "teams": new.plan.teams, "full_names": full_names}
    if event.plan.steps == old.plan.steps:
        settings["steps"] = new.plan.steps
    for setting, value in settings.items():
        if value != getattr(event.plan, setting):
            yield Replanned(setting, value)
    tiles = event.rules.tiles
    if event.rules == replace(old.rules, tile_set=tiles):
        yield replace(new.rules, tile_set=tiles)
    if event.dictionary == old.dictionary:
        yield Language("", new.dictionary, tiles)
    if new.plan.teams:
        for each in event.players.entrants.values():
            if (profile := as_team(each.name, each.profile)) != each.profile:
                yield profile.changed(entrant=each.id)
