from collections import Counter

import pytest

from tilehall import Game, Refusal, Rules, WordList
from tilehall.event.results.slips import Slip, total
from tilehall.rules import errors
from tilehall.rules.squares import SIZE, Layout
from tilehall.rules.tiles import BLANK, TileSet, read_tile_set, tile_set_named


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


SPANISH = Rules.preset("club", tile_set="spanish")
SMALL_SET = "A 20 1 vowel\nCH 2 5\nÑ 10 8\n? 1 0\nÁ À = A\n"


@pytest.mark.parametrize(
    ("name", "tiles", "letters", "points"),
    [
        ("english", 100, 26, 187),
        ("catalan", 100, 26, 189),
        ("dutch", 102, 26, 230),
        ("french", 102, 26, 197),
        ("german", 102, 29, 202),
        ("norwegian", 100, 32, 202),
        ("polish", 100, 32, 190),
        ("slovene", 100, 29, 180),
        ("spanish", 100, 28, 192),
    ],
)
def test_each_shipped_set_is_whole(name, tiles, letters, points):
    found = Rules.preset("club", tile_set=name.title()).tiles
    assert (len(found.full_bag), len(found.letters)) == (tiles, letters)
    assert (found.value(found.full_bag), found.counts[BLANK]) == (points, 2)
    assert len(set(found.codes)) == letters
    assert found.letters.lower().upper() == found.letters
    assert read_tile_set(found.text.encode(), name) is found


def test_an_unknown_set_is_refused_with_the_names_of_the_others():
    with pytest.raises(errors.NotAllowed, match=r"no tile set \"klingon\".*french"):
        Rules.preset("club", tile_set="klingon")


@pytest.mark.parametrize(
    ("name", "typed", "shown", "score"),
    [
        ("french", "8H ŒUFÉ", "8H OEUFE", 2 * (1 + 1 + 1 + 4 + 2)),
        ("french", "8H E\u0301Té", "8H ETe", 4),
        ("spanish", "8H CHORRO", "8H CHORRO", 2 * (5 + 1 + 8 + 1)),
        ("spanish", "8H [CH]O[rr]O", "8H CHOrrO", 2 * (5 + 1 + 0 + 1)),
        ("spanish", "8H AÑÓ", "8H AÑO", 20),
        ("catalan", "8H IL·LA", "8H IL·LA", 24),
        ("catalan", "8H IĿLA", "8H IL·LA", 24),
        ("catalan", "8H QUInyA", "8H QUInyA", 20),
        ("german", "8H SÜẞ", "8H SÜSS", 18),
        ("dutch", "8H ĲS", "8H IJS", 14),
        ("norwegian", "8H zÅ", "8H zÅ", 8),
        ("polish", "8H ŻÓłW", "8H ŻÓłW", 22),
        ("slovene", "8H ČAŠA", "8H ČAŠA", 26),
    ],
)
def test_a_typed_play_becomes_the_sets_tiles(name, typed, shown, score):
    game = Game.on_real_board("AB", Rules.preset("club", tile_set=name)).play(typed)
    assert (str(game.turns[0].play), game.scores[0]) == (shown, score)
    assert game.challenge().challenged == (shown[3:].upper(),)


@pytest.mark.parametrize(
    ("name", "typed", "says"),
    [
        ("english", "8H STRAßE", "English tiles have no"),
        ("english", "8H [CH]A", r"English tiles have no \"\[CH\]\""),
        ("spanish", "8H KILO", "Spanish tiles have no K"),
        ("catalan", "8H QATAR", "Catalan tiles have no Q"),
    ],
)
def test_a_letter_that_the_set_lacks_is_named(name, typed, says):
    with pytest.raises(errors.NoSuchTile, match=says):
        Game.on_real_board("AB", Rules.preset("club", tile_set=name)).play(typed)


@pytest.mark.parametrize("play", ["8H ..HE", "I8 .HE", "9I HE", "8H ..hE"])
def test_a_tile_of_two_letters_cannot_be_made_from_two_tiles(play):
    game = Game.on_real_board("AB", SPANISH).play("8H OC")
    with pytest.raises(errors.SplitTile, match="CH is one tile"):
        game.play(play)


def test_a_game_shows_its_long_tiles_spelled_out():
    game = Game.start("AB", SPANISH, tiles="[CH]O[RR]OC?H AEIOUAE LL")
    with pytest.raises(errors.NotOnRack, match="no Ñ"):
        game.play("8H CHOÑO")
    game = game.play("8H CHORRO")
    assert " 8 .  .  .  .  .  .  .  CH O  RR O  ." in str(game)
    assert ">RR</td>" in game._repr_html_()
    with pytest.raises(errors.SquareTaken, match="H8 already holds CH"):
        game.play("H8 AE")
    assert game.challenge(only=["chorró"]).challenged == ("CHORRO",)


@pytest.mark.parametrize("rack", ["C H L L R R A", "[CH]O[RR]OÑA?", "C H [CH] L [LL] L ?"])
def test_a_rack_is_shown_as_it_is_typed_and_exchanged_as_it_is_shown(rack):
    game = Game.start("AB", SPANISH, tiles=f"{rack} {'E' * 14}")
    assert game.racks[0] == rack
    assert game.exchange(game.racks[0]).turns[0].tiles == game.held[0]


