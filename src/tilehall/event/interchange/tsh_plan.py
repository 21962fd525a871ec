"""The plan by round as tsh has it: `autopair` lines, and the options of its default pairings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tilehall.event.interchange.crosstable import Crosstable, Row
from tilehall.event.pairing.round_robin import GROUP_ROUNDS, rounds_for
from tilehall.event.pairing.steps import (
    ANY_REPEATS,
    MOST_LAG,
    PlanSteps,
    Step,
    by_round,
    lagged,
    merged,
)
from tilehall.event.pairing.usual_plan import usual_plan
from tilehall.event.settings.plan import MOST_ROUNDS
from tilehall.ranges import numbered

# What shapes the rounds of a division that has no `autopair` line.
OPTIONS = ("force_koth", "auto_koth_repeats", "initial_schedule", "initial_random", "no_initial_rr")

_AUTOPAIR = re.compile(
    r"autopair\s+(\w+)\s+(\d{1,3})\s+(\d{1,3})\s+(\w+)((?:\s+\d{1,6}){0,3})\s+\1",
    flags=re.IGNORECASE | re.ASCII,
)
# Each command's names, its method, and the numbers that it takes before the division.
_COMMANDS = {
    name: (method, numbers.split())
    for names, method, numbers in (
        ("ns newswiss", "swiss", "repeats source"),
        ("koth", "koth", "repeats source"),
        ("fp factorpair", "koth", "factor repeats source"),
        ("p1324 pair1324", "koth", "repeats source"),
        ("rp randompair", "lot", "repeats source"),
        ("cp chewpair cop", "race", "source"),
        ("rr roundrobin", "round-robin", "laps"),
        ("if initfontes", "groups", "rounds"),
    )
    for name in names.split()
}


class Autopair(NamedTuple):
    division: str
    step: Step
    length: int  # in whole round robins for a round robin, and otherwise in rounds


def read_autopair(line: str) -> Autopair | None:
    """Read a line, unless it is faulty or its command has no counterpart here."""
    if not (found := _AUTOPAIR.fullmatch(line)) or (command := found[4].lower()) not in _COMMANDS:
        return None
    (method, names), round = _COMMANDS[command], int(found[3])
    numbers = list(map(int, found[5].split())) or [1] * (method == "round-robin")
    given = dict(zip(names, numbers, strict=False))
    lag = round - 1 - given.get("source", int(found[2]))
    length = given.get("laps", given.get("rounds", 1))
    if len(numbers) != len(names) or round > MOST_ROUNDS or not (0 <= lag <= MOST_LAG and length):
        return None
    repeats = given.get("repeats")
    if repeats is not None and (repeats >= round - 1 if method == "koth" else repeats == 0):
        repeats = None  # which is the method's own way
    if method == "swiss" and round == 1:
        method, repeats = "seeded", None
    factor = 2 if command.endswith("1324") else given.get("factor", 0)
    step = Step(round, method, lag, repeats and min(repeats, ANY_REPEATS), factor * (factor > 1))
    return Autopair(found[1].upper(), step, length)


def follow_plan(
    table: Crosstable, lines: Sequence[Autopair], options: Mapping[str, int], rounds: int | None
) -> None:
    """Give each division the steps that tsh would follow. With no word on them, it has none."""
    plans, lengths = {}, dict(table.settings.get("division_rounds", ()))
    for division in filter(table.divisions.get, table.divisions):
        length = min(lengths.get(division) or rounds or 0, MOST_ROUNDS)
        if own := [each for each in lines if each.division == division]:
            plans[division] = _from_autopairs(table, division, own, length)
        elif any(options.values()):
            plans[division] = _from_options(table, division, options, length)
    if len(plans) == len(table.divisions) and len(set(plans.values())) == 1:
        table.settings["steps"] = next(iter(plans.values()))
    elif plans:
        table.settings["division_steps"] = tuple(plans.items())


def _from_autopairs(
    table: Crosstable, division: str, lines: Sequence[Autopair], rounds: int
) -> PlanSteps:
    rows, given = table.divisions[division], dict[int, Step]()
    latest = {each.step.first: each for each in lines}  # as in tsh, a second line overrules
    for _, step, length in map(latest.__getitem__, sorted(latest)):
        if step.method == "round-robin":
            length *= rounds_for(_playing(rows, step.first))
        covered = range(step.first, min(step.first + length, MOST_ROUNDS + 1))
        if step.method == "groups":
            given |= dict(zip(covered, _groups(table, division, step, length), strict=False))
        else:
            given |= dict.fromkeys(covered, step)
    last = rounds if rounds > 0 else max(given)
    usual = by_round(usual_plan(_playing(rows, 1), last, begun=True), last)
    steps: list[Step] = []
    for number in range(1, last + 1):
        step = replace(given.get(number, usual[number - 1]), first=number)
        if steps and _held_back(table.settings.get("breaks", ()), steps[-1], step):
            step = replace(step, lag=steps[-1].lag)
        steps.append(step)
    to_pair = range(1 + max(len(row.cells) for row in rows), last + 1)
    if missing := [each for each in to_pair if each not in given]:
        table.notes.append(
            f"Division {division} has no autopair line that can be used for "
            f"{numbered('round', missing)}, so Tilehall has chosen the method."
        )
    if any(each.step.first > last for each in lines):
        table.notes.append(f"Division {division}'s autopair lines past round {last} are left out.")
    return merged(steps)


def _held_back(breaks: Sequence[int], before: Step, step: Step) -> bool:
    """Whether a round has less lag than the one before only because of a break."""
    played = step.first - 1
    same = before.method == step.method
    return same and lagged(played, before.lag, breaks) == played - step.lag


def _groups(table: Crosstable, division: str, step: Step, rounds: int) -> list[Step]:
    """Return a step for each round of tsh's opening groups, which may be of any size."""
    if rounds == GROUP_ROUNDS:
        return [step] * rounds
    table.notes.append(
        f"In division {division}, tsh's opening groups take {rounds} rounds, and Tilehall's take "
        f"{GROUP_ROUNDS}. Any of those rounds that is not yet paired will be seeded."
    )
    return [replace(step, method="seeded")] * min(rounds, MOST_ROUNDS)


