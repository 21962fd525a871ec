"""The four formats and the club night, each a preset of the plan, the rules and the word list."""

from dataclasses import replace
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.event.pairing.steps import Step
from tilehall.event.prizes.prize import places
from tilehall.event.settings.plan import USUAL_MARGIN, Plan
from tilehall.prose import listing, quoted
from tilehall.rules.options import PRESETS, Rules
from tilehall.words.dictionary import BY_THE_BOOK, Dictionary


class Format(NamedTuple):
    """The facts that an event starts with."""

    plan: Plan
    rules: Rules
    dictionary: Dictionary


_CLUB = Plan(
    format="club",
    rounds=7,
    minutes=60,
    prizes=places("First prize", "Second prize", "Third prize"),
    accept_slips=False,
    assign_starts=True,
    gibson_margin=USUAL_MARGIN,
    ranking="wins",
    bye_spread=50,
    draw_ties=False,
)
_SCHOOL = replace(
    _CLUB,
    format="school",
    rounds=5,
    minutes=50,
    teams=True,
    full_names=False,
    steps=(Step(1, "lot"), Step(2, "swiss")),
)
FORMATS = {
    "library": Format(
        Plan(
            format="library",
            rounds=2,
            minutes=120,
            prizes=places("$30", "$20", "$10"),
            steps=(Step(1, "lot"),),
        ),
        PRESETS["library"],
        BY_THE_BOOK,
    ),
    "school": Format(
        _SCHOOL, PRESETS["school"], Dictionary("book", "the school word list", inoffensive=True)
    ),
    "club": Format(_CLUB, PRESETS["club"], Dictionary("book", "the NASPA Word List")),
    "international": Format(
        replace(_CLUB, format="international", bye_spread=100),
        PRESETS["international"],
        Dictionary("book", "Collins Scrabble Words"),
    ),
}
NIGHT = FORMATS["club"]._replace(
    plan=replace(_CLUB, format="night", rounds=0, prizes=(), ranking="night", gibson_margin=0)
)


def preset(format: str) -> Format:
    known = FORMATS | {"night": NIGHT}
    if format not in known:
        raise Refusal(f"There is no format {quoted(format)}: choose {listing(known, 'or')}.")
    return known[format]
