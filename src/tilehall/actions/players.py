"""Players arriving and leaving."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from string import ascii_uppercase
from typing import Literal

from tilehall.actions.action import Steps, action
from tilehall.actions.rounds import extra_table
from tilehall.actions.rulings import forfeit_unplayed
from tilehall.errors import Question, Refusal
from tilehall.prose import count, listing
from tilehall.store.codes import new_code
from tilehall.tournament import facts, make_ups
from tilehall.tournament.entrants import Newcomer, check_profile, team
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Profile
from tilehall.tournament.names import fold, read_name, tidy

Worth = Literal["bye", "half", "loss", "nothing"]  # of a round with no game


@action
def add(
    event: Event, players: Sequence[str | Newcomer], sure: bool = False, missed: Worth = "nothing"
) -> Steps:
    shared, profiles, first = [], [], event.next_id
    for each in (newcomer(event, player) for player in players):
        if event.named(name := read_name(each.name)):
            _question_namesake(event, name, sure)
            shared.append(name)
        yield (entered := entry_for(event, name, each.division))
        if each.profile != Profile():
            profiles.append(_checked(event, name, each.profile.changed(entrant=entered.entrant)))
    yield from profiles
    for id in range(first, event.next_id):
        yield from _excuse(event, id, None, missed)
    yield from _children_twice(event, profiles)
    if shared:
        noun, by = event.plan.entrant, "schools or numbers" if event.plan.teams else "entry numbers"
        yield f"More than one {noun} is called {listing(shared)}: {by} tell them apart."


def newcomer(event: Event, player: str | Newcomer) -> Newcomer:
    """Where teams play, a name on its own is taken to be a child's, which is the safer guess."""
    if not isinstance(player, str):
        return player
    return team("", [read_name(player)], "", Profile()) if event.plan.teams else Newcomer(player)


def entry_for(event: Event, name: str, division: str = "") -> facts.Entered:
    division = _division(event, division)
    number = event.last_number[division] + 1
    return facts.Entered(event.next_id, number, name, code=new_code(), division=division)


@action
def add_stand_in(event: Event, name: str, sure: bool = False) -> Steps:
    """Someone to make up the number, who takes on the player with the bye and wins no prize."""
    if not event.plan.by_points:
        raise Refusal("Here a bye is a win, so there is no stand-in: add them as a player.")
    name, id = read_name(name), event.next_id
    _question_namesake(event, name, sure)
    draft = None if event.changed_since_draw() else event.draft
    yield replace(entry_for(event, name), stand_in=True)
    if draft and draft.byes:
        tables = [game.players for game in draft.tables]
        yield facts.Paired(draft.number, (*tables, (min(draft.byes), id)), (), event.division())
    elif waiting := make_ups.short_of_a_game(event):
        yield extra_table(event, (waiting[0], id))


@action
def rename(event: Event, entrant: int, name: str, sure: bool = False) -> Steps:
    yield from _rename(event, entrant, name, sure)


@action
def describe(event: Event, entrant: int, to: Newcomer, sure: bool = False) -> Steps:
    """Change the name, the division and the profile together."""
    yield from _rename(event, entrant, to.name, sure)
    old = event.entrant(entrant)
    if to.division and (division := _division(event, to.division)) != old.division:
        yield facts.Regrouped(((entrant, division, event.last_number[division] + 1),))
    if (profile := to.profile.changed(entrant=entrant)) != old.profile.changed(entrant=entrant):
        yield profile


