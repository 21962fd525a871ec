"""The prizes on offer, as a director writes them: one on each line.

A plain line is the next place. A line may start with what it is for, as in "High game: $10",
"Class B: $20", "School: a cup", "Division B: $50" or "Division B upset: $5".
"""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tilehall.tournament.names import fold

Kind = Literal["place", "class", "school", "high game", "high loss", "upset", "rating gain"]

_KINDS: dict[str, Kind] = {
    "(?:best |top )?school": "school",
    "high(?:est)? (?:game|score|win)": "high game",
    "high(?:est)? (?:loss|losing score)": "high loss",
    "(?:biggest |best )?upset": "upset",
    "(?:biggest |best |highest )?ratings? gain": "rating gain",
}
_FOR = re.compile(
    r"(?:div(?:ision)? (?P<division>.+?),? ?)??"
    rf"(?:class (?P<group>.+)|(?P<kind>{'|'.join(_KINDS)}))?"
)


class Offer(NamedTuple):
    kind: Kind
    group: str  # the class, folded
    division: str  # folded; with none, it is for each division
    prize: str


def read_offer(line: str) -> Offer:
    heading, colon, prize = line.partition(":")
    found = _FOR.fullmatch(fold(heading).strip())
    if not found or not found[0]:
        return Offer("place", "", "", line)
    named = (kind for words, kind in _KINDS.items() if re.fullmatch(words, found["kind"] or ""))
    kind: Kind = "class" if found["group"] else next(named, "place")
    return Offer(
        kind, found["group"] or "", found["division"] or "", prize.strip() if colon else ""
    )


def offers_for(lines: Sequence[str], division: str) -> dict[tuple[Kind, str], list[str]]:
    """Each contest's prizes, from first down. A division's own take the place of the general."""
    general: dict[tuple[Kind, str], list[str]] = {}
    own: dict[tuple[Kind, str], list[str]] = {}
    order: dict[tuple[Kind, str], None] = {("place", ""): None}
    for offer in map(read_offer, lines):
        if offer.division in ("", fold(division)):
            contest = offer.kind, offer.group
            (own if offer.division else general).setdefault(contest, []).append(offer.prize)
            order[contest] = None
    return {each: prizes for each in order if (prizes := own.get(each) or general.get(each))}
