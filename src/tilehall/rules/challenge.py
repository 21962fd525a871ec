"""A play that can still be challenged, and what comes of it."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from tilehall.prose import listing, quoted
from tilehall.rules.board import Board, Placement
from tilehall.rules.errors import NotAllowed
from tilehall.rules.options import Rules
from tilehall.rules.record import Remark
from tilehall.rules.tiles import TileSet


class Judge(Protocol):
    """A word list, as far as the referee needs one."""

    @property
    def name(self) -> str: ...

    @property
    def tiles(self) -> TileSet: ...

    def accepts(self, words: Iterable[str]) -> bool: ...


def ask(judge: Judge, words: Iterable[str], tiles: TileSet) -> bool:
    """Return a judge's verdict on words made of these tiles. It must be a judge for that set."""
    if judge.tiles != tiles:
        raise NotAllowed(
            f"That word list is for the {judge.tiles.title} tiles, "
            f"and the game has the {tiles.title} ones."
        )
    return judge.accepts(words)


class Window(NamedTuple):
    """The challenge window: the latest play, with all that is needed to take it back."""

    side: int
    placement: Placement
    board: Board
    rack: str
    drawn: str
    scoreless: int
    closes: float | None  # never, once it is held
    went_out: bool
    after_time: bool
    held: bool = False
    challenger: int | None = None
    challenged: tuple[str, ...] = ()
    stuck: bool = False  # no side can play after it

    @property
    def last(self) -> bool:
        """Whether the game ends if this play stands."""
        return self.went_out or self.after_time or self.stuck

    def words(self, only: Iterable[str] | None, rules: Rules) -> tuple[str, ...]:
        """Return the words to judge: all that the play made, or those named if the rules allow."""
        made = tuple(dict.fromkeys(self.placement.words))
        if only is None:
            return made
        if isinstance(only, str):
            only = [only]
        named = [rules.tiles.as_played(word.strip()) for word in only]
        if not named or not set(named) <= set(made):
            wrong = listing(quoted(word) for word in named if word not in made) or "nothing"
            raise NotAllowed(f"The play makes {listing(made)}, not {wrong}: challenge among those.")
        return tuple(word for word in made if word in named) if rules.name_words else made


class Verdict(NamedTuple):
    """One answer for the whole play, which never says which word failed."""

    good: bool
    words: tuple[str, ...]
    challenger: int
    source: str

    def __str__(self) -> str:
        outcome = "stands" if self.good else "comes off"
        return f"{listing(self.words, most=8)} challenged: the play {outcome}, by {self.source}."

    @property
    def note(self) -> Remark:
        return Remark("note", str(self))

    def bonus(self, rules: Rules) -> int:
        """Return the points that a play earns by surviving this challenge."""
        if rules.failed_challenge == "points a word":
            return rules.challenge_points * len(self.words)
        return rules.challenge_points if rules.failed_challenge == "points a play" else 0
