"""Where the day stands, and the one thing to do next."""

from typing import Literal, NamedTuple

from tilehall.event.absences.make_ups import extra_games
from tilehall.event.event import Event
from tilehall.event.log import Logged
from tilehall.event.night import views as night
from tilehall.event.prizes.awards import awards
from tilehall.event.rounds.facts import TimerSet
from tilehall.event.settings.plan import Plan
from tilehall.prose import count

Stage = Literal["players", "draw", "release", "results", "lots", "done"]


class Progress(NamedTuple):
    plan: Plan
    title: str  # fit for the public
    version: str  # changes whenever the event does
    divisions: list[str]
    stage: Stage
    round: int  # the one that needs attention
    summary: str
    paired: int  # rounds, a draft included
    released: int
    finished: list[int]
    timer: TimerSet | None
    last: int  # the last round, counting a playoff's as far as the next
    has_playoff: bool


def version(state: Logged) -> str:
    return f"{len(state.log)}-{state.log[-1].at}"


def progress(event: Event) -> Progress:
    missing = {round.number: len(round.missing) for round in event.rounds.released}
    due = sorted(event.rounds.next_numbers().values())
    finished = [number for number, tables in missing.items() if not tables and number not in due]
    has_rounds = event.plan.pace.has_rounds
    stage, round, summary = _stage(event, missing, due) if has_rounds else _stage_of_night(event)
    return Progress(
        event.plan,
        event.title,
        version(event),
        event.players.divisions,
        stage,
        round,
        summary,
        max((each.number for each in event.rounds.all), default=0),
        len(missing),
        finished,
        event.rounds.get(round).timer if stage == "results" and has_rounds else None,
        event.rounds.last,
        bool(event.playoffs.planned),
    )


def _stage_of_night(event: Event) -> tuple[Stage, int, str]:
    stage: Stage = "done" if event.night.games else "players"
    if event.night.under_way:
        stage = "results"
    elif len(night.waiting(event)) > 1:
        stage = "draw"
    return stage, 0, night.summary(event)


def _stage(event: Event, missing: dict[int, int], due: list[int]) -> tuple[Stage, int, str]:
    """Return the stage of the day, the round that needs attention, and a summary."""
    if draft := event.rounds.draft:
        return "release", draft.number, f"Round {draft.number} is drawn, but not released"
    for number, tables in reversed(missing.items()):
        if tables and number <= event.rounds.being_played().number:
            return "results", number, f"Round {number}: {count(tables, 'result')} to come"
    noun = event.plan.entrant
    if not missing and not due:
        if len(event.players.entrants) > 1:
            return "players", 1, f"Waiting for {noun}s to check in"
        return "players", 1, f"Waiting for {noun}s"
    if not missing:
        entrants = event.players.entrants.values()
        ready = sum(1 for each in entrants if each.playing and not each.stand_in)
        return "draw", 1, f"{count(ready, noun)} ready for round 1"
    if due:
        behind = f"A division is ready for round {due[0]}"
        return "draw", due[0], behind if due[0] in missing else f"Round {due[0] - 1} is complete"
    tie = any(award.undrawn for award in awards(event))
    summary = "All results are in so far" if event.plan.open_ended else "All results are in"
    if tie:
        summary += ", with a tie for a prize"
    if extra_games(event):
        summary += ". A make-up game is still possible"
    return "lots" if tie else "done", len(missing), summary
