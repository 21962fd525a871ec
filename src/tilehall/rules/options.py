"""Every choice that the rules leave open. A preset is one set of answers."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from tilehall.prose import listing, quoted
from tilehall.rules.errors import NotAllowed
from tilehall.rules.leftovers import GoingOut
from tilehall.rules.squares import STANDARD_LAYOUT, Layout
from tilehall.rules.tiles import ENGLISH, TileSet, tile_set_named

FailedChallenge = Literal["lose turn", "nothing", "points a word", "points a play"]
LossOnTime = Literal["by one", "by a hundred"]

_A_DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Rules:
    """The options that a game is played by. Times are in seconds, and None means no limit."""

    name: str
    most_sides: int = 2
    team_size: int = 1
    clock: int | None = None  # for each side
    time_limit: int | None = None  # for the whole game
    window: int | None = None  # to challenge or hold; with none, until the next move
    name_words: bool = False  # whether a challenger may pick among the words
    failed_challenge: FailedChallenge = "lose turn"
    challenge_points: int = 5
    refuse_false_words: bool = False
    bag_to_exchange: int = 0  # and never fewer than are exchanged
    scoreless_turns: int | None = 3  # for each side, in a row, end the game
    exchange_is_scoreless: bool = False
    end_by_agreement: bool = False
    going_out: GoingOut = "transfer"
    tie_break: bool = False  # by the scores before leftover tiles
    overtime_points: int = 10  # for each minute started
    overtime_limit: int = 601  # "beyond ten minutes", in whole seconds
    loss_on_time: LossOnTime = "by one"
    tile_set: TileSet = ENGLISH  # or a shipped set's name

    def __post_init__(self) -> None:
        object.__setattr__(self, "tile_set", tile_set_named(self.tile_set))
        ranges = {
            "most_sides": (2, 4),
            "team_size": (1, 4),
            "challenge_points": (0, 100),
            "bag_to_exchange": (0, 100),
            "scoreless_turns": (1, 100),
            "overtime_points": (0, 100),
        } | dict.fromkeys(("clock", "time_limit", "window", "overtime_limit"), (1, _A_DAY))
        for option, (least, most) in ranges.items():
            if (value := getattr(self, option)) is not None and not least <= value <= most:
                words = option.replace("_", " ")
                raise NotAllowed(f"The {words} must be from {least} to {most:,}.", option)
        for option, kind in _CHOICES.items():
            if getattr(self, option) not in get_args(kind):
                choices = listing(map(quoted, get_args(kind)), "or")
                raise NotAllowed(f"The option {option} must be {choices}.", option)

    @property
    def tiles(self) -> TileSet:
        return self.tile_set

    # This is not a field, because every field is stored with each event and game.
    @property
    def layout(self) -> Layout:
        return STANDARD_LAYOUT

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """Return a preset with any changes, as in `Rules.preset("school", clock=25 * 60)`."""
        if name not in PRESETS:
            raise NotAllowed(f"There is no preset {quoted(name)}: choose {listing(PRESETS, 'or')}.")
        return replace(PRESETS[name], **changes)


_CHOICES = {"failed_challenge": FailedChallenge, "going_out": GoingOut, "loss_on_time": LossOnTime}

_CLUB = Rules(
    "club",
    clock=25 * 60,
    window=20,
    name_words=True,
    bag_to_exchange=7,
    exchange_is_scoreless=True,
    going_out="double",
)
PRESETS = {
    rules.name: rules
    for rules in (
        Rules("home", most_sides=4, end_by_agreement=True, tie_break=True),
        Rules("library", time_limit=2 * 60 * 60, end_by_agreement=True),
        _CLUB,
        replace(_CLUB, name="school", team_size=2, clock=22 * 60),
        replace(
            _CLUB,
            name="international",
            failed_challenge="points a word",
            overtime_limit=600,
            loss_on_time="by a hundred",
        ),
    )
}
