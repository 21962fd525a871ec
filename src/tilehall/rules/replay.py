"""Replay a record and recompute every figure in it.

Racks in real records cannot be trusted, so an impossible one is only a warning.
"""

from collections import Counter
from typing import Literal, NamedTuple

from tilehall.rules.board import Board, Placement
from tilehall.rules.errors import RuleError
from tilehall.rules.leftovers import GoingOut, settle
from tilehall.rules.record import BadRecord, Kind, Record, Turn
from tilehall.rules.tiles import COUNTS, RACK_SIZE, as_drawn, value

Verdict = Literal["clean", "fragment", "misscored", "bad-total"]


class Checked(NamedTuple):
    turn: Turn
    score: int  # as computed
    placement: Placement | None


class Finding(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}"


class Replay:
    """What a record comes to. Raises `BadRecord` at a line that cannot have happened."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.board = Board()
        self.turns: list[Checked] = []
        self.scores = [0] * len(record.players)  # as computed
        self.totals = [0] * len(record.players)  # as recorded
        self.bad_totals: list[Finding] = []
        self.warnings: list[Finding] = []
        self._unseen = dict(COUNTS)
        self._last_play: tuple[Board, Checked] | None = None
        for turn in record.turns:
            try:
                self._replay(turn)
            except RuleError as error:
                raise BadRecord(str(error), turn.line) from error

    @property
    def wrong_scores(self) -> list[Checked]:
        return [each for each in self.turns if each.placement and each.score != each.turn.score]

    @property
    def ending(self) -> list[Checked]:
        """The lines that count leftover tiles."""
        return [each for each in self.turns if each.turn.kind in (Kind.WENT_OUT, Kind.LEFT_OVER)]

    @property
    def verdict(self) -> Verdict:
        if self.wrong_scores:
            return "misscored"
        if self.bad_totals:
            return "bad-total"
        return "clean" if self.ending else "fragment"

    def _replay(self, turn: Turn) -> None:
        self._check_rack(turn)
        placement = None
        due = turn.score  # what the line should say, going by the rest of the record
        if turn.play:
            before = self.board
            self.board, placement = before.place(turn.play)
            self._last_play = before, Checked(turn, placement.score, placement)
            self._check_held(turn, as_drawn(placement.tiles))
            self._take(turn, as_drawn(placement.tiles))
            score = placement.score
        elif turn.kind is Kind.WITHDRAWN:
            lifted = self._lift(turn)
            score, due = -lifted.score, -lifted.turn.score
        else:
            score = due = self._other_score(turn)

        if turn.score not in (due, score):
            self._bad_total(turn, f"{turn.score:+} should be {due:+}.")
        elif turn.total != (total := self.totals[turn.side] + turn.score):
            previous = self.totals[turn.side]
            self._bad_total(turn, f"{previous} {turn.score:+} makes {total}, not {turn.total}.")
        self.totals[turn.side] = turn.total
        self.scores[turn.side] += score
        self.turns.append(Checked(turn, score, placement))

    def _other_score(self, turn: Turn) -> int:
        tiles = turn.tiles if isinstance(turn.tiles, str) else ""
        match turn.kind:
            case Kind.PASS | Kind.EXCHANGE:
                self._check_held(turn, tiles)
                return 0
            case Kind.WENT_OUT:
                if Counter(tiles) != (unseen := self.board.unseen()):
                    left = "".join(sorted(unseen.elements())) or "none"
                    self._bad_total(turn, f"the tiles not on the board are {left}, not {tiles}.")
                return settle((0, value(tiles)), 0, self._going_out())[0]
            case Kind.LEFT_OVER:
                return -value(tiles)
            case _:  # the record alone knows its challenge rule and its clocks
                return turn.score

    def _going_out(self) -> GoingOut:
        """A record keeps its own way of ending."""
        deducts = any(turn.kind is Kind.LEFT_OVER for turn in self.record.turns)
        return "transfer" if deducts else "double"

    def _lift(self, turn: Turn) -> Checked:
        if not self._last_play or self._last_play[1].turn.side != turn.side:
            raise RuleError("This player has no play to take back.")
        (self.board, lifted), self._last_play = self._last_play, None
        self._unseen = dict.fromkeys(COUNTS, 0) | self.board.unseen()
        return lifted

    def _take(self, turn: Turn, tiles: str) -> None:
        for tile in tiles:
            self._unseen[tile] -= 1
            if self._unseen[tile] == -1:
                self._warn(turn, f"the board now holds more of {tile} than the set has.")

    def _check_rack(self, turn: Turn) -> None:
        rack = turn.rack
        if len(rack) > RACK_SIZE:
            self._warn(turn, f"the rack {rack} has more than {RACK_SIZE} tiles.")
        elif turn.kind is not Kind.WITHDRAWN:  # that rack's tiles are still on the board
            for tile in rack:
                if rack.count(tile) > self._unseen[tile]:
                    self._warn(turn, f"the rack {rack} holds more of {tile} than was left.")
                    break

    def _check_held(self, turn: Turn, tiles: str) -> None:
        for tile in tiles if turn.rack else "":
            if tiles.count(tile) > turn.rack.count(tile):
                self._warn(turn, f"the rack {turn.rack} does not hold {tiles}.")
                break

    def _warn(self, turn: Turn, text: str) -> None:
        self.warnings.append(Finding(turn.line, text))

    def _bad_total(self, turn: Turn, text: str) -> None:
        self.bad_totals.append(Finding(turn.line, text))
