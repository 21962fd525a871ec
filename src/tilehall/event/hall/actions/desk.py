"""The desk's answers to the hall: sign-ups, links, slips, calls and the wall."""

from collections.abc import Sequence
from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.absences.actions import restore_byes
from tilehall.event.action import Steps, action
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.hall.facts import (
    Announced,
    Answered,
    Decided,
    Dismissed,
    Invited,
    Job,
    Relinked,
)
from tilehall.event.players.actions import entry_for, newcomer
from tilehall.event.players.facts import CheckedIn
from tilehall.event.rounds.checks import game_between
from tilehall.event.settings.facts import Replanned
from tilehall.names import read_name, tidy
from tilehall.store.codes import new_code

LONGEST_ANNOUNCEMENT = 200


@action
def open_entries(event: Event, open: bool) -> Steps:
    if open != event.plan.sign_up:
        yield Replanned("sign_up", open)


@action
def admit(
    event: Event, sign_ups: Sequence[int], entrant: int | None = None, division: str = ""
) -> Steps:
    """Admit sign-ups as new players, or as the `entrant` whose phone this is."""
    admitted = []
    for number in sign_ups:
        name, id = event.hall.applicant(number).name, entrant or event.players.next_id
        if not entrant:
            yield entry_for(event, name, division)
            if event.plan.teams:
                yield newcomer(event, name).profile.changed(entrant=id)
        elif not event.players.get(id).here:
            yield CheckedIn(id, True)
            yield from restore_byes(event, id)
        admitted.append(Decided(number, id))
    yield from admitted


@action
def turn_down(event: Event, sign_ups: Sequence[int]) -> Steps:
    for number in sign_ups:
        yield Decided(number, None)


@action
def relink(event: Event, entrant: int, code: str = "") -> Steps:
    """Give a player a new code, and revoke their old ones."""
    yield Relinked(entrant, code or new_code())


@action
def invite(event: Event, job: Job, name: str) -> Steps:
    """Make a link for a helper or a word judge station."""
    yield Invited(event.next_entry, job, read_name(name), new_code())


@action
def dismiss(event: Event, guest: int) -> Steps:
    """Revoke the link of a helper or a station."""
    yield Dismissed(guest)


@action
def accept_slip(event: Event, round: int, players: Seats, seen: str, helper: int = 0) -> Steps:
    """Make a slip from a phone the table's result.

    `seen` is the token of the slip as it was shown, and `helper` the number of the helper's link.
    """
    game = game_between(event, event.rounds.get(round), players)
    slip = next((each for each in game.slips.values() if each.token == seen), None)
    if game.outcome or not slip:
        raise Refusal(f"Table {game.table} has just changed: look at it again.")
    yield replace(game.result_from(slip), helper=helper)


@action
def answer(event: Event, call: int, good: bool | None = None) -> Steps:
    """Mark a call as answered, with the verdict if it was a challenge."""
    yield Answered(call, good)


@action
def correct_verdict(event: Event, call: int, good: bool) -> Steps:
    yield Answered(call, good, corrects=True)


@action
def announce(event: Event, text: str) -> Steps:
    if len(text := tidy(text)) > LONGEST_ANNOUNCEMENT:
        raise Refusal(f"The wall has room for {LONGEST_ANNOUNCEMENT} characters.", "text")
    if text != event.hall.announcement:
        yield Announced(text)
