"""The one analysis of a position, behind the review, the expert computer and `solve`."""

import time
from collections.abc import Iterable
from typing import Literal, NamedTuple

import numpy as np

from tilehall.analysis.sight import Move, Sight
from tilehall.engine.endgame import Endgame, PreEndgame
from tilehall.engine.options import Found, Option, pack
from tilehall.engine.search import Engine
from tilehall.engine.simulation import Simulation
from tilehall.engine.thinking import Estimate, GoOn, LastPlay, Question, Thinker
from tilehall.errors import Refusal
from tilehall.rules.board import Board
from tilehall.rules.game import Game
from tilehall.rules.options import Rules
from tilehall.rules.turn_lines import Json

Method = Literal["simulation", "pre-endgame", "endgame"]

_MOVES_SHOWN = 5
_PRE_ENDGAME = 2  # tiles in the bag


class Step(NamedTuple):
    """One move of a line, and the board that it is made on."""

    board: Board
    option: Option

    def __str__(self) -> str:
        play = self.option.play
        return str(self.board.spelled(play) if play else self.option)


class Rated(NamedTuple):
    """A move, and what it leads to."""

    line: list[Step]  # the move, and in an ending the best moves after it
    win: float
    spread: float  # gained on the opponent from here
    exact: bool

    @property
    def option(self) -> Option:
        return self.line[0].option

    def as_json(self) -> Json:
        return {
            "play": str(self.line[0]),
            "score": self.option.score,
            "spread": round(self.spread) if self.spread % 1 == 0 else round(self.spread, 1),
            "exact": self.exact,
            "line": [str(step) for step in self.line],
            "win": round(self.win, 4),
        }

    def __str__(self) -> str:
        first, *rest = (f"{step} for {step.option.score}" for step in self.line)
        sure = "exact" if self.exact else "estimated"
        then = f" Then {', '.join(rest)}." if rest else ""
        return f"{first}: spread {self.spread:+.0f}, {self.win:.1%} to win ({sure}).{then}"


class Analysis:
    """It has a quick answer as soon as it is made, and a better one each time that it thinks.

    `megabytes` is the memory for positions that an ending has already met.
    """

    def __init__(
        self,
        engine: Engine,
        sight: Sight,
        asked: Iterable[Move] = (),
        seed: int = 0,
        megabytes: int = 16,
    ) -> None:
        self._engine, self.sight = engine, sight
        self._rules = Rules.preset("club", tile_set=engine.words.tiles)
        encode = engine.alphabet.encode
        board, rack, lead, known, last, set_aside, pass_ends = sight
        unseen = engine.unseen_by(board, rack + known + set_aside)
        self.bag = _bag(engine, sight)
        if not self.bag:
            known, unseen = known + unseen, ""
        self._racks = encode(rack), encode(known)

        in_order = engine.alphabet.decode(self._racks[0])
        # A record may show an exchange that the bag could not have met.
        asked = [move if move.play or len(move.tiles) <= self.bag else Move() for move in asked]
        moves = [(pack(engine.alphabet, in_order, *move[:2]), move.score) for move in asked]
        self._asked = Found(*np.array(moves, np.int64).reshape(-1, 2).T.copy())
        hint = last and LastPlay(engine.grid(sight.board_before), encode(last.tiles), last.score)
        question = Question(
            engine.grid(board), *self._racks, encode(unseen), lead, self._asked, hint, pass_ends
        )
        self.method: Method
        self.thinker: Thinker
        if self.bag > _PRE_ENDGAME or self._asked.used[~self._asked.are_plays].any():
            self.method, self.thinker = "simulation", Simulation(engine, question, seed)
        elif self.bag:
            self.method, self.thinker = "pre-endgame", PreEndgame(engine, question, megabytes)
        else:
            self.method, self.thinker = "endgame", Endgame(engine, question, megabytes)

    @property
    def done(self) -> bool:
        """Whether more thought would change nothing."""
        return self.thinker.done

    def think(self, go_on: GoOn, workers: int = 1) -> None:
        self.thinker.think(go_on, workers)

    def think_until_proved(self, go_on: GoOn, workers: int = 1) -> None:
        """Think, but in an ending spend nothing on other moves once the best is proved."""
        ending, estimates = self.method == "endgame", self.thinker.estimates
        self.think(lambda: go_on() and not (ending and estimates()[0].exact), workers)

    def best(self, most: int = 1) -> list[Rated]:
        return [self._rated(each) for each in self.thinker.estimates()[:most]]

    def asked(self) -> list[Rated]:
        """Return what the moves that were asked about lead to, in their order."""
        by_move = {each.line[0][0]: each for each in self.thinker.estimates()}
        return [self._rated(by_move[move]) for move in self._asked.plays.tolist()]

    def _rated(self, estimate: Estimate) -> Rated:
        engine, board, (mine, theirs), line = self._engine, self.sight.board, self._racks, []
        for move in estimate.line:
            found = Found(*np.array(move)[:, None])
            option = engine.options(board, mine, found, engine.leaves(mine))[0]
            line.append(Step(board, option))
            if option.play:
                board = board.place(option.play, self._rules)[0]
            mine, theirs = theirs, engine.alphabet.encode(option.leave)
        return Rated(line, estimate.win, estimate.spread, estimate.exact)


def analyse(game: Game, engine: Engine, seconds: float = 1, workers: int = 1) -> list[Rated]:
    """Return the best moves for the side to move, by what that side can see."""
    if game.over or game.bag is None or len(game.names) != 2:
        raise Refusal(
            "Only a game of two that is under way, with its racks known, can be analysed."
        )
    if game.rules.tiles != engine.words.tiles:
        raise Refusal(f"The engine's word list is not for the {game.rules.tiles.title} tiles.")
    if workers < 1:
        raise Refusal("An analysis needs at least one worker.")
    analysis = Analysis(engine, Sight.of(game))
    analysis.think(for_seconds(seconds), workers)
    return analysis.best(_MOVES_SHOWN)


def rehearse(engine: Engine, sights: Iterable[Sight]) -> None:
    """Compile whatever these positions need, so that it takes none of the time for thinking."""
    kinds = {(min(_bag(engine, sight), _PRE_ENDGAME + 1)): sight for sight in sights}
    for sight in kinds.values():
        Analysis(engine, sight, megabytes=1).think(for_steps(2))


def _bag(engine: Engine, sight: Sight) -> int:
    return engine.bag_for(sight.board, sight.rack + sight.set_aside)


def for_seconds(seconds: float) -> GoOn:
    """Return a `go_on` that allows this long from now."""
    until = time.monotonic() + seconds
    return lambda: time.monotonic() < until


def for_steps(steps: int) -> GoOn:
    """Return a `go_on` that allows the same thought on any machine."""
    left = iter(range(steps, 0, -1))
    return lambda: bool(next(left, 0))
