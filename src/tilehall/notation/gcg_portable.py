"""Arranges a record's lines so that Quackle and Macondo both read them to the true spread.

Between them, the two need a rack on every turn, turns that alternate from the first player, fewer
than six scoreless turns in a row, and one going-out line as the whole ending. Quackle ignores a
time penalty and takes a rack penalty for a play; Macondo refuses a pass that scores. A line that
either would misread is kept in a note, and a stand-in line makes up for it.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from tilehall.rules.board import Board
from tilehall.rules.endings import noted_in
from tilehall.rules.errors import RuleError
from tilehall.rules.options import Rules
from tilehall.rules.play import THROUGH
from tilehall.rules.record import CLOSING, Kind, Record, Turn
from tilehall.rules.tiles import BLANK, as_drawn

_VERDICTS = (Kind.WITHDRAWN, Kind.CHALLENGE)
# Quackle ends a game at the sixth, and a stand-in pass may have to follow these.
_MOST_SCORELESS = 4


class Line(NamedTuple):
    turn: Turn
    form: Literal["plain", "in a note", "stand-in"] = "plain"
    made_up_rack: bool = False


def portable_lines(record: Record) -> list[Line]:
    """Arrange a record's lines for other programs.

    Only a game for two has a spread, so any other is given racks and nothing more.
    """
    lines = _Lines(len(record.players), Rules("recorded", tile_set=record.tile_set))
    for turn, *verdicts in _with_verdicts(record.turns):
        if len(record.players) == 2:
            lines.add(turn, verdicts, last=turn is record.turns[-1])
        else:
            lines.show(turn, verdicts)
    if len(record.players) == 2 and record.turns:
        lines.settle(record)
    return lines.lines


def _with_verdicts(turns: tuple[Turn, ...]) -> list[list[Turn]]:
    """Group each line with those after it that say what a challenge did to it."""
    groups: list[list[Turn]] = []
    for turn in turns:
        if turn.kind in _VERDICTS and groups and groups[-1][0].side == turn.side:
            groups[-1].append(turn)
        else:
            groups.append([turn])
    return groups


class _Lines:
    """The lines so far, and the game as another program sees it."""

    def __init__(self, sides: int, rules: Rules) -> None:
        self._rules = rules
        self.lines: list[Line] = []
        self._board = Board()
        self._board_is_whole = True  # until a play is kept only as its score
        self._on_turn = 0
        self._scoreless = 0
        self._totals = [0] * sides
        self._owed = [0] * sides  # points that are only in notes

    def add(self, turn: Turn, verdicts: list[Turn], last: bool) -> None:
        """Add a turn of a game for two: as it is, or in a note if it would be misread."""
        came_off = any(each.kind is Kind.WITHDRAWN for each in verdicts)
        scoreless = came_off or not turn.play
        passes = 0 if turn.side == self._on_turn else 1  # that must stand in before it
        if turn.kind is Kind.SCORE and not came_off:
            self._board_is_whole = False
        if turn.kind is Kind.WENT_OUT and last and self._all_is_shown():
            self.lines.append(Line(turn))
        elif (
            not self._board_is_whole
            or turn.kind in (Kind.SCORE, Kind.CHALLENGE, *CLOSING)
            or (scoreless and self._scoreless + passes >= _MOST_SCORELESS)
        ):
            self._note([turn, *verdicts])
        else:
            if passes and turn.kind is not Kind.WITHDRAWN:
                self._stand_in_pass()
            if verdicts and not came_off and self._misscored(turn):
                self._merge_bonus(turn, verdicts)
            else:
                self.show(turn, verdicts)
            self._on_turn = 1 - turn.side
            self._scoreless = self._scoreless + 1 if scoreless or not turn.score else 0

    def show(self, turn: Turn, verdicts: list[Turn]) -> None:
        """Add a turn and its verdicts as ordinary lines."""
        self.lines.append(line := self._with_rack(turn))
        for each in verdicts:
            rack = line.turn.rack if each.kind is Kind.WITHDRAWN else "UNKNOWN"
            self.lines.append(Line(each._replace(rack=each.rack or rack)))
        self._totals[turn.side] = self.lines[-1].turn.total
        if not any(each.kind is Kind.WITHDRAWN for each in verdicts):
            self._lay(turn)

    def settle(self, record: Record) -> None:
        """End with a going-out line that is worth the difference in all the points owed."""
        closing = [line for line in self.lines if line.turn.kind in CLOSING]
        if any(line.form == "plain" for line in closing):
            return
        if not (closing or noted_in(record) or any(self._owed)):
            return
        if all(line.form == "in a note" for line in self.lines):
            self._stand_in_pass()  # Macondo cannot end a game that has had no turn
        side = self._owed.index(max(self._owed))
        points = self._owed[side] - self._owed[1 - side]
        theirs = ((Kind.WENT_OUT, side), (Kind.LEFT_OVER, 1 - side))
        racks = (turn.tiles for turn, *_ in closing if (turn.kind, turn.side) in theirs)
        total = self._totals[side] + points
        turn = Turn(Kind.WENT_OUT, side, "", points, total, tiles=next(racks, BLANK))
        self.lines.append(Line(turn, "stand-in"))

    def _all_is_shown(self) -> bool:
        noted = (line.turn for line in self.lines if line.form == "in a note")
        return not any(self._owed) and not any(turn.kind in CLOSING for turn in noted)

    def _note(self, turns: list[Turn]) -> None:
        for turn in turns:
            self.lines.append(Line(turn, "in a note"))
            self._owed[turn.side] += turn.score

    def _stand_in_pass(self) -> None:
        turn = Turn(Kind.PASS, self._on_turn, "", 0, self._totals[self._on_turn])
        self.lines.append(Line(self._with_rack(turn).turn, "stand-in"))
        self._scoreless += 1

    def _merge_bonus(self, turn: Turn, bonuses: list[Turn]) -> None:
        """Add a stand-in whose score includes the play's challenge bonuses.

        Quackle keeps a wrongly announced score or a challenge bonus, but not both.
        """
        self._note([turn, *bonuses])
        score = turn.score + sum(each.score for each in bonuses)
        merged = turn._replace(score=score, total=bonuses[-1].total, remarks=())
        self.lines.append(Line(self._with_rack(merged).turn, "stand-in"))
        self._owed[turn.side] -= score
        self._totals[turn.side] = merged.total
        self._lay(turn)

    def _misscored(self, turn: Turn) -> bool:
        with suppress(RuleError):  # a record is written back as it was read, right or wrong
            if turn.play:
                return self._board.preview(turn.play, self._rules).score != turn.score
        return False

    def _lay(self, turn: Turn) -> None:
        if turn.play:
            with suppress(RuleError):
                self._board, _ = self._board.place(turn.play, self._rules)

    def _with_rack(self, turn: Turn) -> Line:
        """Give a turn with no rack the tiles that it used, or else any not on the board."""
        if turn.rack or turn.kind is Kind.WENT_OUT:
            return Line(turn)
        used = as_drawn(turn.play.word.replace(THROUGH, "")) if turn.play else turn.tiles
        if used and isinstance(used, str):
            return Line(turn._replace(rack=self._rules.tiles.in_order(used)))
        unseen = "".join(self._board.unseen(self._rules.tiles).elements()) or BLANK
        return Line(turn._replace(rack=unseen[: int(used or 1)]), made_up_rack=True)
