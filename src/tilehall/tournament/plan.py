"""The rule values of an event. Each format is a preset of them."""

from dataclasses import dataclass
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.rules.options import PRESETS, Rules
from tilehall.words.dictionary import BY_THE_BOOK, Dictionary

MOST_ENTRANTS = 20_000
MOST_ROUNDS = 100
MOST_MINUTES = 24 * 60
MOST_PRIZES = 50
LONGEST_LABEL = 120


@dataclass(frozen=True, slots=True)
class Plan:
    """The first fact of every event."""

    format: str
    rounds: int
    minutes: int  # for a round
    prizes: tuple[str, ...]  # by place
    title: str = ""
    seed: int = 0  # for draws to come; those made are stored as facts
    sign_up: bool = False  # whether phones may
    accept_slips: bool = True  # whether a slip that both sides agree waits for an official

    def check(self) -> None:
        if not 0 < len(self.title) <= LONGEST_LABEL:
            raise Refusal(f"Give the event a name of up to {LONGEST_LABEL} characters.", "title")
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise Refusal(f"An event has from 1 to {MOST_ROUNDS} rounds.", "rounds")
        if not 1 <= self.minutes <= MOST_MINUTES:
            raise Refusal(f"A round lasts from 1 to {MOST_MINUTES:,} minutes.", "minutes")
        if len(self.prizes) > MOST_PRIZES or any(len(p) > LONGEST_LABEL for p in self.prizes):
            raise Refusal(
                f"List up to {MOST_PRIZES} prizes, of up to {LONGEST_LABEL} characters each.",
                "prizes",
            )


class Format(NamedTuple):
    """The facts that an event starts with."""

    plan: Plan
    rules: Rules
    dictionary: Dictionary


FORMATS = {
    "library": Format(
        Plan("library", rounds=2, minutes=120, prizes=("$30", "$20", "$10")),
        PRESETS["library"],
        BY_THE_BOOK,
    ),
}
