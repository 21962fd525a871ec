"""Pairing round 9 of a club event by Swiss, and round 3 of a library's with too few boards."""

import resource
from functools import partial
from random import Random

from benchmarks.timing import command, show, show_memory, timed
from tests.day import Day
from tests.simulation import Simulation
from tests.support import Server
from tilehall.event.interchange.actions import importing
from tilehall.event.pairing import actions as pairing
from tilehall.event.settings import actions as settings
from tilehall.event.start import actions as start

TARGETS = {200: 25, 1000: 500, 10_000: 10_000}


def after_eight_rounds(size):
    simulation = Simulation(size, 16, Random())
    for _ in range(8):
        simulation.play_round()
    return simulation


def swiss(folder):
    for size, target in TARGETS.items():
        times = []
        for _ in range(3 if size > 1000 else 10):
            simulation = after_eight_rounds(size)
            simulation.event.cache.forget(
                simulation.event.plan
            )  # so that the standings are worked out too
            times.append(timed(simulation.draw))
        show(f"Python, {size}: pair round 9", times, target)
        _stored(importing.save(simulation.event, start.path_for(folder, "Swiss")), folder, size)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    show_memory("this whole benchmark, pairing included", peak, 1000)


def _stored(file, folder, size):
    job = command("pair", file.path, "--draft")
    show(f"Command, {size}: pair round 9", [timed(job) for _ in range(3)])
    with Server(folder, "serve", file.path) as server, server.director() as desk:
        draw = partial(desk.post, f"{desk.landing}/draw", timeout=60)
        times = [timed(lambda: draw().json()["undo"]) for _ in range(3)]
    show(f"HTTP, {size}: draw round 9, with its backup and commit", times)


def larger_tables(folder):
    for size, boards in ((8, 2), (30, 9), (1000, 300)):  # the first cannot avoid rematches
        day = Day(folder / f"{size}.tilehall", [f"P{number}" for number in range(size)], rounds=3)
        settings.replan(day.file, boards=boards)
        for _ in range(2):
            day.pair()
            for game in day.event.rounds.missing:
                day.result(" ".join(f"{id} 200" for id in game.players))
        times = [timed(partial(pairing.draw, day.file)) for _ in range(5)]
        show(f"Python, {size} at {boards} boards: draw round 3", times)
        with Server(folder, "serve", day.file.path) as server, server.director() as desk:
            page = partial(desk.get, f"{desk.landing.partition('/rounds')[0]}/rounds/2")
            times = [timed(lambda page=page: page().raise_for_status()) for _ in range(10)]
        show(f"HTTP, {size} at {boards} boards: a round's page", times)
