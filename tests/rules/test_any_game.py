"""Random games under every preset, and with other languages' tiles."""

from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests.plays import any_play
from tilehall import Game, RuleError, Rules
from tilehall.notation import gcg
from tilehall.notation.report import check
from tilehall.rules.display import outcome
from tilehall.rules.options import PRESETS
from tilehall.rules.replay import Replay
from tilehall.rules.squares import SIZE
from tilehall.rules.tiles import as_drawn

sides = st.integers(0, 3)
seconds = st.sampled_from([0, 0, 0, 0.5, 3, 3, 25, 70, 400])


class AnyGame(RuleBasedStateMachine):
    def __init__(self, preset, tile_set):
        super().__init__()
        self.rules = Rules.preset(preset, tile_set=tile_set)

    @initialize(seed=st.integers(), size=st.integers(2, 4), turns=st.sampled_from([0, 10, 19, 22]))
    def start(self, seed, size, turns):
        self.game = Game.start("ABCD"[: min(size, self.rules.most_sides)], self.rules, seed=seed)
        for turn in range(turns):  # to reach endgames too
            self.play(seed + turn, 0)

    def attempt(self, move, *arguments, after=0, **options):
        before = deepcopy(self.game.__dict__)
        try:
            moved = getattr(self.game, move)(*arguments, at=self.game.clock.now + after, **options)
        except RuleError:
            moved = self.game
        assert self.game.__dict__ == before
        self.game = moved

    @rule(seed=st.integers(), after=seconds)
    def play(self, seed, after):
        if play := any_play(self.game, seed):
            self.attempt("play", play, after=after)

    @rule(row=st.integers(1, SIZE), word=st.text("AEIQs.", min_size=1, max_size=4))
    def play_anyhow(self, row, word):
        self.attempt("play", f"{row}G {word}")

    @rule(size=st.integers(0, 7), after=seconds)
    def exchange(self, size, after):
        self.attempt("exchange", self.game.held[self.game.turn][:size], after=after)

    @rule(move=st.sampled_from(["pass_turn", "accept", "hold"]), after=seconds)
    def simple(self, move, after):
        self.attempt(move, after=after)

    @rule(by=st.none() | sides, after=seconds, good=st.none() | st.booleans())
    def challenge(self, by, after, good):
        self.attempt("challenge", by=by, after=after)
        if good is not None:
            self.attempt("verdict", good, after=after)

    @rule(good=st.booleans())
    def verdict(self, good):
        self.attempt("verdict", good)

    @rule(side=sides, move=st.sampled_from([*["agree_to_end"] * 8, "resign", "call_time"]))
    def stop(self, side, move):
        if move == "call_time":
            self.attempt(move)
        else:
            self.attempt(move, side)

    @invariant()
    def all_the_tiles_are_somewhere(self):
        game = self.game
        assert Counter(as_drawn(game.board.tiles) + "".join(game.held) + game.bag.tiles) == Counter(
            self.rules.tiles.counts
        )
        assert not game.bag_size or all(len(rack) == 7 for rack in game.held)

    @invariant()
    def scores_are_the_sum_of_their_lines(self):
        for side, score in enumerate(self.game.scores):
            assert score == sum(turn.score for turn in self.game.turns if turn.side == side)

    def teardown(self):
        self.attempt("verdict", True)
        for _ in range(3 * len(self.game.names)):
            self.attempt("pass_turn")
        assert self.game.over
        self.scores_are_the_sum_of_their_lines()
        game, written = self.game, gcg.write(self.game.record())
        report, again = check(written), Replay(gcg.read(written)).game
        assert (report.verdict, report.scores) == ("clean", again.scores)
        assert sorted(zip(again.names, again.scores, strict=True)) == list(
            zip(game.names, game.scores, strict=True)
        )
        assert outcome(again) == outcome(game)


@pytest.mark.parametrize(
    ("preset", "tile_set", "games"),
    [
        *((preset, "english", 40) for preset in PRESETS),
        ("club", "spanish", 12),
        ("home", "catalan", 12),
        ("library", "polish", 12),
    ],
)
def test_any_game(preset, tile_set, games):
    limits = settings(max_examples=games, stateful_step_count=30)
    run_state_machine_as_test(lambda: AnyGame(preset, tile_set), settings=limits)
