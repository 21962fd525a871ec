"""What a player can know at their turn, which is all that an analysis is told."""

from typing import NamedTuple, Self

from tilehall.errors import Refusal
from tilehall.notation.cgp import Position
from tilehall.rules.board import EMPTY, Board
from tilehall.rules.game import Game
from tilehall.rules.options import Rules
from tilehall.rules.play import THROUGH, Play
from tilehall.rules.record import Kind
from tilehall.rules.tiles import RACK_SIZE, as_drawn
from tilehall.rules.turn_lines import new_squares


class Move(NamedTuple):
    """A play, with dots for the tiles that were there. With none, an exchange or a pass."""

    play: Play | None = None
    tiles: str = ""  # from the rack
    score: int = 0

    @classmethod
    def of(cls, play: Play, score: int) -> Self:
        return cls(play, as_drawn(play.word.replace(THROUGH, "")), score)


class Sight(NamedTuple):
    """A position in a game of two, from the side to move."""

    board: Board
    rack: str
    lead: int = 0
    known: str = ""  # of the opponent's tiles, as after a play is challenged off
    last: Move | None = None  # the opponent's play, if their last turn was one that stood
    set_aside: str = ""  # tiles that are out of play, as in a puzzle
    pass_ends: bool = False  # whether one more turn with no score would end the game

    @classmethod
    def of(cls, game: Game) -> Self:
        assert game.bag
        side = game.turn
        sight = cls(game.board, game.held[side], game.scores[side] - game.scores[1 - side])
        in_play = as_drawn(game.board.tiles) + "".join(game.held) + game.bag.tiles
        sight = sight._replace(set_aside="".join(game.rules.tiles.without(in_play).elements()))
        sight = sight._replace(pass_ends=_is_last_chance(game.scoreless, game.rules))
        theirs = [turn for turn in game.turns[-3:] if turn.side != side]
        match [(turn.kind, turn.play, turn.score) for turn in theirs]:
            case [*_, (Kind.PLAY, Play() as play, score), (Kind.WITHDRAWN, _, _)]:
                return sight._replace(known=Move.of(play, score).tiles)
            case [*_, (Kind.PLAY, Play() as play, score)] if game.turns[-1].side != side:
                return sight._replace(last=Move.of(play, score))
        return sight

    @classmethod
    def of_position(cls, position: Position) -> Self:
        """Take a position from CGP. A short rack for the mover means that the bag is empty."""
        (board, rack, tile_set, _), (known, lead) = position, position.opponent()
        tile_set.check_supply(seen := as_drawn(board.tiles) + rack + known)
        unseen = "".join(tile_set.without(seen).elements())
        if not known + unseen:
            raise Refusal("The opponent has no tiles, so the game is over.")
        if len(rack) < RACK_SIZE and not known and len(unseen) > RACK_SIZE:
            raise Refusal(f"The bag has tiles, so the rack needs all {RACK_SIZE}.")
        set_aside = unseen if len(rack) < RACK_SIZE and known else ""
        pass_ends = _is_last_chance(position.scoreless(), Rules.preset("club"))
        return cls(board, rack, lead, known, None, set_aside, pass_ends)

    @property
    def board_before(self) -> Board:
        """The board without the opponent's last play."""
        squares = list(self.board.squares)
        for at in new_squares(self.last.play if self.last else None):
            squares[at] = EMPTY
        return Board("".join(squares))


def _is_last_chance(scoreless: int, rules: Rules) -> bool:
    return rules.scoreless_turns is not None and scoreless + 1 >= 2 * rules.scoreless_turns
