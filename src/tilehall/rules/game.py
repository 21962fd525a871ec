"""The referee. Each move returns a new game, or raises a kind of `RuleError`.

`at` is seconds since the start; left out, no time passes. A move that comes after time has run out
is not made: it returns the game as it ended.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, TypeVar, cast

from tilehall.prose import count
from tilehall.rules import display, errors
from tilehall.rules.bag import Bag, FirstDraw
from tilehall.rules.board import Board, Placement
from tilehall.rules.challenge import Judge, Verdict, Window, ask
from tilehall.rules.clock import TOLERANCE, Clock
from tilehall.rules.options import Rules
from tilehall.rules.play import Play
from tilehall.rules.position import GRACE, Position
from tilehall.rules.record import Kind
from tilehall.rules.squares import CENTRE
from tilehall.rules.tiles import BLANK, RACK_SIZE, as_drawn

Side = int | str  # an index or a name
Move = TypeVar("Move", bound=Callable[..., "Game"])


def _move(make: Move) -> Move:
    """Wrap a move so that time passes until `at`, and the move is made only if the game is on."""

    @wraps(make)
    def timed(game: "Game", *args: Any, at: float | None = None, **kwargs: Any) -> "Game":
        if game.over:
            raise errors.GameOver("The game is over.")
        game = game.wait(at)
        return game if game.over else make(game, *args, **kwargs)

    return cast(Move, timed)


class Game(Position):
    """A position, with the moves that can be made from it."""

    @classmethod
    def start(
        cls,
        sides: Sequence[str | Sequence[str]],
        rules: Rules | str = "home",
        *,
        seed: int | None = None,
        tiles: str | None = None,
        first: int | None = None,
    ) -> "Game":
        """Start a game with a bag. A side is a name, or a team's names.

        `tiles` fixes the bag, in its order.

        The sides draw for first play, unless `first` says who starts or `tiles` is given.
        """
        game = cls.on_real_board(sides, rules, first=first or 0)
        size, turn, tile_set = len(game.names), game.turn, game.rules.tiles
        draw: FirstDraw = ()
        if tiles is None:
            bag = Bag.full(tile_set, size, seed)
        else:
            bag = Bag.stacked_with(tile_set, size, tiles)
        if first is None and tiles is None:
            bag, turn, draw = bag.draw_for_first(tile_set)
        return game._with(bag=bag.deal(turn), turn=turn, first_draw=draw)

    @classmethod
    def on_real_board(
        cls, sides: Sequence[str | Sequence[str]], rules: Rules | str = "home", *, first: int = 0
    ) -> "Game":
        """Start a game whose racks are unknown. It ends with `count_racks`."""
        rules = Rules.preset(rules) if isinstance(rules, str) else rules
        if not 2 <= len(sides) <= rules.most_sides:
            most = f" to {rules.most_sides}" if rules.most_sides > 2 else ""
            raise errors.NotAllowed(f"The {rules.name} rules are for 2{most} sides.")
        teams = [[side] if isinstance(side, str) else side for side in sides]
        if not all(1 <= len(team) <= rules.team_size for team in teams):
            most = count(rules.team_size, "player")
            raise errors.NotAllowed(f"Under the {rules.name} rules a side has at most {most}.")
        names = tuple(" & ".join(team) for team in teams)
        game = cls(names, rules, None, 0, (0,) * len(names), Clock((0,) * len(names)))
        return game._with(turn=game._side(first))

    @_move
    def play(
        self,
        play: str | Play,
        *,
        words: Judge | None = None,
        announced: int | None = None,
        at: float | None = None,
    ) -> "Game":
        """Play a word. `8D JUMPS` runs across and `D8 JUMPS` down. A small letter is a blank.

        `words` is needed only where the rules refuse a false word on entry. At a real board the
        `announced` score counts, right or wrong.
        """
        self._check_turn_can_start()
        side, rules = self.turn, self.rules
        if not isinstance(play, Play):
            play = Play.read(str(play), rules.tiles)
        board, placed = self.board.place(play, rules)
        used = as_drawn(placed.tiles)
        if self.bag and used.count(BLANK) > rules.tiles.counts[BLANK]:
            raise errors.NotOnRack("A small letter is a blank: write ordinary tiles as capitals.")
        bag, drawn = self.bag.replace(side, used) if self.bag else (None, "")
        if rules.refuse_false_words:
            if words is None:
                raise errors.NotAllowed("These rules refuse false words, so a word list is needed.")
            if not ask(words, placed.words, rules.tiles):
                raise errors.FalseWord(f"The play makes a word that is not in {words.name}.")

        if announced is not None:
            self._check_real_board()
            placed = placed._replace(score=announced)
        game = self._played(placed, board, bag, drawn)
        return game._close_window() if rules.refuse_false_words else game

    @_move
    def bare_score(
        self, points: int, words: Sequence[str] = (), *, at: float | None = None
    ) -> "Game":
        """Record a play at a real board by only its score, and any words challenged."""
        self._check_turn_can_start()
        self._check_real_board()
        placed = Placement(Play(CENTRE, True, ""), "", tuple(words) or ("The play",), points, "")
        return self._played(placed, self.board, None, "")

    @_move
    def exchange(self, tiles: str | int, *, at: float | None = None) -> "Game":
        """Exchange tiles.

        Where racks are unknown, a number will do. To exchange none is to pass.
        """
        tiles = self.rules.tiles.read_rack(tiles) if isinstance(tiles, str) else tiles
        if not tiles:
            return self.pass_turn()
        self._check_turn_can_start()
        if isinstance(tiles, int) and (self.bag or not 0 < tiles <= RACK_SIZE):
            raise errors.NotOnRack("Say which tiles to exchange.")
        needed = max(self.rules.bag_to_exchange, len(tiles) if isinstance(tiles, str) else tiles)
        if self.bag_size < needed:
            raise errors.BagTooLow(
                f"That exchange needs {count(needed, 'tile')} in the bag, "
                f"and it holds {self.bag_size}."
            )
        bag = self.bag.exchange(self.turn, str(tiles)) if self.bag else None
        game = self._write(Kind.EXCHANGE, self.turn, tiles=tiles)._with(bag=bag)
        return game._without_a_play(self.scoreless + 1 if self.rules.exchange_is_scoreless else 0)

    @_move
    def pass_turn(self, *, at: float | None = None) -> "Game":
        """Pass. After the last play of the game, this accepts it."""
        if self.window and self.window.last:
            return self.accept()
        self._check_turn_can_start()
        return self._write(Kind.PASS, self.turn)._without_a_play(self.scoreless + 1)

    @_move
    def accept(self, *, at: float | None = None) -> "Game":
        """Give up the right to challenge. If the play went out, the game ends."""
        self._check_no_challenge()
        return self._close_window()

    @_move
    def hold(self, *, at: float | None = None) -> "Game":
        """Keep the time to challenge open, on the holder's own clock."""
        window = self._open_window()
        if self.rules.window is None:
            raise errors.NotAllowed(f"The {self.rules.name} rules have no hold.")
        return self._with(window=window._replace(held=True, closes=None))

    def challenge(
        self,
        words: Judge | None = None,
        only: Iterable[str] | None = None,
        *,
        by: Side | None = None,
        at: float | None = None,
    ) -> "Game":
        """Challenge the last play. With no word list, the clocks stand still until `verdict`.

        `only` picks among the words, where the rules allow. `by` is by default the side on turn.
        """
        game = self.wait(at)
        if game.ending and game.ending.reason == "lost on time" and not self.over:
            return game
        window = game._open_window()
        challenger = game.turn if by is None else game._side(by)
        if challenger == window.side:
            raise errors.NotAllowed("A side cannot challenge its own play.")
        challenged = window.words(only, self.rules)
        game = game._with(window=window._replace(challenger=challenger, challenged=challenged))
        if words is None:
            return game
        return game.verdict(ask(words, challenged, self.rules.tiles), words.name)

    @_move
    def verdict(
        self, good: bool, source: str = "an official", *, at: float | None = None
    ) -> "Game":
        """Settle the challenge that is waiting."""
        window = self.window
        if not window or window.challenger is None:
            raise errors.NotAllowed("No challenge is waiting for a verdict.")
        verdict = Verdict(good, window.challenged, window.challenger, source)
        game = self._with(last_verdict=verdict)
        return game._let_stand(window, verdict) if good else game._take_back(window, verdict)

    @_move
    def agree_to_end(self, side: Side, *, at: float | None = None) -> "Game":
        """Say that no play is left. The game ends once every side has, with no play between."""
        self._check_turn_can_start()
        if not self.rules.end_by_agreement:
            raise errors.NotAllowed(f"Under the {self.rules.name} rules, pass instead.")
        game = self._with(agreed=self.agreed | {self._side(side)})
        return game._end("agreed") if len(game.agreed) == len(self.names) else game

    @_move
    def no_play_left(self, *, at: float | None = None) -> "Game":
        """End the game, once its last play can no longer be challenged. The caller must be sure."""
        self._check_turn_can_start()
        if not self.window:
            return self._end("no play left")
        return self._with(window=self.window._replace(stuck=True, closes=self.clock.now + GRACE))

    @_move
    def resign(self, side: Side, *, at: float | None = None) -> "Game":
        return self._end("resigned", self._side(side))

    @_move
    def forfeit(self, side: Side, *, at: float | None = None) -> "Game":
        """End the game with a loss for this side, by the director's ruling or an ejection."""
        return self._end("forfeited", self._side(side))

    @_move
    def call_time(self, *, at: float | None = None) -> "Game":
        """End the game at once. It is for the caller to wait for the turn under way."""
        self._check_no_challenge()
        game = self._close_window()
        return game if game.over else game._end("time called")

    @_move
    def add_time(
        self, seconds: int, side: Side | None = None, *, at: float | None = None
    ) -> "Game":
        """Add time to one side's clock or, with no side, to the limit on the whole game."""
        if side is not None and self.rules.clock is not None:
            return self._with(clock=self.clock.charge(self._side(side), -seconds))
        if side is None and self.rules.time_limit is not None:
            return self._with(rules=replace(self.rules, time_limit=self.rules.time_limit + seconds))
        raise errors.NotAllowed("This game has no such clock.")

    def count_racks(self, racks: Sequence[str], *, at: float | None = None) -> "Game":
        """End a game on a real board with the tiles left on each rack: none, for who went out."""
        game = self.wait(at)
        if game.bag or (game.ending and game.ending.counted):
            raise errors.NotAllowed("These racks are counted by the referee, or have been.")
        game._check_no_challenge()
        racks = [self.rules.tiles.read_typed_rack(rack) for rack in racks]
        if len(racks) != len(self.names) or racks.count("") > 1:
            raise errors.ImpossibleRack("Give a rack for each side, and leave at most one empty.")
        self.rules.tiles.check_supply(as_drawn(self.board.tiles) + "".join(racks))
        if "" in racks:
            return game._end("went out", racks.index(""), racks)
        return game._end(game.ending.reason if game.ending else "time called", None, racks)

    def __repr__(self) -> str:
        return f"<Game: {display.summary(self)}>"

    def __str__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)

    def _played(self, placed: Placement, board: Board, bag: Bag | None, drawn: str) -> "Game":
        """Score a play, pass the turn on and open the window for a challenge."""
        side = self.turn
        out, late = bag is not None and not bag.racks[side], self.time_is_up
        seconds = self.rules.window
        if seconds is None and (out or late):
            seconds = GRACE
        closes = None if seconds is None else self.clock.now + seconds + TOLERANCE
        rack = self.held[side]
        window = Window(side, placed, self.board, rack, drawn, self.scoreless, closes, out, late)
        kind, shown = (Kind.PLAY, placed) if placed.tiles else (Kind.SCORE, None)
        game = self._write(kind, side, placed.score, shown)._next_side()
        return game._with(
            board=board, bag=bag, window=window, scoreless=0, last_verdict=None, agreed=frozenset()
        )

    def _take_back(self, window: Window, verdict: Verdict) -> "Game":
        bag = self.bag.take_back(window.side, window.rack, window.drawn) if self.bag else None
        game = self._with(board=window.board, bag=bag)
        game = game._write(
            Kind.WITHDRAWN, window.side, -window.placement.score, remarks=(verdict.note,)
        )
        return game._count_scoreless(window.scoreless + 1, window.after_time)

    def _let_stand(self, window: Window, verdict: Verdict) -> "Game":
        challenger, remarks = verdict.challenger, (verdict.note,)
        if self.rules.failed_challenge != "lose turn" or window.last:
            bonus = verdict.bonus(self.rules)
            return self._write(Kind.CHALLENGE, window.side, bonus, remarks=remarks)._close_window()
        game = self._write(Kind.LOST_TURN, challenger, remarks=remarks)
        if challenger == self.turn:
            return game._next_side()._count_scoreless(1, self.time_is_up)
        return game._with(skipping=self.skipping | {challenger})._count_scoreless(1, False)

    def _without_a_play(self, scoreless: int) -> "Game":
        game = self._with(last_verdict=None)._next_side()
        return game._count_scoreless(scoreless, self.time_is_up)

    def _open_window(self) -> Window:
        self._check_no_challenge()
        if not self.window:
            raise errors.NothingToChallenge("No play is open to a challenge.")
        return self.window

    def _check_turn_can_start(self) -> None:
        self._check_no_challenge()
        if self.window and self.window.last:
            raise errors.GameOver("That was the last play: accept it or challenge it.")

    def _check_real_board(self) -> None:
        if self.bag:
            raise errors.NotAllowed("On screen, the referee works out every score.")

    def _check_no_challenge(self) -> None:
        if self.challenged:
            raise errors.ChallengePending("A challenge is waiting for its verdict.")

    def _side(self, side: Side) -> int:
        if isinstance(side, str) and self.names.count(side) == 1:
            return self.names.index(side)
        if isinstance(side, int) and 0 <= side < len(self.names):
            return side
        raise errors.NotAllowed(f"{side!r} is not one side of this game.")