@action
def split(event: Event, divisions: int) -> Steps:
    """Into A, B and so on by rating, with an even number in each but perhaps the last."""
    everyone = sorted(event.entrants.values(), key=lambda each: -each.profile.rating)
    if event.plan.by_points or not 1 <= divisions <= min(len(everyone) // 2, len(ascii_uppercase)):
        raise Refusal(
            f"This event cannot be split into {count(divisions, 'division')}.", "divisions"
        )
    places = []
    for at, name in enumerate(ascii_uppercase[:divisions]):
        left = divisions - at
        size = len(everyone) if left == 1 else 2 * ceil(len(everyone) // 2 / left)
        places += [(each.id, name, number) for number, each in enumerate(everyone[:size], 1)]
        everyone = everyone[size:]
    yield facts.Regrouped(tuple(places))


@action
def check_in(event: Event, here: bool, entrant: int | None = None) -> Steps:
    """One player, or with none given, everyone."""
    for each in list(event.entrants.values()) if entrant is None else [event.entrant(entrant)]:
        if each.here != here:
            yield facts.CheckedIn(each.id, here)


@action
def remove(event: Event, entrant: int) -> Steps:
    yield facts.Removed(entrant)


@action
def withdraw(event: Event, entrant: int, forfeit: bool, losses: bool = False) -> Steps:
    """With `losses`, each later round counts as a forfeit."""
    yield facts.Withdrew(entrant, -event.plan.bye_spread * losses)
    if forfeit:
        yield from forfeit_unplayed(event, entrant)


@action
def come_back(event: Event, entrant: int) -> Steps:
    yield facts.Returned(entrant)


@action
def excuse(event: Event, entrant: int, round: int | None, worth: Worth) -> Steps:
    """Say what a round with no game is worth: by default, each that was missed."""
    yield from _excuse(event, entrant, round, worth)


def _excuse(event: Event, entrant: int, number: int | None, worth: Worth) -> Steps:
    if event.plan.by_points and worth in ("half", "loss"):
        raise Refusal("Here a missed round is a bye, or is worth nothing.")
    own = event.rounds_of(event.entrant(entrant).division)
    missed = [each for each in own if entrant not in each.seats and not each.has_bye(entrant)]
    for round in missed if number is None else [event.round(number)]:
        credit = round.credits.get(entrant)
        if worth in ("half", "loss"):
            win, spread = (0.5, 0) if worth == "half" else (0.0, -event.plan.bye_spread)
            if credit != (wanted := facts.Credited(round.number, entrant, win, spread)):
                yield wanted
        elif credit or round.has_bye(entrant) != (worth == "bye"):
            yield facts.Excused(round.number, entrant, worth == "bye")


def _children_twice(event: Event, new: list[Profile]) -> Steps:
    everyone = (each.profile for each in event.entrants.values())
    seen = Counter((fold(child), fold(each.school)) for each in everyone for child in each.members)
    twice = {
        child for each in new for child in each.members if seen[fold(child), fold(each.school)] > 1
    }
    if twice:
        yield f"Listed in more than one team of a school: {listing(sorted(twice))}."


def _division(event: Event, typed: str) -> str:
    """One that there is, or a new one."""
    if not (typed := tidy(typed)):
        return event.division()
    if event.plan.by_points and not event.known_division(typed):
        raise Refusal(f"A {event.plan.format} event has no divisions.")
    name = typed[len("division ") :] if typed.lower().startswith("division ") else typed
    return event.known_division(name) or (name.upper() if len(name) == 1 else name)


def _checked(event: Event, name: str, profile: Profile) -> Profile:
    try:
        check_profile(profile, max(2, event.rules.team_size))
    except Refusal as error:
        raise Refusal(f"{name}: {error}", error.field) from error
    return profile


def _rename(event: Event, entrant: int, name: str, sure: bool) -> Steps:
    name = read_name(name)
    if name != event.entrant(entrant).name:
        if event.entrant(entrant) not in event.named(name):
            _question_namesake(event, name, sure)
        yield facts.Renamed(entrant, name)


def _question_namesake(event: Event, name: str, sure: bool) -> None:
    if (others := event.named(name)) and not sure:
        number = event.number(others[0].id)
        raise Question(
            f"{others[0].name} is already player {number}. Is this someone else?", "name"
        )
