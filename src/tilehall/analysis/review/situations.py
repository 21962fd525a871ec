"""What a record shows of each turn: the position, the rack if it can be told, and the move."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Self

from tilehall.analysis.sight import Move, Sight
from tilehall.errors import Refusal
from tilehall.rules.board import Board, Placement
from tilehall.rules.errors import BagTooLow, NotOnRack
from tilehall.rules.faces import bracket
from tilehall.rules.options import Rules
from tilehall.rules.play import Play
from tilehall.rules.record import Kind, Turn
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import BLANK, RACK_SIZE, TileSet, as_drawn
from tilehall.rules.turn_lines import describe_turn

_TURNS = (Kind.PLAY, Kind.PASS, Kind.EXCHANGE, Kind.LOST_TURN)
_ONLY_SCORE = (Kind.WITHDRAWN, Kind.CHALLENGE)  # lines that belong to the turn before them


class Situation(NamedTuple):
    """One turn. It names nobody, so a review that is kept holds nothing that may be erased."""

    step: int  # its place in the record
    side: int
    sides: int
    sight: Sight  # its rack is empty unless all of it is known
    bag: int
    held: int  # the size of the rack
    move: Move | None  # a pass if it came off; None if it is not known, or was no choice
    played: str
    words: tuple[str, ...] = ()  # that stood
    came_off: bool = False
    lead_after: int = 0
    misscored: int = 0  # the points too many in the record, which the players went by

    @property
    def drawn(self) -> int:
        return min(self.bag, len(self.move.tiles)) if self.move and self.move.play else 0

    def adds_up(self, tile_set: TileSet) -> bool:
        """Whether this is a game of two in which the opponent's tiles can be counted."""
        seen = Counter(as_drawn(self.sight.board.tiles) + self.sight.rack)
        goes_on = seen.total() < len(tile_set.full_bag)
        return self.sides == 2 and goes_on and seen <= Counter(tile_set.full_bag)

    def with_rack(self, typed: str, tile_set: TileSet) -> Self:
        """Suppose that the player held these tiles."""
        rack = tile_set.read_typed_rack(typed)
        if len(rack) != self.held:
            raise Refusal(f"The record does not show this rack: type its {self.held} tiles.")
        tile_set.check_supply(as_drawn(self.sight.board.tiles) + rack)
        return self._replace(sight=self.sight._replace(rack=rack))

    def instead(self, tried: Play | str, rules: Rules) -> Self:
        """Suppose another move: a play, or text such as `8D JUMPS`, `exchange QV` or `pass`."""
        move, placement = _read_move(tried, self.sight.board, rules)
        if not Counter(move.tiles) <= Counter(self.sight.rack):
            held, needed = bracket(self.sight.rack), bracket(move.tiles)
            raise NotOnRack(f"The rack {held} does not hold {needed}. A small letter is a blank.")
        if move.tiles and not move.play and self.bag < RACK_SIZE:
            raise BagTooLow(f"An exchange needs {RACK_SIZE} tiles in the bag.")
        words = placement.words if placement else ()
        return self._replace(move=move, words=words, came_off=False, misscored=0)


def situations(replay: Replay) -> tuple[Situation, ...]:
    """List each play, pass and exchange, with what was known when it was made."""
    tile_set, found = replay.rules.tiles, list(_as_recorded(replay))
    ending = [each for each in found if not each.bag and each.sides == 2]
    if ending and (racks := _last_racks(ending, replay)):
        for at, each in enumerate(ending, len(found) - len(ending)):
            rack = tile_set.in_order("".join(racks[each.side].elements()))
            if not each.sight.rack:
                found[at] = each._replace(sight=each.sight._replace(rack=rack))
            racks[each.side] -= _put_down(each)
    return tuple(found)


