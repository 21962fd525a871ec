"""Saying who starts a game, and running a round's timer."""

import time
from typing import Literal

from tilehall.errors import Refusal
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.pairing.facts import Started
from tilehall.event.rounds.facts import TimerSet

TimerButton = Literal["start", "pause", "more", "less", "reset"]
_TIMER_STEP = 5 * 60


@action
def let_start(event: Event, round: int | None, player: int) -> Steps:
    """Say who really starts, or started."""
    if not (game := event.rounds.get(round, player).seats.get(event.players.get(player).id)):
        raise Refusal(f"{event.names.label(player)} has no game in that round.")
    if game.starter != player:
        yield Started(game.round, game.starting_with(player))


@action
def press_timer(event: Event, round: int, button: TimerButton) -> Steps:
    timer, now = event.rounds.timer(event.rounds.get(round)), time.time()
    running = timer.running_since is not None
    if button == "reset":
        yield TimerSet(round, event.plan.minutes * 60, None)
    elif button in ("more", "less"):
        seconds = max(0, timer.left(now)) + (_TIMER_STEP if button == "more" else -_TIMER_STEP)
        yield TimerSet(round, max(0, seconds), now if running else None)
    elif button == "start" and not running:
        yield TimerSet(round, timer.left(now), now)
    elif button == "pause" and running:
        yield TimerSet(round, timer.left(now), None)
