"""Put a record through the referee, and recompute every figure in it.

Real records skip turns and show racks that cannot be true, so those are only warnings.
"""

from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple

from tilehall.rules.board import Board, Placement
from tilehall.rules.endings import TIE_BROKEN, Ending, noted_in
from tilehall.rules.errors import BagTooLow, ImpossibleRack, NotOnRack, RuleError
from tilehall.rules.faces import bracket, spell
from tilehall.rules.game import Game
from tilehall.rules.leftovers import GoingOut
from tilehall.rules.options import Rules
from tilehall.rules.record import BadRecord, Kind, Record, Turn
from tilehall.rules.tiles import BLANK, RACK_SIZE, as_drawn

Soundness = Literal["clean", "fragment", "misscored", "bad-total"]

_ENDINGS = (Kind.WENT_OUT, Kind.LEFT_OVER)


class Checked(NamedTuple):
    """A line of the record, with what the referee made of it."""

    turn: Turn
    score: int  # as computed
    placement: Placement | None
    board: Board  # afterwards


class Finding(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}"


class Replay:
    """A record, replayed by the referee. It raises `BadRecord` at an impossible line."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.turns: list[Checked] = []
        self.totals = [0] * len(record.players)  # as recorded
        self.bad_totals: list[Finding] = []
        self.warnings: list[Finding] = []
        self.tiles_note = ""  # how its tile set was chosen, if it named none
        self.noted = noted_in(record)  # how it ended
        self._ending = [turn for turn in record.turns if turn.kind in _ENDINGS]
        # A record keeps its own way of going out.
        deducts = any(turn.kind is Kind.LEFT_OVER for turn in self._ending)
        names = [player.name for player in record.players]
        way: GoingOut = "transfer" if deducts else "double"
        self.rules = Rules(
            "recorded", most_sides=4, scoreless_turns=None, going_out=way, tile_set=record.tile_set
        )
        self._game = Game.on_real_board(names, self.rules)
        self._unseen = dict(self.rules.tiles.counts)
        self._played: tuple[Game, Turn] | None = None
        for turn in record.turns:
            try:
                self._replay(turn)
            except RuleError as error:
                raise BadRecord(str(error), turn.line) from error

    @property
    def scores(self) -> tuple[int, ...]:
        """The final scores as the referee computes them, whatever the record says."""
        return self._finished().scores

    @property
    def game(self) -> Game:
        """The game with its computed scores, and the record's racks and notes."""
        totals, turns = [0] * len(self.totals), []
        for turn, score, placement, _ in self.turns:
            totals[turn.side] += score
            play = placement.play if placement else None
            turns.append(turn._replace(score=score, total=totals[turn.side], play=play))
        game = self._finished()._with(turns=tuple(turns))
        if self.noted:
            before = game.ending.before if game.ending else game.scores
            rules = replace(game.rules, tie_break=any(TIE_BROKEN in t.remarks for t in turns[-1:]))
            game = game._with(window=None, ending=Ending(*self.noted, before), rules=rules)
        return game

    @property
    def wrong_scores(self) -> list[Checked]:
        return [each for each in self.turns if each.placement and each.score != each.turn.score]

    @property
    def ending(self) -> list[Checked]:
        """The lines that count leftover tiles."""
        return [each for each in self.turns if each.turn.kind in _ENDINGS]

    @property
    def verdict(self) -> Soundness:
        if self.wrong_scores:
            return "misscored"
        if self.bad_totals:
            return "bad-total"
        return "clean" if self._ending or self.noted else "fragment"

    def _replay(self, turn: Turn) -> None:
        self._check_rack(turn)
        before, placement = self._game.scores[turn.side], None
        due = None  # what the line should say, if it may differ from what the referee makes it
        if turn.kind in _ENDINGS:
            score = self._count(turn)
        else:
            if turn.play:
                placement, due = self._play(turn), turn.score
            elif turn.kind is Kind.SCORE:
                self._game = self._on_turn(turn).bare_score(turn.score)
                self._played = self._game, turn
            elif turn.kind is Kind.WITHDRAWN:
                due = -self._take_back(turn).score
            elif turn.kind in (Kind.CHALLENGE, Kind.OVERTIME):
                # The record alone knows its challenge rule and its clocks.
                self._game = self._game._write(turn.kind, turn.side, turn.score)
            else:
                self._exchange(turn)
            score = self._game.scores[turn.side] - before

        previous = self.totals[turn.side]
        if turn.score not in (due, score):
            self._bad_total(turn, f"{turn.score:+} should be {score:+}.")
        elif turn.total != (total := previous + turn.score):
            self._bad_total(turn, f"{previous} {turn.score:+} makes {total}, not {turn.total}.")
        self.totals[turn.side] = turn.total
        self.turns.append(Checked(turn, score, placement, self._game.board))

    def _on_turn(self, turn: Turn) -> Game:
        """Return the game with this line's side to move, and warn if it was not their turn."""
        if self._game.turn == turn.side:
            return self._game
        if self.turns and len(self.totals) == 2:
            self._warn(turn, "this player has two turns in a row.")
        return self._game._with(turn=turn.side)

    def _play(self, turn: Turn) -> Placement:
        assert turn.play
        self._game = self._on_turn(turn).play(turn.play)
        assert self._game.window
        self._played, placement = (self._game, turn), self._game.window.placement
        tiles = as_drawn(placement.tiles)
        self._check_held(turn, tiles)
        if tiles.count(BLANK) > self.rules.tiles.counts[BLANK]:
            self._warn(turn, "small letters are blanks, and ordinary tiles are capitals.")
        for tile in tiles:
            self._unseen[tile] -= 1
            if self._unseen[tile] == -1:
                self._warn(turn, f"the board now holds more of {spell(tile)} than the set has.")
        return placement

    def _take_back(self, turn: Turn) -> Turn:
        if not self._played or self._played[1].side != turn.side:
            raise RuleError("This player has no play to take back.")
        (then, play), self._played = self._played, None
        game = self._game._with(window=then.window)
        self._game = game.challenge(by=then.turn).verdict(good=False)
        tile_set = self.rules.tiles
        self._unseen = dict.fromkeys(tile_set.counts, 0) | self._game.board.unseen(tile_set)
        return play

    def _exchange(self, turn: Turn) -> None:
        """Replay an exchange, or a pass, which is an exchange of no tiles."""
        game = self._on_turn(turn)
        if isinstance(turn.tiles, str):
            self._check_held(turn, turn.tiles)
        try:
            self._game = game.exchange(turn.tiles)
        except (BagTooLow, ImpossibleRack, NotOnRack):
            self._warn(turn, "that many tiles could not have been exchanged.")
            self._game = game.pass_turn()

    def _count(self, turn: Turn) -> int:
        """Return the true score of a line of the ending, given the tiles that all of them list."""
        if turn.kind is Kind.WENT_OUT:
            self._check_leftovers(turn)
        if any(each.turn.side == turn.side for each in self.ending):
            raise RuleError("This player's leftover tiles have been counted already.")
        return self._finished().scores[turn.side] - self._game.scores[turn.side]

    def _finished(self) -> Game:
        """Return the game with the record's leftover tiles counted, if it lists any."""
        racks, out = [""] * len(self.totals), None
        for turn in self._ending:
            if turn.kind is Kind.LEFT_OVER:
                racks[turn.side] = str(turn.tiles)
            else:
                out = turn
        if not out:
            return self._game._end("scoreless", None, racks) if self._ending else self._game
        if not any(racks):
            racks[out.side - 1] = str(out.tiles)
        return self._game._end("went out", out.side, racks)

    def _check_rack(self, turn: Turn) -> None:
        rack = turn.rack
        if len(rack) > RACK_SIZE:
            self._warn(turn, f"the rack {bracket(rack)} has more than {RACK_SIZE} tiles.")
        elif turn.kind is not Kind.WITHDRAWN:  # that rack's tiles are still on the board
            for tile in rack:
                if rack.count(tile) > self._unseen[tile]:
                    self._warn(
                        turn, f"the rack {bracket(rack)} holds more of {spell(tile)} than was left."
                    )
                    break

    def _check_leftovers(self, turn: Turn) -> None:
        if any(each.kind is Kind.SCORE for each in self.record.turns):
            return  # the tiles of a bare score are not on the board
        unseen = self._game.board.unseen(self.rules.tiles)
        if Counter(str(turn.tiles)) != unseen:
            left = bracket(self.rules.tiles.in_order("".join(unseen.elements()))) or "none"
            listed = bracket(str(turn.tiles))
            self._bad_total(turn, f"the tiles not on the board are {left}, not {listed}.")

    def _check_held(self, turn: Turn, tiles: str) -> None:
        if not turn.rack:
            return
        for tile in tiles:
            if tiles.count(tile) > turn.rack.count(tile):
                self._warn(turn, f"the rack {bracket(turn.rack)} does not hold {bracket(tiles)}.")
                break

    def _warn(self, turn: Turn, text: str) -> None:
        self.warnings.append(Finding(turn.line, text))

    def _bad_total(self, turn: Turn, text: str) -> None:
        self.bad_totals.append(Finding(turn.line, text))
