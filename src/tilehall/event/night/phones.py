"""What players do from their own phones on a night."""

from dataclasses import replace

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.night.facts import CalledOff
from tilehall.event.night.seating import chance_for, seating
from tilehall.event.night.waiting import free
from tilehall.event.players.facts import CheckedIn
from tilehall.event.rounds.checks import game_between
from tilehall.event.rounds.match import Match

MOST_FROM_A_PHONE = 50


@action
def start(event: Event, player: int, opponent: int) -> Steps:
    """Start a game between two who are free. If both ask for it, it is started once."""
    event.plan.pace.need_a_night()
    if player == opponent or opponent not in event.players.entrants:
        raise Refusal("Choose whom you will play.", "opponent")
    if any(opponent in game.players for game in event.night.playing(player)):
        return
    waiting = free(event)
    if player not in waiting:
        raise Refusal("You are not free: check in, or finish your game, first.")
    if opponent not in waiting:
        raise Refusal(f"{event.names.label(opponent)} is not free: choose again.", "opponent")
    if list(event.night.from_phones.values()).count(player) >= MOST_FROM_A_PHONE:
        raise Refusal("This phone has started too many games: go to the desk.")
    yield replace(seating(event, [(player, opponent)], chance_for(event)), by_phone=player)


@action
def call_off(event: Event, round: int, players: Seats) -> Steps:
    """Take away a game that was started from a phone. The caller comes first in `players`."""
    game = game_between(event, event.rounds.get(round), players)
    if not may_call_off(event, game):
        raise Refusal("Only the desk can call this game off.")
    yield CalledOff(round, game.players, by_phone=players[0])


def may_call_off(event: Event, game: Match) -> bool:
    return game.round in event.night.from_phones and not (game.slips or game.outcomes)


@action
def go_home(event: Event, player: int) -> Steps:
    event.plan.pace.need_a_night()
    if event.players.get(player).here:
        yield CheckedIn(player, False, by_phone=True)
