"""Races for prizes, made up or cut from real events, and the measures of their pairing."""

from dataclasses import replace
from itertools import zip_longest
from math import ceil
from random import Random

from tests.simulation import Simulation
from tilehall.event.absences.facts import Credited
from tilehall.event.event import Event
from tilehall.event.interchange.actions.importing import imported
from tilehall.event.pairing.facts import Paired, Released
from tilehall.event.pairing.steps import Step
from tilehall.event.players.facts import Profile, Withdrew
from tilehall.event.results.facts import Result
from tilehall.event.standings.table import ranked

LONG = 12  # rounds


def standing(records, left, met=(), classes="", **plan):
    """Make an event with so many rounds left, in which player n has the nth (wins, spread).

    Each pair in `met` has tied a game. `classes` has a letter, or a space, for each player.
    """
    played = ceil(max(wins for wins, _ in records)) + len(met)
    simulation = Simulation(len(records), played + left, Random(1), steps=(Step(1, "race"),))
    simulation.add(replace(simulation.event.plan, **plan))
    ids = range(1, len(records) + 1)
    simulation.add(*(Profile(id, prize_class=classes[id - 1 : id].strip()) for id in ids))
    to_win = {id: wins for id, (wins, _) in enumerate(records, 1)}
    for round, game in zip_longest(range(1, played + 1), met):
        simulation.add(Paired(round, (game,) if game else (), (), method=None), Released(round, 0))
        if game:
            simulation.add(Result(round, 0, game, (300, 300)))
        for id in game or ids:
            win = 0.5 if game else min(1, to_win[id])
            to_win[id] -= win
            if not game:
                simulation.add(Credited(round, id, win, records[id - 1][1] * (round == played)))
    return simulation


def long_divisions(folder):
    """Yield each finished division of a long event that was no round robin, with its event."""
    for path in sorted(each for each in folder.iterdir() if each.suffix in (".tou", ".t")):
        event = imported({path.name: path.read_bytes()})
        for division in event.players.divisions:
            rounds = len(event.rounds.of_division(division))
            swiss = len(event.players.members(division)) > LONG and not _round_robin(
                event, division
            )
            if rounds >= LONG and swiss and not event.rounds.missing:
                yield event, division


def _round_robin(event, division):
    players = len(event.players.members(division))
    first_lap = event.rounds.of_division(division)[: players - 1]
    games = [frozenset(game) for round in first_lap for game in round.draws[division].tables]
    return len(set(games)) >= (players - 1) * (players - 2) // 2 and len(set(games)) == len(games)


def cut(whole, division, left):
    """Go back to when a division had so many rounds left, with those who played the next."""
    rounds = whole.rounds.of_division(division)
    drawn = (
        at
        for at, entry in enumerate(whole.log)
        for fact in entry.facts
        if isinstance(fact, Paired) and fact.round == rounds[-left].number
    )
    event = Event(whole.log[: next(drawn)])
    event.apply(replace(event.plan, rounds=len(rounds), open_ended=False, seed=1))
    for each in event.players.members(division):
        if each.id not in rounds[-left].seats and each.id not in rounds[-left].byes:
            event.apply(Withdrew(each.id))
    return event


def spoils(event, division, games):
    """Whether either leader meets someone who cannot catch them on wins. None if it is no race.

    There is a race while second is within a win of first.
    """
    left = event.plan.rounds_for(division) - len(event.rounds.of_division(division))
    wins = {each.entrant.id: each.tally.wins for each in ranked(event, division)}
    first, second, *_ = wins
    if wins[first] - wins[second] > 1:
        return None
    opponents = dict(games) | {b: a for a, b in games}
    return any(
        wins.get(opponents[id], 0) + left < wins[id] for id in (first, second) if id in opponents
    )


def rematches(event, games):
    return sum(any(round.between(game) for round in event.rounds.released) for game in games)
