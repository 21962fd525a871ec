"""Where the day stands, and the one thing to do next."""

from typing import Literal, NamedTuple

from tilehall.prose import count
from tilehall.tournament.event import Event
from tilehall.tournament.facts import TimerSet
from tilehall.tournament.pairing import extra_games
from tilehall.tournament.plan import Plan
from tilehall.tournament.prizes import awards

Stage = Literal["players", "draw", "release", "results", "lots", "done"]


class Progress(NamedTuple):
    plan: Plan
    version: str  # changes whenever the event does
    stage: Stage
    round: int  # the one that needs attention
    summary: str
    paired: int  # rounds, a draft included
    released: int
    finished: list[int]
    timer: TimerSet | None


def version(event: Event) -> str:
    return f"{len(event.log)}-{event.log[-1].at}"


def progress(event: Event) -> Progress:
    players = sum(each.playing and not each.stand_in for each in event.entrants.values())
    missing = {round.number: len(round.missing) for round in event.released}
    finished = [number for number, tables in missing.items() if not tables]
    stage, round, summary = _stage(event, players, missing)
    timer = event.round(round).timer if stage == "results" else None
    return Progress(
        event.plan,
        version(event),
        stage,
        round,
        summary,
        len(event.rounds),
        len(missing),
        finished,
        timer,
    )


def _stage(event: Event, players: int, missing: dict[int, int]) -> tuple[Stage, int, str]:
    paired = len(event.rounds)
    if event.draft:
        return "release", paired, f"Round {paired} is drawn, but not released"
    for number, tables in reversed(missing.items()):
        if tables:
            return "results", number, f"Round {number}: {count(tables, 'result')} to come"
    if not paired:
        if players < 2:
            return "players", 1, f"Waiting for players{' to check in' * (len(event.entrants) > 1)}"
        return "draw", 1, f"{count(players, 'player')} ready for round 1"
    if paired < event.plan.rounds:
        return "draw", paired + 1, f"Round {paired} is complete"
    tie = any(award.winner is None for award in awards(event))
    summary = f"All results are in{', with a tie for a prize' * tie}"
    if extra_games(event):
        summary += ". A make-up game is still possible"
    return "lots" if tie else "done", paired, summary