def _from_options(
    table: Crosstable, division: str, options: Mapping[str, int], rounds: int
) -> PlanSteps:
    """Follow tsh's default: round robins if they fit, or else an opening; Chew pairings; KOTH."""
    lap, opening = rounds_for(_playing(table.divisions[division], 1)), []
    if lap <= rounds and not options.get("no_initial_rr"):
        opening = [Step(1, "round-robin")] * (rounds - rounds % lap)
    elif options.get("initial_random"):
        opening = [Step(1, "lot")]
    elif options.get("initial_schedule"):
        opening = _groups(table, division, Step(1, "groups"), options["initial_schedule"])
    steps = [replace(step, first=at) for at, step in enumerate(opening or [Step(1, "seeded")], 1)]
    left = rounds - len(steps) if rounds > 0 else MOST_ROUNDS
    koth = min(options.get("force_koth", 0), left)
    if left > koth:
        steps.append(Step(len(steps) + 1, "race"))
    if koth > 0:
        repeats = min(options.get("auto_koth_repeats", 0), ANY_REPEATS) or None
        steps.append(Step(-koth, "koth", repeats=repeats))
    return merged(steps)


def _playing(rows: list[Row], round: int) -> int:
    """Count those who had not left before a round."""
    later = ((row, row.cells[round - 1 :]) for row in rows)
    return max(2, sum(row.off is None or any(c and c.opponent for c in cs) for row, cs in later))


def autopair_lines(table: Crosstable, keys: Mapping[str, str]) -> list[str]:
    """Write each plan that is not automatic. `keys` are tsh's names for the divisions."""
    lines = [
        f"autopair {keys[division]} {source} {round} {command} {keys[division]}"
        for division in table.timelines
        for round, source, command in _commands(table, division)
    ]
    steps = [each for own in table.timelines.values() for each in enumerate(own, 1)]
    if seeded := sorted({at for at, step in steps if step.method == "seeded" and at > 1}):
        table.notes.append(f"tsh seeds only round 1, so {numbered('round', seeded)} will be Swiss.")
    if any(step.method == "race" and step.repeats is not None for _, step in steps):
        table.notes.append("Chew pairings choose their own repeats, so the plan's are left out.")
    lengths = dict(table.settings["division_rounds"])
    if any(
        len(rows[0].cells) < lengths.get(division, table.settings["rounds"])
        for division, rows in table.divisions.items()
        if rows and division not in table.timelines
    ):
        table.notes.append("In place of the automatic plan, tsh will use its default pairings.")
    return lines


def _commands(table: Crosstable, division: str) -> Iterator[tuple[int, int, str]]:
    """Yield each round that needs a line, with the round that it waits for, and its command."""
    rows, breaks = table.divisions[division], table.settings["breaks"]
    for method, alike in groupby(enumerate(table.timelines[division], 1), lambda e: e[1].method):
        rounds = list(alike)
        lap = rounds_for(_playing(rows, rounds[0][0]))
        for at, (round, step) in enumerate(rounds):
            source = lagged(round - 1, step.lag, breaks)
            if method == "round-robin" and not at:
                yield round, source, f"roundrobin {-(-len(rounds) // lap)}"
            elif method == "groups" and not at % GROUP_ROUNDS:
                yield round, source, f"initfontes {GROUP_ROUNDS}"
            elif method == "race":
                yield round, source, f"chewpair {source}"
            elif method not in ("round-robin", "groups"):
                # tsh fails where it cannot keep to the count, so it gets the fewest that will do.
                usual = round - 1 if method == "koth" else (round - 1) // lap
                repeats = usual if step.repeats is None else step.repeats
                name = {"lot": "randompair", "koth": "koth"}.get(method, "newswiss")
                name = f"factorpair {step.factor}" if step.factor else name
                yield round, source, f"{name} {repeats} {source}"
