"""An event's plan: its settings, each declared once. A format is a preset of them."""

from dataclasses import dataclass, fields
from typing import Annotated, get_args

from tilehall.errors import Refusal, about_field
from tilehall.event.pairing.steps import PlanSteps, check_steps
from tilehall.event.prizes.prize import Prize, contests
from tilehall.event.rounds.pace import IN_ROUNDS, WHEN_FREE, Pace
from tilehall.event.settings.setting import (
    Date,
    Number,
    NumberByRound,
    Setting,
    Text,
    YesOrNo,
)
from tilehall.event.standings.ranking import RANKINGS, Ranking, RankingName

MOST_ENTRANTS = 20_000
MOST_DIVISIONS = 50
MOST_ROUNDS = 100
MOST_MINUTES = 24 * 60
MOST_PRIZES = 100
MOST_BANDS = 100
MOST_SPREAD = 2_000
LONGEST_LABEL = 120
USUAL_MARGIN = 500  # for the Gibson rule, as in NASPA's pairing

_IN_ROUNDS = ("library", "school", "club", "international")
_ROUNDS = Number(1, MOST_ROUNDS, "An event has {} rounds.", unit="round")
_SPREAD = Number(0, MOST_SPREAD, "A spread is {}.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """The first fact of every event. A new field needs a default, which older events then get."""

    format: Annotated[
        str,
        Setting(
            "The kind of event",
            Text(0, LONGEST_LABEL, "A format's name has up to {} characters."),
            section=None,
            help=None,
        ),
    ]
    title: Annotated[
        str,
        Setting(
            "Name",
            Text(1, LONGEST_LABEL, "Give the event a name of up to {} characters."),
            help="The event's name.",
            history="The event is now called {}.",
        ),
    ] = ""
    # A night has none.
    rounds: Annotated[
        int,
        Setting(
            "Rounds",
            _ROUNDS,
            formats=_IN_ROUNDS,
            help="How many rounds.",
            history="The event now has {}.",
        ),
    ]
    minutes: Annotated[
        int,
        Setting(
            "Minutes for a round",
            Number(1, MOST_MINUTES, "A round lasts {} minutes.", unit="minute"),
            formats=_IN_ROUNDS,
            help="How long a round lasts.",
            history="A round now lasts {}.",
        ),
    ]
    # With 0, there are enough for everyone to play two to a board.
    boards: Annotated[
        int,
        Setting(
            "Boards, if there are too few",
            Number(0, MOST_ENTRANTS, "An event has {} boards.", blank_for_0=True),
            formats=("library",),
            help="How many boards, to seat three or four at some; 0 for two to a board.",
            history="Boards: {}.",
        ),
    ] = 0

    # The margin by which any game might be won. With 0, nobody is out of reach.
    gibson_margin: Annotated[
        int,
        Setting(
            "Margin for the Gibson rule",
            Number(0, MOST_SPREAD, _SPREAD.refusal, blank_for_0=True),
            "pairing",
            formats=_IN_ROUNDS,
            help="The margin for the Gibson rule; 0 for none.",
            option="gibson",
            history="The margin for the Gibson rule: {}.",
        ),
    ] = 0
    bye_spread: Annotated[
        int,
        Setting(
            "Spread for a bye",
            _SPREAD,
            "pairing",
            formats=_IN_ROUNDS,
            help="The spread for a bye, which a forfeit loses.",
            history="The spread for a bye: {}.",
        ),
    ] = 0
    # The last cap in the list goes on for the remaining rounds.
    caps: Annotated[
        tuple[int, ...],
        Setting(
            "Cap on spread, by round",
            NumberByRound(
                _SPREAD,
                MOST_ROUNDS,
                "Give a cap such as 200, or one for each round, as 100, 150, 200.",
            ),
            "pairing",
            formats=_IN_ROUNDS,
            help="On spread: 200, or by round as 100,200, or none.",
            option="cap",
            history="The cap on spread: {}.",
        ),
    ] = ()
    # With none, the date is the day on which the event was created.
    date: Annotated[
        str,
        Setting(
            "Date, for rating",
            Date(),
            "pairing",
            help="Its first day, as 2027-03-06.",
            history="The date: {}.",
        ),
    ] = ""
    schools_apart: Annotated[
        bool,
        Setting(
            "Keep a school's entrants apart where possible",
            YesOrNo(),
            "pairing",
            formats=_IN_ROUNDS,
            history="Schools kept apart: {}.",
        ),
    ] = True
    full_names: Annotated[
        bool,
        Setting(
            "Show full names in public",
            YesOrNo(),
            "pairing",
            help="Show children's names in public.",
            history="Children's full names in public: {}.",
        ),
    ] = True
    accept_slips: Annotated[
        bool,
        Setting(
            "An official accepts each slip from a phone",
            YesOrNo(),
            "pairing",
            history="An official accepts each slip: {}.",
        ),
    ] = True
    public_chances: Annotated[
        bool,
        Setting(
            "Show the chances of a prize on the wall, phones and the site",
            YesOrNo(),
            "pairing",
            formats=("school", "club", "international"),
            history="Chances shown in public: {}.",
        ),
    ] = False
    one_prize_each: Annotated[bool, Setting("One prize each", YesOrNo(), section=None)] = False
    name_past_winners: Annotated[
        bool, Setting("Name past winners on certificates and the site", YesOrNo(), section=None)
    ] = True
    teams: Annotated[
        bool,
        Setting(
            "Played in teams",
            YesOrNo(),
            "pairing",
            formats=("school",),
            help="Whether children play in teams or singly. Set it before any are entered.",
        ),
    ] = False

    # These have pages or commands of their own.
    prizes: tuple[Prize, ...]
    division_rounds: tuple[tuple[str, int], ...] = ()  # for the divisions that play fewer
    steps: PlanSteps = ()  # how each round is paired; with none, as suits each division
    division_steps: tuple[tuple[str, PlanSteps], ...] = ()  # for those with a plan of their own
    breaks: tuple[int, ...] = ()  # the rounds after which play stops for long enough to catch up
    # The last place of each band of places that are worth the same: by division, or "" for any.
    prize_bands: tuple[tuple[str, tuple[int, ...]], ...] = ()
    division_tables: tuple[tuple[str, tuple[int, ...]], ...] = ()  # for those that have their own
    groups: tuple[str, ...] = ()  # of age, youngest first
    groups_apart: bool = False  # each is then a division, and otherwise a class for prizes
    sign_up: bool = False  # whether phones may

    # These are fixed when the event is created or imported.
    ranking: RankingName = "points"
    assign_starts: bool = False  # or the players draw tiles
    draw_ties: bool = True  # for a prize; or those who tie share it
    seed: int = 0  # for draws to come; those made are stored as facts
    open_ended: bool = False  # imported with no word on its length, so a round may be added

    @property
    def ranked_by(self) -> Ranking:
        return RANKINGS[self.ranking]

    @property
    def pace(self) -> Pace:
        return IN_ROUNDS if self.rounds else WHEN_FREE

    @property
    def entrant(self) -> str:
        """The word for one entrant."""
        return "team" if self.teams else "player"

    def rounds_for(self, division: str) -> int:
        return min(self.rounds, dict(self.division_rounds).get(division, self.rounds))

    def steps_for(self, division: str) -> PlanSteps:
        return dict(self.division_steps).get(division, self.steps)

    def bands_for(self, division: str) -> tuple[int, ...]:
        """Give the last place of each prize band. By default, each paid place is one."""
        bands = dict(self.prize_bands)
        each_paid = tuple(range(1, self.paid_places(division) + 1))
        return bands.get(division) or bands.get("") or each_paid

    def paid_places(self, division: str) -> int:
        """Count a division's places that have a prize, of which first is always one."""
        prizes = contests(self.prizes, division)
        return next((each[-1].place for each in prizes if each[0].kind == "place"), 1)

    def capped(self, spread: int, round: int) -> int:
        """Return as much of a game's spread as counts in this round."""
        if not self.caps:
            return spread
        cap = self.caps[min(round, len(self.caps)) - 1]
        return max(-cap, min(cap, spread))

    def check(self) -> None:
        """Raise a `Refusal` if any setting is outside its limits."""
        for name, setting in SETTINGS.items():
            if setting.applies_to(self.format):
                with about_field(name):
                    setting.value.check(getattr(self, name))
        with about_field("rounds"):
            for _, rounds in self.division_rounds:
                _ROUNDS.check(rounds)
        for steps in (self.steps, *dict(self.division_steps).values()):
            check_steps(steps)
        if not all(1 <= each <= MOST_ROUNDS for each in self.breaks):
            raise Refusal(f"A break follows one of rounds 1 to {MOST_ROUNDS}.", "breaks")
        if any(len(ends) > MOST_BANDS for _, ends in self.prize_bands):
            raise Refusal(f"Give up to {MOST_BANDS} prize bands.", "prize_bands")
        texts = (text for p in self.prizes for text in (p.gift, p.name, p.division, p.prize_class))
        if len(self.prizes) > MOST_PRIZES or any(len(text) > LONGEST_LABEL for text in texts):
            raise Refusal(
                f"List up to {MOST_PRIZES} prizes, of up to {LONGEST_LABEL} characters each.",
                "prizes",
            )


SETTINGS = {
    field.name: declared
    for field in fields(Plan)
    for declared in get_args(field.type)
    if isinstance(declared, Setting)
}


def read_setting(name: str, text: str) -> object:
    """Return the value that somebody typed for a setting."""
    with about_field(name):
        return SETTINGS[name].value.read(text)
