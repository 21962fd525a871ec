"""Everything that a game is at one moment, and the bookkeeping that moves share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Literal, Self

from tilehall.rules import endings
from tilehall.rules.bag import Bag, FirstDraw
from tilehall.rules.board import Board, Placement
from tilehall.rules.challenge import Verdict, Window
from tilehall.rules.clock import Clock, until_loss_on_time
from tilehall.rules.endings import Adjustment, Ending, Reason
from tilehall.rules.errors import NotAllowed
from tilehall.rules.options import Rules
from tilehall.rules.record import Kind, Player, Record, Remark, Turn
from tilehall.rules.tiles import RACK_SIZE

GRACE = 60  # seconds to finish the turn when time is called, or to challenge the last play

Deadline = tuple[float, Literal["window", "clock", "limit"]]


@dataclass(frozen=True, repr=False)
class Position:
    names: tuple[str, ...]
    rules: Rules
    bag: Bag | None  # None at a real board, where the racks are unknown
    turn: int
    scores: tuple[int, ...]
    clock: Clock
    first_draw: FirstDraw = ()
    board: Board = Board()  # noqa: RUF009 - frozen
    turns: tuple[Turn, ...] = ()
    scoreless: int = 0
    window: Window | None = None
    last_verdict: Verdict | None = None  # until the next move
    skipping: frozenset[int] = frozenset()  # challenged wrongly, out of turn
    agreed: frozenset[int] = frozenset()  # that no play is left
    ending: Ending | None = None

    @property
    def racks(self) -> tuple[str, ...]:
        """Each side's rack as people write it, such as [CH]ORO. It is empty where it is unknown."""
        return tuple(map(self.rules.tiles.write_rack, self.held))

    @property
    def held(self) -> tuple[str, ...]:
        """Each side's rack, with one symbol for each tile."""
        return self.bag.racks if self.bag else ("",) * len(self.names)

    @property
    def bag_size(self) -> int:
        if self.bag:
            return len(self.bag.tiles)
        unseen = len(self.rules.tiles.full_bag) - len(self.board.tiles)
        return max(0, unseen - RACK_SIZE * len(self.names))

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def winner(self) -> int | None:
        return self.ending.winner(self.scores, self.rules) if self.ending else None

    @property
    def tie_broken(self) -> bool:
        """Whether the final scores were level, and those before leftover tiles decided it."""
        if not self.ending or self.winner is None or self.ending.reason in endings.LOSSES:
            return False
        return self.scores.count(self.scores[self.winner]) > 1

    @property
    def challenged(self) -> tuple[str, ...]:
        """The words that are waiting for a verdict."""
        return self.window.challenged if self.window else ()

    @property
    def on_the_clock(self) -> int | None:
        """The side whose clock is running, if any is."""
        window = self.window
        stopped = window and (window.challenged or (window.last and not window.held))
        return None if stopped or self.over else self.turn

    @property
    def time_is_up(self) -> bool:
        return self.rules.time_limit is not None and self.clock.played >= self.rules.time_limit

    @property
    def may_be_stuck(self) -> bool:
        """Whether the game would end, if somebody found that no side can play."""
        closing = self.over or (self.window and self.window.last)
        return self.rules.end_by_agreement and not self.bag_size and not closing

    @property
    def deadline(self) -> Deadline | None:
        """When something will next happen if nobody moves."""
        if self.over or self.challenged:
            return None
        rules, clock, window = self.rules, self.clock, self.window
        due: list[Deadline] = []
        if window and window.closes is not None:
            due.append((window.closes, "window"))
        if rules.clock is not None and self.on_the_clock is not None:
            due.append((clock.now + until_loss_on_time(clock.used[self.turn], rules), "clock"))
        if rules.time_limit is not None and not (window and window.last):
            due.append((clock.now + rules.time_limit + GRACE - clock.played, "limit"))
        return min(due, default=None)

    def visible_rack(self, side: int) -> str:
        """Return what a side may see of its rack. New tiles stay hidden during a timed window."""
        rack, window = self.held[side], self.window
        if window and window.side == side and self.rules.window is not None:
            return rack[: len(rack) - len(window.drawn)]
        return rack

    def renamed(self, names: Sequence[str]) -> Self:
        return self._with(names=tuple(names))

    def record(self) -> Record:
        """Return the game as a record. The starter comes first, so its sides may be renumbered."""
        notes = [endings.TIE_BROKEN] if self.tie_broken else []
        if self.ending:
            notes.append(self.ending.note)
        players = tuple(Player("", name) for name in self.names)
        record = Record(players, (), tuple(notes))
        if self.turns:
            *turns, last = self.turns
            last = last._replace(remarks=tuple(dict.fromkeys([*last.remarks, *notes])))
            record = endings.starter_first(Record(players, (*turns, last)))
        nicknamed = (
            Player(f"p{number}", each.name) for number, each in enumerate(record.players, 1)
        )
        return record._replace(players=tuple(nicknamed), tile_set=self.rules.tiles)

    def wait(self, at: float | None) -> Self:
        """Let time pass. Whatever falls due happens when it was due, however late it is noticed."""
        if at is None or self.over:
            return self
        if not self.clock.now <= at < inf:
            raise NotAllowed(f"Time only runs forward, and it is {self.clock.now:g} s already.")
        game = self
        while (due := game.deadline) and due[0] <= at:
            when, what = due
            game = game._run(max(when, game.clock.now))
            if what == "window":
                game = game._close_window()
            elif what == "clock":
                game = game._end("lost on time", game.turn)
            else:
                game = game._end("time called")
        return game if game.over else game._run(at)

    def _with(self, **changes: Any) -> Self:
        # `dataclasses.replace`, but several times quicker, which shows when replaying records.
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy

    def _run(self, until: float) -> Self:
        return self._with(clock=self.clock.run(until, self.on_the_clock, bool(self.challenged)))

    def _write(
        self,
        kind: Kind,
        side: int,
        score: int = 0,
        placement: Placement | None = None,
        tiles: str | int = "",
        remarks: tuple[Remark, ...] = (),
    ) -> Self:
        """Add a line to the scoresheet. Every change to a score is made here."""
        scores = list(self.scores)
        scores[side] += score
        rack = self.rules.tiles.in_order(self.held[side]) if self.bag else ""
        if kind is Kind.LEFT_OVER:
            rack = str(tiles)
        play, shown = (placement.play, str(placement)) if placement else (None, "")
        line = Turn(kind, side, rack, score, scores[side], play, tiles, remarks, shown=shown)
        return self._with(scores=tuple(scores), turns=(*self.turns, line))

    def _next_side(self) -> Self:
        turn, skipping = (self.turn + 1) % len(self.names), self.skipping
        while turn in skipping:
            turn, skipping = (turn + 1) % len(self.names), skipping - {turn}
        return self._with(turn=turn, skipping=skipping)

    def _count_scoreless(self, count: int, last_turn: bool) -> Self:
        """Set the run of scoreless turns, and end the game if it is too long or time is up."""
        game, each = self._with(scoreless=count, window=None), self.rules.scoreless_turns
        if each is not None and count >= each * len(self.names):
            return game._end("scoreless")
        return game._end("time called") if last_turn else game

    def _close_window(self) -> Self:
        """Let the latest play stand, and end the game if that was the last play."""
        window = self.window
        if window and window.went_out:
            return self._end("went out", window.side)
        if window and window.stuck:
            return self._end("no play left")
        return self._end("time called") if window and window.last else self._with(window=None)

    def _end(
        self, reason: Reason, side: int | None = None, racks: Sequence[str] | None = None
    ) -> Self:
        """End the game, and count the leftover tiles and the clocks where they apply."""
        game = self._with(window=None, ending=Ending(reason, side, self.scores))
        if reason == "forfeited":
            return game
        if reason not in endings.LOSSES:
            if racks is None and not self.bag:
                return game._with(ending=Ending(reason, side, self.scores, counted=False))
            game = game._adjust(endings.for_racks(racks or self.held, side, self.rules))
        late = side if reason == "lost on time" else None
        return game._adjust(endings.for_clocks(late, self.scores, self.clock.used, self.rules))

    def _adjust(self, adjustments: Iterable[Adjustment]) -> Self:
        game = self
        for kind, side, points, tiles in adjustments:
            game = game._write(kind, side, points, tiles=tiles)
        return game
