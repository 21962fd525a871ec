"""The end of a game: leftover tiles, overtime, and who has won."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from tilehall.rules.clock import overtime_penalty, until_loss_on_time
from tilehall.rules.errors import NotAllowed
from tilehall.rules.leftovers import settle
from tilehall.rules.options import Rules
from tilehall.rules.record import CLOSING, Kind, Record, Remark

Reason = Literal[
    "went out",
    "scoreless",
    "agreed",
    "no play left",
    "time called",
    "resigned",
    "forfeited",
    "lost on time",
]
LOSSES: tuple[Reason, ...] = ("resigned", "forfeited", "lost on time")  # whatever the scores
LOSS_ON_TIME = 100
TIE_BROKEN = Remark("note", "#tie-break by the scores before leftover tiles")


class Ending(NamedTuple):
    """How a game ended."""

    reason: Reason
    side: int | None  # who went out, or who lost
    before: tuple[int, ...]  # the scores when play stopped
    counted: bool = True  # not until unknown racks have been given

    @property
    def note(self) -> Remark:
        """The ending as a note. GCG has no line for it, but every reader keeps a note."""
        who = "" if self.side is None else f" player{self.side + 1}"
        return Remark("note", f"#ending {self.reason}{who}")

    def winner(self, scores: Sequence[int], rules: Rules) -> int | None:
        """Return the side that won, or None for a tie or while racks are uncounted."""
        standing = {
            side: (score, self.before[side] if rules.tie_break else 0)
            for side, score in enumerate(scores)
            if not (self.reason in LOSSES and side == self.side)
        }
        best = [side for side, each in standing.items() if each == max(standing.values())]
        return best[0] if len(best) == 1 and self.counted else None


def noted_in(record: Record) -> tuple[Reason, int | None] | None:
    """Return the reason and the side of the ending that Tilehall noted in a record, if any."""
    remarks = record.turns[-1].remarks if record.turns else record.remarks
    for reason in get_args(Reason):
        has_a_side = reason in (*LOSSES, "went out")
        sides = range(len(record.players)) if has_a_side else [None]
        for side in sides:
            if Ending(reason, side, ()).note in remarks:
                return reason, side
    return None


def starter_first(record: Record) -> Record:
    """Put a record's players in the order of play, as Quackle assumes them to be."""
    sides = len(record.players)
    starter = next((turn.side for turn in record.turns if turn.kind not in CLOSING), 0)
    if not starter:
        return record
    turns = [turn._replace(side=(turn.side - starter) % sides) for turn in record.turns]
    reason, side = noted_in(record) or (None, None)
    if reason and side is not None:
        old = Ending(reason, side, ()).note
        new = Ending(reason, (side - starter) % sides, ()).note
        remarks = tuple(new if remark == old else remark for remark in turns[-1].remarks)
        turns[-1] = turns[-1]._replace(remarks=remarks)
    players = record.players[starter:] + record.players[:starter]
    return record._replace(players=players, turns=tuple(turns))


class Adjustment(NamedTuple):
    """A change to one side's score after play has stopped."""

    kind: Kind
    side: int
    points: int
    tiles: str = ""


def for_racks(racks: Sequence[str], went_out: int | None, rules: Rules) -> Iterator[Adjustment]:
    """Yield the changes to the scores for the tiles left on the racks."""
    changes = settle([rules.tiles.value(rack) for rack in racks], went_out, rules.going_out)
    if went_out is not None and any(racks):
        yield Adjustment(
            Kind.WENT_OUT, went_out, changes[went_out], "".join(sorted("".join(racks)))
        )
    if went_out is None or rules.going_out == "transfer":
        for side, rack in enumerate(racks):
            if rack:
                yield Adjustment(Kind.LEFT_OVER, side, changes[side], "".join(sorted(rack)))


def lost_on_time(used: Sequence[float], resigned: bool, rules: Rules) -> int | None:
    """Return the side that lost on time at a real board, where clocks are read after the game.

    On screen the game ends at that moment, so nothing that could only come later is accepted.
    """
    late = [side for side, seconds in enumerate(used) if until_loss_on_time(seconds, rules) <= 0]
    if len(late) > 1:
        raise NotAllowed("Only one side can have lost on time: check the clock.", "over0")
    if late and resigned:
        raise NotAllowed(
            "By that overtime the game was lost on time, not resigned: "
            "check the clock, or say that nobody went out.",
            "ending",
        )
    return late[0] if late else None


def for_clocks(
    late: int | None, scores: Sequence[int], used: Sequence[float], rules: Rules
) -> Iterator[Adjustment]:
    """Return the changes to the scores for time. `late` is the side that lost on time, if any."""
    if late is None:
        return _for_overtime(used, rules)
    return _for_loss_on_time(late, scores, used, rules)


def _for_overtime(used: Sequence[float], rules: Rules) -> Iterator[Adjustment]:
    for side, seconds in enumerate(used):
        if points := overtime_penalty(seconds, rules):
            yield Adjustment(Kind.OVERTIME, side, -points)


def _for_loss_on_time(
    loser: int, scores: Sequence[int], used: Sequence[float], rules: Rules
) -> Iterator[Adjustment]:
    """Yield the changes for a loss on time.

    The loser loses 100 points in place of an overtime penalty. Then the margin is made up by
    raising the leader's score or lowering the loser's, as the rules say.
    """
    after = list(scores)
    others = [each for each in _for_overtime(used, rules) if each.side != loser]
    for each in (*others, Adjustment(Kind.OVERTIME, loser, -LOSS_ON_TIME)):
        after[each.side] += each.points
        yield each
    leader = max((side for side in range(len(after)) if side != loser), key=after.__getitem__)
    margin = after[leader] - after[loser]
    if rules.loss_on_time == "by one" and margin < 1:
        yield Adjustment(Kind.OVERTIME, leader, 1 - margin)
    elif rules.loss_on_time == "by a hundred" and margin < LOSS_ON_TIME:
        yield Adjustment(Kind.OVERTIME, loser, margin - LOSS_ON_TIME)
