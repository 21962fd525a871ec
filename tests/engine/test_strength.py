"""Leaves, self-play and the computer's choices."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.positions import midgame, played
from tilehall import Engine, WordList
from tilehall.analysis.opponent import choose_move, vocabulary
from tilehall.analysis.position import for_steps
from tilehall.analysis.sight import Sight
from tilehall.engine import leaves
from tilehall.engine.alphabet import alphabet_of
from tilehall.engine.kernel import kernel
from tilehall.engine.selfplay import play_games
from tilehall.engine.training import train
from tilehall.rules.board import Board
from tilehall.rules.tiles import ENGLISH

encode, VOWELS = alphabet_of(ENGLISH).encode, alphabet_of(ENGLISH).vowels


@pytest.fixture(scope="module")
def engine():
    return Engine()


def scores(engine, sides, games, seed=1, workers=2):
    return np.concatenate(list(play_games(engine.lexicon, sides, games, seed, workers)))


def test_a_seed_gives_the_same_games_on_any_number_of_workers(engine):
    sides = (engine.weights,) * 2
    alone = scores(engine, sides, 350, workers=1)
    assert (alone == scores(engine, sides, 350, workers=3)).all()
    assert (alone != scores(engine, sides, 350, seed=2)).any()
    assert len(np.unique(alone, axis=0)) > 330
    assert 380 < alone.mean() < 480


def test_the_shipped_leaves_beat_top_scores(engine):
    weights = engine.weights
    ours, theirs = scores(engine, (weights, 0 * weights), 3000).T
    assert (ours > theirs).mean() > 0.63


def test_training_learns_from_nothing_whatever_the_workers(engine):
    one, three = (train(engine.lexicon, 2, 250, 5, workers, float) for workers in (1, 3))
    assert (one == three).all()
    ours, theirs = scores(engine, (one, 0 * one), 1500).T
    assert (ours > theirs).mean() > 0.55


@kernel
def worth_in_training(weights, leave, found):
    worth = 0
    for at in range(leaves.features_of(VOWELS, leave, found)):
        worth += weights[found[at]]
    return worth


@given(st.permutations(ENGLISH.full_bag), st.integers(1, 127))
def test_a_leave_is_worth_in_play_what_it_was_in_training(bag, used):
    weights = np.random.default_rng(0).integers(-99, 99, leaves.FEATURES)
    rack, worth = encode("".join(bag[:7])), np.zeros(128, np.int64)
    leaves.fill_leaves(weights, VOWELS, rack, worth)
    kept = rack[~used >> np.arange(7) & 1 == 1]
    assert worth[used] == worth_in_training(weights, kept, np.zeros(64, np.int64))


@pytest.mark.parametrize("level", ["beginner", "casual", "club", "expert"])
def test_each_level_plays_whole_games_of_words_that_it_knows(engine, level):
    knows, chance = Engine(vocabulary(engine.words, level)), Random(1)
    for seed in range(2):
        game = played(engine, seed, lambda _: True)
        while not game.over:
            sight = Sight.of(game)
            move = choose_move(knows, level, sight, chance, for_steps(3))
            game = game.play(move.play) if move.play else game.exchange(move.tiles)
            assert not move.play or knows.words.accepts(game.window.placement.words)
            game = game if game.over else game.accept()
        assert min(game.scores) > 100


def test_no_level_knows_an_offensive_word_and_a_beginner_knows_no_rare_one(engine):
    rude = WordList.offensive().text.decode().split()
    assert not any(word in vocabulary(engine.words, "expert") for word in rude)
    assert [word in vocabulary(engine.words, "beginner") for word in ("CAT", "QAT")] == [1, 0]


def test_the_expert_moves_even_with_no_time_to_think(engine):
    for board, rack in (midgame(engine, 3), (Board(), "VVWWQCC")):
        move = choose_move(engine, "expert", Sight(board, rack), Random(0), lambda: False)
        assert move in engine.ranked(board, rack, 3)


def test_one_u_is_worth_keeping_with_the_q_and_a_second_is_not(engine):
    none, one, two = (engine.leaves(encode(leave))[0] for leave in ("Q", "QU", "QUU"))
    assert none < one > two
