"""A club event with a plan, in which the higher rated player wins."""

from tilehall.event.pairing import actions as pairing
from tilehall.event.pairing.actions import DrawOptions
from tilehall.event.pairing.step_reading import read_plan
from tilehall.event.pairing.timeline import timeline
from tilehall.event.players.entrants import Newcomer
from tilehall.event.players.facts import Profile
from tilehall.event.settings.actions import plan_rounds

RR = "round-robin"


def club(day, names="ABCDEFGH", rounds=7, *steps, format="club"):
    """Players A, B and so on, rated from the first down. Small letters are in division B."""
    entrants = [
        Newcomer(name.upper(), "AB"[name.islower()], Profile(rating=2000 - 10 * at))
        for at, name in enumerate(names)
    ]
    made = day(entrants, rounds=rounds, format=format)
    if steps:
        plan(made, *steps)
    return made


def plan(day, *texts, division=None):
    typed = read_plan(day.event, texts, division)
    return plan_rounds(day.file, typed.steps, division, typed.breaks)


def methods(day, division="A"):
    return [step.method for step in timeline(day.event, division)]


def pair(day, method=None):
    pairing.pair(day.file, options=DrawOptions(method=method))
    return sorted("".join(sorted(table)) for table in day.tables)


def favourites_win(day):
    for game in day.event.rounds.missing:
        a, b = sorted(day.event.names.labels(game.players))
        day.result(f"{a} {500 - 3 * ord(a)} {b} {300 - ord(b)}", game.round)


def play(day, rounds=1, method=None):
    for _ in range(rounds):
        pair(day, method)
        favourites_win(day)
