"""Drawing a round, changing it, releasing it and timing it."""

import time
from collections.abc import Sequence
from typing import Literal

from tilehall.actions.action import Steps, action, chance
from tilehall.errors import Refusal
from tilehall.tournament import facts, pairing
from tilehall.tournament.event import Event
from tilehall.tournament.facts import Pair

TimerButton = Literal["start", "pause", "more", "less", "reset"]
_TIMER_STEP = 5 * 60


@action
def draw(event: Event, early: bool = False, round: int | None = None) -> Steps:
    """Make a draft of the next round, in place of any draft that there is."""
    if round is not None and round <= len(event.released):
        raise Refusal(f"Round {round} has already been released.")
    yield _draw(event, early)


@action
def pair(event: Event, early: bool = False) -> Steps:
    """Release the next round, drawing it first unless a draft of it is ready."""
    if not event.draft or pairing.changed_since_draw(event):
        yield _draw(event, early)
    yield facts.Released(event.rounds[-1].number, event.rounds[-1].revision)


@action
def release(event: Event, round: int, revision: int) -> Steps:
    yield facts.Released(round, revision)


@action
def swap(event: Event, round: int, players: Pair, revision: int | None = None) -> Steps:
    """Two players change places. If one of them had the bye, it moves."""
    seen = event.any_round(round).revision if revision is None else revision
    yield facts.Swapped(round, seen, players)


@action
def seat(event: Event, games: Sequence[Pair] = ()) -> Steps:
    """Give games to players who are short of one: by default, as many as can be found."""
    games = games or pairing.extra_games(event)
    if not games:
        raise Refusal("No two players who are short of a game can meet: add a stand-in instead.")
    for players in games:
        yield extra_table(event, players)


@action
def press_timer(event: Event, round: int, button: TimerButton) -> Steps:
    timer, now = event.timer(round), time.time()
    running = timer.running_since is not None
    if button == "reset":
        yield facts.TimerSet(round, event.plan.minutes * 60, None)
    elif button in ("more", "less"):
        seconds = max(0, timer.left(now)) + (_TIMER_STEP if button == "more" else -_TIMER_STEP)
        yield facts.TimerSet(round, max(0, seconds), now if running else None)
    elif running != (button == "start"):
        yield facts.TimerSet(round, timer.left(now), None if running else now)


def extra_table(event: Event, players: Pair) -> facts.Seated:
    round = event.round()
    first, second = (max(pairing.open_rounds(event, id), default=round.number) for id in players)
    return facts.Seated(round.number, round.tables[-1].table + 1, players, (first, second))


def _draw(event: Event, early: bool) -> facts.Paired:
    more_rounds = len(event.released) < event.plan.rounds
    if more_rounds and (missing := event.missing) and not early and not event.draft:
        round = event.round(missing[0].round)
        raise Refusal(
            f"Round {round.number} has {round.still_missing}: "
            "enter what is missing, or draw early.",
            "early",
        )
    return pairing.by_lot(event, chance(event, len(event.log)))