def test_a_prompt_shows_no_symbol_for_a_long_tile():
    game = Game.start("AB", SPANISH, tiles="[CH]O[RR]OA?E AEIOUAE").play("8H CHOllO")
    assert "rack='?A[CH]EOO[RR]'" in repr(game.turns) and "word='[CH]O[ll]O'" in repr(game.turns)
    assert ".[CH]O[ll]O." in repr(game.board)


@pytest.mark.parametrize("name", ["french", "spanish"])
def test_a_list_for_other_tiles_gives_no_verdict(name):
    english = WordList.of("CAT")
    game = Game.on_real_board("AB", Rules.preset("club", tile_set=name))
    with pytest.raises(errors.NotAllowed, match="list is for the English tiles"):
        game.play("8H CAT").challenge(english)
    game = Game.on_real_board("AB", Rules.preset("home", tile_set=name, refuse_false_words=True))
    with pytest.raises(errors.NotAllowed, match=f"has the {name.title()} ones"):
        game.play("8H CAT", words=english)


def test_a_full_stop_serves_for_a_dot_except_in_a_play():
    rules = Rules.preset("club", tile_set="catalan")
    assert rules.tiles.as_played("cel.la") == "CEL·LA"
    assert rules.tiles.value(rules.tiles.read_typed_rack("l.la")) == 11
    game = Game.on_real_board("AB", rules).play("8H AS").play("H7 L.L")
    assert game.turns[-1].shown == "H7 LAL"


@pytest.mark.parametrize(("rack", "points"), [("[LL]A", 9), ("a, ll", 9), ("AL L", 3), ("Ñ", 8)])
def test_leftover_tiles_are_typed_with_or_without_brackets(rack, points):
    game = Game.on_real_board("AB", SPANISH).count_racks(["", rack])
    assert game.scores == (2 * points, 0)
    left = game.turns[0].tiles
    assert SPANISH.tiles.read_typed_rack(SPANISH.tiles.write_rack(left)) == left


@pytest.mark.parametrize("rack", ["LL", "all", "E ALL"])
def test_leftover_letters_that_could_be_one_tile_or_two_are_not_guessed(rack):
    with pytest.raises(errors.BadNotation, match=r"type \[LL\] for one, or L L for two"):
        Game.on_real_board("AB", SPANISH).count_racks(["", rack])


def test_a_letter_with_no_tile_of_its_own_needs_a_blank():
    game = Game.on_real_board("AB", Rules.preset("club", tile_set="norwegian"))
    with pytest.raises(errors.ImpossibleRack, match="has no Z tile"):
        game.count_racks(["", "Z"])


def test_the_draw_for_first_play_puts_accented_letters_in_their_place():
    polish, norwegian = tile_set_named("polish"), tile_set_named("norwegian")
    assert (polish.in_order("BŻĄZ?A"), norwegian.in_order("ÅØÆA")) == ("?AĄBZŻ", "AÆØÅ")


@pytest.mark.parametrize(
    "data",
    [
        SMALL_SET.replace("\n", "\r\n").encode("cp1252"),
        SMALL_SET.lower().encode("utf-16"),
        "Tile;Copies;Points;Vowel\nblank;1;0;\nA;20;1;yes\n[CH];2;5;no\nÑ;10;8;\nÁ À = A".encode(),
        "?,1,0,0\nA,20,1,1\n[CH],2,5,0\nN\u0303,10,8,0\nÁ = A\nÀ = A".encode(),
    ],
)
def test_an_own_set_is_read_however_it_was_saved(data):
    assert read_tile_set(data, "ours") == TileSet.read(SMALL_SET, "ours")


def test_an_own_set_cannot_pass_for_a_shipped_one():
    found = read_tile_set(SMALL_SET.encode(), "french")
    assert (found.name, found.shipped) == ("own french", False)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "from 2 to 63 letters"),
        ("A 1 1\nB 1 1", "from 30 to 300 tiles"),
        (SMALL_SET + "a 1 1", "Line 6 .* A is listed twice"),
        (SMALL_SET + "B two 3", "Line 6 .* is not a tile, its copies and its points"),
        (SMALL_SET + "B 1 -3", "is not a tile, its copies and its points"),
        ("Letter,Value,Count\n" + SMALL_SET, "Line 1 .* copies and then its points"),
        (SMALL_SET + "E,,1,1", "Line 6 .* copies and then its points"),
        (SMALL_SET + "B 1 51", "at most 50 points"),
        (SMALL_SET + "ING 1 5", "One of several letters is CH, CS"),
        (SMALL_SET + "7 1 5", "not a letter"),
        (SMALL_SET + "\u0130 1 5", "not a letter"),
        (SMALL_SET + "É = E", "É cannot be played as"),
        (SMALL_SET.replace("? 1 0", "? 1 2"), "blank is worth 0"),
        ("#" * 30_000, "at most 20 KB"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_set_is_refused_with_the_cause(text, says):
    with pytest.raises(Refusal, match=says):
        read_tile_set(text.encode(), "ours")
