"""Reading a plan as people type it: "1-3 groups", "4-12 swiss lag 1", "13- race"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.event.pairing.methods import METHODS, read_method
from tilehall.event.pairing.step_words import rounds_in_words
from tilehall.event.pairing.steps import ANY_REPEATS, PlanSteps, Step, merged
from tilehall.event.pairing.timeline import stretches
from tilehall.prose import listing, quoted

_LONGEST = 10_000  # characters
_NAMES = [name for key, each in METHODS.items() for name in (key, each.label, *each.aliases)]
_METHOD = "|".join(re.sub("[- ]", "[-_ ]", name) for name in sorted(_NAMES, key=len, reverse=True))
_NUMBER, _REPEATS, _ANY = r"\d{1,6}(?!\d)", r"(?:repeats?|rematch(?:es)?)", "any|unlimited"
_PHRASES = {
    "skip": r"[\s,;:()]|(?:then|and|with|in|from|the|a|allowed)\b",
    "no_breaks": r"no breaks?\b",
    "breaks": rf"breaks?(?: after)?(?: rounds?)?(?:(?:,? |,| and ){_NUMBER})+(?= ?(?:[;\n]|$))"
    rf"|breaks? after (?:round )?{_NUMBER}",
    "break_here": r"break\b",
    "repeats": rf"(?:up to )?(?:no|{_ANY}|{_NUMBER}) {_REPEATS}\b"
    rf"|{_REPEATS}[ =:]*(?:{_NUMBER}|{_ANY}|none)",
    "lag": rf"no lag\b|lag(?: of)?[ =:]*{_NUMBER}(?: rounds?\b(?! ?\d))?",
    "factor": rf"factor[ =:]*{_NUMBER}",
    "last": rf"(?:last|final)(?: ?{_NUMBER})?(?: rounds?)?\b",
    "rounds": rf"(?:rounds? ?|r)?{_NUMBER}"
    r"(?P<onward> ?(?:[-\u2013\u2014+]|\.\.|to\b|on(?:wards?)?\b)"
    rf"(?: ?(?:{_NUMBER}|(?:the )?(?:end|last)\b))?)?",
    "method": rf"(?:{_METHOD})\b",
}
_PHRASE = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PHRASES.items()),
    flags=re.IGNORECASE | re.ASCII,
)


class TypedPlan(NamedTuple):
    """Whatever is None was not mentioned."""

    steps: PlanSteps | None
    breaks: tuple[int, ...] | None


@dataclass
class _Typed:
    first: int | None = None
    last: int | None = None  # with none, it runs to the end
    method: str = ""
    options: dict[str, Any] = field(default_factory=dict)

    def step(self) -> Step:
        if not (method := self.method or ("koth" if "factor" in self.options else "")):
            raise Refusal(f"Each step needs a method: choose {_choices()}.")
        return Step(1 if self.first is None else self.first, method, **self.options)


def read_plan(event: Event, texts: Sequence[str], division: str | None = None) -> TypedPlan:
    """Read steps that cover every round still to be played, and any breaks.

    "auto" is the automatic plan, and "same" is the event's.
    """
    joiner = "\n" if any(" " in each for each in texts) else " "  # or it was typed without quotes
    text = joiner.join(" ".join(each.split()) for each in texts).strip()
    if len(text) > _LONGEST:
        raise Refusal(f"A plan can have up to {_LONGEST:,} characters.")
    if text.lower() in ("auto", "automatic", "default"):
        return TypedPlan((), None)
    if text.lower() == "same":
        return TypedPlan(event.plan.steps, None)
    typed, breaks = _scan(text)
    if not typed and breaks is None:
        raise Refusal('Give each step its rounds and its method, as "4-12 swiss lag 1".')
    return TypedPlan(_in_order(event, typed, division) if typed else None, breaks)


def _scan(text: str) -> tuple[list[_Typed], tuple[int, ...] | None]:
    """Split the text into steps. A second set of rounds, or a second method, begins another."""
    typed, at = [_Typed()], 0
    breaks: set[int] | None = None
    while at < len(text):
        if not (found := _PHRASE.match(text, at)):
            raise Refusal(
                f"The plan cannot be read at {quoted(text[at:].splitlines()[0])}: give rounds, "
                f"a method ({_choices()}), and any of lag N, repeats N, factor N and break."
            )
        at, kind, words = found.end(), found.lastgroup or "", found[0].lower()
        numbers = [int(each) for each in re.findall(r"\d+", words)]
        if kind == "method":
            typed += [_Typed()] if typed[-1].method else []
            typed[-1].method = read_method(words)
        elif kind in ("rounds", "last"):
            typed += [_Typed()] if typed[-1].first is not None else []
            typed[-1].first, typed[-1].last = _rounds(kind, numbers, bool(found["onward"]))
        elif kind in ("lag", "repeats", "factor"):
            unsaid = ANY_REPEATS if re.search(_ANY, words) else 0
            typed[-1].options[kind] = numbers[0] if numbers else unsaid
        elif kind != "skip":
            here = [_last_round_of(typed[-1])] if kind == "break_here" else []
            breaks = {*(breaks or ()), *numbers, *here}
    steps = [each for each in typed if each != _Typed()]
    return steps, None if breaks is None else tuple(sorted(breaks))


def _rounds(kind: str, numbers: list[int], onward: bool) -> tuple[int, int | None]:
    if 0 in numbers:
        raise Refusal("Rounds are counted from 1.")
    if kind == "last":
        return -max(numbers, default=1), None
    if numbers[0] > numbers[-1]:
        raise Refusal(f"Rounds {numbers[0]} to {numbers[-1]} run backwards: put the first first.")
    return numbers[0], None if onward and len(numbers) == 1 else numbers[-1]


def _last_round_of(typed: _Typed) -> int:
    if typed.last is None:
        raise Refusal('Say which round a break follows, as "break after 4".')
    return typed.last


def _in_order(event: Event, typed: list[_Typed], division: str | None) -> PlanSteps:
    """Check that the steps leave no gap and do not overlap. Rounds played may be left out."""
    plan = event.plan
    rounds = plan.rounds_for(division) if division else plan.rounds
    divisions = [division] if division else event.players.divisions
    drawn = min(len(event.rounds.of_division(each)) for each in divisions)
    spans = sorted(((each.step(), each.last) for each in typed), key=lambda each: each[0].order)
    steps = [step for step, _ in spans]
    covered = min(drawn, max(0, steps[0].first - 1))
    played = [replace(each.step, first=each.first) for each in stretches(event, divisions[0])]
    earlier = [step for step in played if step.first <= covered]
    open_until_the_end = False
    for step, last in spans:
        first = step.first if step.first > 0 else rounds + 1 + step.first
        if not plan.open_ended and (max(first, last or 0) > rounds or first < 1):
            raise Refusal(f"Round {rounds} is the last: shorten the plan, or add rounds first.")
        if step.first < 0 and (open_until_the_end or (plan.open_ended and covered)):
            covered = first - 1
        if first <= covered or (open_until_the_end and step.first > 0):
            raise Refusal(f"Two steps have round {first}: end one before the other begins.")
        _check_no_gap(covered, first - 1)
        covered, open_until_the_end = last or max(first, rounds), last is None and step.first > 0
    if not plan.open_ended:
        _check_no_gap(covered, rounds)
    steps = [*earlier, *steps]
    return merged([replace(steps[0], first=1), *steps[1:]])


def _check_no_gap(covered: int, needed: int) -> None:
    if covered < needed:
        raise Refusal(f"No step has {rounds_in_words(covered + 1, needed)}: give every round one.")


def _choices() -> str:
    return listing(METHODS, "or", most=len(METHODS))
