"""The engine with other tiles, on made-up languages in which every letter is used."""

from functools import cache
from random import Random

import numpy as np
import pytest

from tests.engine.positions import midgame
from tests.engine.test_plays import by_brute_force
from tilehall import Engine, Refusal, Rules, WordList
from tilehall.analysis.opponent import vocabulary
from tilehall.engine import graph, learning, leaves
from tilehall.engine.selfplay import play_games
from tilehall.engine.training import train
from tilehall.rules.board import Board
from tilehall.rules.faces import spell
from tilehall.rules.tiles import ENGLISH, SHIPPED, TileSet, tile_set_named


@cache
def engine_for(tiles):
    chance, letters = Random(0), tiles.full_bag.replace("?", "") + tiles.letters
    words = ("".join(chance.choices(letters, k=2 + at % 6)) for at in range(6_000))
    return Engine(WordList.of(map(spell, words), tile_set=tiles))


@pytest.mark.parametrize("name", SHIPPED[1:])
def test_the_referee_agrees_with_every_play_and_the_best_is_among_them(name):
    engine, rules = engine_for(tile_set_named(name)), Rules.preset("club", tile_set=name)
    for seed in range(4):
        board, rack = midgame(engine, seed)
        rack = rack.replace("?", "")[:5] + rules.tiles.letters[-1] + "?"[: seed % 2]
        for each in engine.plays(board, rack):
            placed = board.place(each.play, rules)[1]
            assert placed.score == each.score
            assert engine.words.accepts(placed.words)
        assert engine.best(board, rack).equity == engine.ranked(board, rack, 1)[0].equity


@pytest.mark.parametrize(("name", "rack"), [("polish", "?"), ("polish", "ŻA"), ("spanish", "?")])
def test_no_play_is_missed_with_the_last_letter_or_a_long_tile(name, rack):
    engine, rules = engine_for(tile_set_named(name)), Rules.preset("club", tile_set=name)
    board, _ = midgame(engine, 1, turns=10)
    found = {board.place(each.play, rules)[0].squares for each in engine.plays(board, rack)}
    assert found == by_brute_force(board, rack, engine.words) != set()


@pytest.mark.parametrize("name", SHIPPED)
def test_each_set_ships_with_leaves_that_prize_a_blank(name):
    engine = engine_for(tile_set_named(name))
    assert len(engine.win_table) == len(engine.lexicon.full_bag) - 13
    assert 15 < engine.leaves(engine.alphabet.encode("?"))[0] / leaves.SCALE < 45
    assert abs(engine.weights).max() < 100 * leaves.SCALE


def test_an_own_set_learns_its_leaves_once(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHALL_CACHE", str(tmp_path))
    monkeypatch.setattr(learning, "_GAMES", 100)
    engine = engine_for(TileSet.read(ENGLISH.text.replace("Z 1 10", "Z 6 2"), "zesty"))
    assert engine.alphabet.tile_set.counts["Z"] == 6
    shares = []
    learned = learning.learn(engine.words, shares.append).weights
    assert learned.any() and sum(shares) == pytest.approx(1)
    assert (learning.learn(engine.words, pytest.fail).weights == learned).all()
    assert np.concatenate(list(play_games(engine.lexicon, (learned,) * 2, 2, 0, 1))).min() > 0


def test_turns_with_no_move_do_not_upset_the_training():
    few = WordList.of(word for word in WordList.common() if len(word) == 5)
    weights = train(Engine(few).lexicon, 1, 200, 0, 1, float)
    assert 0 < abs(weights).max() < 100 * leaves.SCALE


def test_in_another_language_the_lower_levels_know_only_short_words():
    words = WordList.of("año chorro chorizo palabra", tile_set="spanish")
    assert set(vocabulary(words, "casual")) == {"AÑO", "CHORRO"}
    assert vocabulary(words, "club") == words


def test_a_set_too_large_for_the_engine_is_refused():
    tiles = TileSet.read(tile_set_named("polish").text + "\nQ 1 9", "large")
    with pytest.raises(Refusal, match="at most 32 letters"):
        Engine(WordList.of("AA", tile_set=tiles))


def test_a_board_with_another_sets_tiles_is_refused():
    with pytest.raises(Refusal, match="not in the word list's tile set"):
        engine_for(ENGLISH).plays(Board("Ż".ljust(225, ".")), "AT")


def test_a_list_too_varied_for_the_graph_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHALL_CACHE", str(tmp_path))
    monkeypatch.setattr(graph, "_MOST_NODES", 2_000)
    with pytest.raises(Refusal, match="too large"):
        Engine(WordList("a copy", engine_for(ENGLISH).words.text))
