"""A game at a real board, as one of its players keeps it.

The sheet is a list of lines that the referee goes through afresh, so any line can be corrected.
A line that no longer fits stays, with its announced score and a word on what is wrong.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tilehall.rules.board import Board, Placement
from tilehall.rules.clock import Clock, time_used
from tilehall.rules.endings import lost_on_time
from tilehall.rules.errors import NotAllowed, RuleError
from tilehall.rules.game import Game
from tilehall.rules.options import Rules
from tilehall.rules.play import Play
from tilehall.rules.record import Turn

MOST_LINES = 100
_POSSIBLE_SCORES = range(2_001)


@dataclass(frozen=True)
class Line:
    """One turn, as the player entered it."""

    side: Literal[0, 1]
    kind: Literal["play", "exchange", "pass"] = "play"
    score: int | None = None  # as announced; with none, the word is scored
    play: str = ""  # as 8D JUMPS, if the word is laid
    tiles: int = 0  # exchanged
    challenge: Literal["", "stands", "off"] = ""
    challenged: tuple[str, ...] = ()  # by default, every word
    scored: bool = False  # the score was worked out, so a corrected word needs a new one


class Kept(NamedTuple):
    """What the referee made of a line."""

    line: Line  # with a score, if it could be given one
    board: Board  # before it
    placement: Placement | None  # with the computed score
    turns: tuple[Turn, ...]  # its own, and any that its challenge added
    problem: str


class Scoresheet:
    def __init__(self, names: Sequence[str], rules: Rules, lines: Sequence[Line]) -> None:
        if len(lines) > MOST_LINES:
            raise NotAllowed(f"A scoresheet has room for {MOST_LINES} turns.")
        # At a real board the players keep the time, and say when the game is over.
        rules = replace(
            rules, window=None, time_limit=None, scoreless_turns=None, refuse_false_words=False
        )
        self.game = Game.on_real_board(names, rules)
        self.kept: list[Kept] = []
        self.gap: int | None = None  # the first line whose tiles are missing from the board
        for line in lines:
            self._add(line)

    @property
    def differences(self) -> dict[int, int]:
        """The computed score of each line whose announced score differs, by the line's index."""
        return {
            at: placement.score
            for at, (line, _, placement, *_) in enumerate(self.kept)
            if placement and line.challenge != "off" and placement.score != line.score
        }

    def finished(self, racks: Sequence[str], over: Sequence[int], resigned: int | None) -> Game:
        """Return the game with its racks and clocks counted.

        `over` is each side's overtime, in seconds. Whoever went out has an empty rack.
        """
        for number, kept in enumerate(self.kept, 1):
            if kept.line.kind == "play" and kept.line.score is None:
                raise NotAllowed(f"Turn {number} has no score: tap it, and type one.")
        rules = self.game.rules
        used = tuple(time_used(seconds, rules) for seconds in over)
        game = self.game._with(clock=Clock(used))
        if (late := lost_on_time(used, resigned is not None, rules)) is not None:
            return game._end("lost on time", late)
        return game.count_racks(racks) if resigned is None else game.resign(resigned)

    def _add(self, line: Line) -> None:
        before = self.game._with(turn=line.side)
        placement, problem = None, ""
        if line.kind == "play":
            try:
                placement = self._place(line)
            except RuleError as error:
                problem = str(error)
            if line.score is None and placement:
                line = replace(line, score=placement.score, scored=True)
            if line.score is None or line.score not in _POSSIBLE_SCORES:
                problem = problem or "Type the score, or lay the word to have it scored."
                line = replace(line, score=None)
            self.game, wrong = self._play(before, line, placement)
            problem = problem or wrong
        else:
            self.game = before.pass_turn()
            with suppress(RuleError):  # an exchange that should not have been allowed still was
                self.game = before.exchange(line.tiles if line.kind == "exchange" else 0)
        turns = self.game.turns[len(before.turns) :]
        self.kept.append(Kept(line, before.board, placement, turns, problem))

    def _place(self, line: Line) -> Placement | None:
        if not line.play:
            return None
        play = Play.read(line.play, self.game.rules.tiles)
        if self.gap is not None:
            raise NotAllowed(
                f"Turn {self.gap + 1} is not on the board, so this word cannot be scored."
            )
        return self.game.board.place(play, self.game.rules)[1]

    def _play(self, game: Game, line: Line, placement: Placement | None) -> tuple[Game, str]:
        """Make the line's play and any challenge. Return the game, and any problem with them."""
        if placement:
            game = game.play(placement.play, announced=line.score)
        else:
            game = game.bare_score(
                line.score or 0, [*map(game.rules.tiles.as_played, line.challenged)]
            )
            if line.challenge != "off" and self.gap is None:
                self.gap = len(self.kept)
        if not line.challenge:
            return game, ""
        try:
            game, problem = game.challenge(only=line.challenged or None), ""
        except RuleError as error:
            game, problem = game.challenge(), str(error)
        return game.verdict(line.challenge == "stands", "the word judge"), problem
