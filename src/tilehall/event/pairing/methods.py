"""The pairing methods. One that is added to `METHODS` is offered at the desk and in commands.

A draw lines the players up, lets the method arrange them, and then finds the pairing that costs
least. Players who stand side by side are ideal opponents, unless a greater cost parts them.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from tilehall.errors import Refusal
from tilehall.event.pairing.candidate import Candidate
from tilehall.event.pairing.costs import IGNORING_RECORDS, Costs
from tilehall.prose import listing, quoted


def _as_lined_up(players: list[Candidate]) -> list[Candidate]:
    """Arrange first against second, third against fourth, and so on."""
    return players


def _top_half_against_bottom(players: list[Candidate]) -> list[Candidate]:
    half = len(players) // 2
    pairs = zip(players[:half], players[half:], strict=False)
    return [*(player for pair in pairs for player in pair), *players[2 * half :]]


def by_factor(players: list[Candidate], factor: int) -> list[Candidate]:
    """Arrange rank i against rank i + factor, in blocks from the top. The last may be smaller."""
    blocks = (players[start : start + 2 * factor] for start in range(0, len(players), 2 * factor))
    return [player for block in blocks for player in _top_half_against_bottom(block)]


class Method(NamedTuple):
    label: str  # as it reads after "Pairing is"
    line_up: Literal["lot", "rating", "standings"]  # before any result, standings go by rating
    costs: Costs
    # Takes the players from the top down, and returns all of them with opponents side by side.
    arrange: Callable[[list[Candidate]], list[Candidate]] = _as_lined_up
    first_round: str | None = None  # another method, whose costs and arrangement open an event
    scheduled: bool = False  # whether `schedule.py` plans its games for several rounds
    races: bool = False  # whether `race.py` first seats those with a prize at stake
    aliases: tuple[str, ...] = ()


# The keys are stored in events, and typed in commands.
METHODS = {
    "lot": Method("by lot", "lot", IGNORING_RECORDS, aliases=("random",)),
    "seeded": Method("seeded", "rating", IGNORING_RECORDS, _top_half_against_bottom),
    "swiss": Method("Swiss", "standings", Costs(), first_round="seeded"),
    "koth": Method(
        "king of the hill",
        "standings",
        Costs(
            rematch=0,
            lopsided_starts=0,
            win_difference=0,
            rematch_allowed=0,
            same_school=0,
            both_due_the_start=0,
        ),
    ),
    "race": Method(
        "by the chances of a prize",
        "standings",
        Costs(),
        first_round="seeded",
        races=True,
        aliases=("chew",),
    ),
    "round-robin": Method(
        "round robin",
        "standings",
        IGNORING_RECORDS._replace(same_school=0),
        scheduled=True,
        aliases=("rr",),
    ),
    "groups": Method(
        "opening groups of four",
        "standings",
        IGNORING_RECORDS._replace(same_school=0, lopsided_starts=0),
        scheduled=True,
        aliases=("fontes",),
    ),
}


def read_method(text: str) -> str:
    """Return the key of the method that somebody typed, by its key, label or alias."""
    for key, method in METHODS.items():
        if _spelling(text) in map(_spelling, (key, method.label, *method.aliases)):
            return key
    choices = listing([*METHODS, "hand"], "or", most=len(METHODS) + 1)
    raise Refusal(f"There is no pairing method {quoted(text)}: choose {choices}.", "method")


def _spelling(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())
