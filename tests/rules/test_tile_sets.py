from collections import Counter

import pytest

from tilehall import Game, Rules
from tilehall.event.results.slips import Slip, total
from tilehall.rules import errors
from tilehall.rules.squares import SIZE, Layout
from tilehall.rules.tiles import BLANK, TileSet


class MadeUpRules(Rules):
    """Thirty tiles whose alphabet starts with T, on a board that trebles every letter."""

    tiles = TileSet.read("T 14 7\nA 12 2\nQ 3 1\n? 1 0", "made up")
    layout = Layout(("t" * SIZE,) * SIZE)


RULES = MadeUpRules("made up")


def test_plays_score_by_the_values_and_premiums_of_the_rules():
    game = Game.on_real_board("AB", RULES).play("8H QAT").play("9I Ta")
    assert game.scores == (3 * (1 + 2 + 7), 21 + (2 + 21) + 7)


def test_the_bag_holds_the_tiles_of_the_rules():
    game = Game.start("AB", RULES, seed=1)
    assert Counter(game.bag.tiles + "".join(game.racks)) == {"T": 14, "A": 12, "Q": 3, BLANK: 1}
    assert game.bag_size == Game.on_real_board("AB", RULES).bag_size == 16


def test_the_draw_for_first_play_follows_the_alphabet_of_the_set():
    for seed in range(20):
        game = Game.start("AB", RULES, seed=seed)
        drawn = game.first_draw[-1]
        assert drawn[game.turn] == min(drawn, key="?TAQ".index)


def test_leftover_tiles_count_by_the_values_of_the_rules():
    assert Game.on_real_board("AB", RULES).count_racks(["", "TQQ"]).scores == (9, -9)
    assert total(Slip(("300", "300"), ("", "TQQ"), went_out=0), RULES).leftovers == (9, -9)


def test_tiles_that_the_set_lacks_are_refused():
    game = Game.on_real_board("AB", RULES)
    with pytest.raises(errors.ImpossibleRack, match="only 3 Q tiles"):
        game.count_racks(["", "QQQQ"])
    with pytest.raises(errors.BadNotation):
        game.count_racks(["", "E"])


def test_a_seed_deals_the_same_tiles_in_every_release():
    assert Game.start("AB", seed=7).racks == ("SCNKHIE", "DCELXIA")