def _as_recorded(replay: Replay) -> Iterator[Situation]:
    tile_set, sides = replay.rules.tiles, len(replay.totals)
    held, scores = [RACK_SIZE] * sides, [0] * sides
    bag, board = max(0, len(tile_set.full_bag) - sum(held)), Board()
    hint, hint_for = Sight(board, ""), None

    for step, (turn, score, placement, after) in enumerate(replay.turns):
        if turn.kind is Kind.SCORE:  # from here on, the board is not the real one
            return
        side, following = turn.side, replay.turns[step + 1 : step + 2]
        lead = 2 * scores[side] - sum(scores)
        scores[side] += turn.score
        if turn.kind in _TURNS and all(held):
            came_off = any(each.turn.kind is Kind.WITHDRAWN for each in following)
            lost = not placement and _is_lost(turn)
            made = Move.of(placement.play, score) if placement else _exchange(turn)
            rack = _whole_rack(turn.rack, made, held[side], tile_set)
            sight = hint if hint_for == side else Sight(board, "")
            lines = [each.turn for each in following if each.turn.kind in _ONLY_SCORE]
            extra = sum(each.score if each.side == side else -each.score for each in lines)
            kind = Kind.LOST_TURN if lost else turn.kind
            situation = Situation(
                *(step, side, sides, sight._replace(board=board, rack=rack, lead=lead)),
                *(bag, held[side], None if lost else Move() if came_off else made),
                played=describe_turn(turn._replace(kind=kind), str(placement or "")),
                words=placement.words if placement and not came_off else (),
                came_off=came_off,
                lead_after=lead + turn.score + extra,
                misscored=turn.score - score if placement and not came_off else 0,
            )
            yield situation
            held[side] += situation.drawn - _put_down(situation).total()
            bag -= situation.drawn
            hint, hint_for = Sight(board, ""), 1 - side
            if made and made.play:
                hint = hint._replace(known=made.tiles) if came_off else hint._replace(last=made)
        board = after


def _is_lost(turn: Turn) -> bool:
    noted = any("#unsuccessful-challenge" in remark.text for remark in turn.remarks)
    return noted or turn.kind is Kind.LOST_TURN


def _exchange(turn: Turn) -> Move | None:
    """Return an exchange or a pass, unless only the number of tiles is known."""
    return Move(tiles=turn.tiles or "") if isinstance(turn.tiles, str) or not turn.tiles else None


def _whole_rack(shown: str, made: Move | None, held: int, tile_set: TileSet) -> str:
    spent = made.tiles if made else ""
    rack = shown or spent
    possible = Counter(spent) <= Counter(rack) and rack.count(BLANK) <= tile_set.counts[BLANK]
    return rack if possible and len(rack) == held else ""


def _put_down(situation: Situation) -> Counter[str]:
    move = situation.move
    return Counter(move.tiles if move and move.play else "")


def _last_racks(ending: list[Situation], replay: Replay) -> list[Counter[str]] | None:
    """Deduce both racks as they were when the bag ran out. Either one gives the other."""
    unseen = ending[0].sight.board.unseen(replay.rules.tiles)
    played, racks = [Counter[str](), Counter[str]()], [Counter[str](), Counter[str]()]
    for each in ending:
        racks[each.side] |= played[each.side] + (Counter(each.sight.rack) | _put_down(each))
        played[each.side] += _put_down(each)
    for turn, *_ in replay.ending:
        if turn.kind is Kind.LEFT_OVER:
            racks[turn.side] |= played[turn.side] + Counter(str(turn.tiles))
    first, sizes = ending[0], [unseen.total() - ending[0].held] * 2
    sizes[first.side] = first.held
    for side in range(2):
        if racks[side].total() == sizes[side] and racks[0] + racks[1] <= unseen:
            racks[1 - side] = unseen - racks[side]
            return racks if max(sizes) <= RACK_SIZE else None
    return None


def _read_move(tried: Play | str, board: Board, rules: Rules) -> tuple[Move, Placement | None]:
    if isinstance(tried, str):
        match tried.split(maxsplit=1):
            case [word] if word.lower() == "pass":
                return Move(), None
            case [word, tiles] if word.lower() == "exchange":
                return Move(tiles=rules.tiles.read_typed_rack(tiles)), None
        # Nobody means a word of nothing but blanks.
        word = tried.strip().rpartition(" ")[2]
        tried = Play.read(tried.upper() if word.islower() else tried, rules.tiles)
    placement = board.place(tried, rules)[1]
    return Move.of(placement.play, placement.score), placement
