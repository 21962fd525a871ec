"""The generator, against real positions, the referee and a search too plain to be wrong."""

import json
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.positions import midgame
from tests.plays import RULES
from tilehall import Engine, Refusal, RuleError, Rules, WordList
from tilehall.engine import lexicon
from tilehall.notation.cgp import read_position
from tilehall.rules.board import Board
from tilehall.rules.play import Play
from tilehall.rules.squares import SIZE, Square

seeds = st.integers(0, 10**6)


@pytest.fixture(scope="module")
def engine():
    return Engine()


def test_every_real_position_has_the_plays_that_it_should(data):
    engine = Engine(WordList.of((data / "words" / "enable1.txt").read_text()))
    cases = [json.loads(line) for line in (data / "positions.jsonl").read_text().splitlines()]
    assert len(cases) == 800
    for case in cases:
        scores = engine.scores(*read_position(cgp := case.pop("cgp"))[:2])
        found = {"plays": len(scores), "score_sum": scores.sum(), "best": scores.max(initial=0)}
        assert found == case, cgp


@settings(max_examples=30)
@given(seeds)
def test_the_referee_accepts_every_play_with_the_same_score(engine, seed):
    board, rack = midgame(engine, seed)
    options = engine.plays(board, rack)
    assert len({each.play for each in options}) == len(options)
    for each in options[:: 1 + len(options) // 1500]:
        placed = board.place(each.play, RULES)[1]
        assert placed.score == each.score
        assert engine.words.accepts(placed.words)
        assert sorted(each.tiles + each.leave) == sorted(rack)


def by_brute_force(board, rack, words):
    orders = {order for size in range(len(rack)) for order in permutations(rack, size + 1)}
    rules, blanks = Rules.preset("club", tile_set=words.tiles), words.tiles.letters.lower()
    faces = (product(*(blanks if t == "?" else t for t in order)) for order in orders)
    found = set()
    for tiles, at, across in product([t for each in faces for t in each], range(SIZE**2), (1, 0)):
        line = (at + step * (1 if across else SIZE) for step in range(SIZE))
        empty = [each for each in line if each < SIZE**2 and board.squares[each] == "."]
        laid = {Square(*divmod(each, SIZE)): tile for each, tile in zip(empty, tiles, strict=False)}
        try:
            after, placed = board.place(board.lay(laid), rules)
        except RuleError:
            continue
        if words.accepts(placed.words):
            found.add(after.squares)
    return found


@pytest.mark.parametrize(("seed", "rack"), [(1, "AES"), (2, "?"), (3, "EEX"), (4, "OQT")])
def test_no_play_is_missed(engine, seed, rack):
    board, _ = midgame(engine, seed, turns=10)
    found = {board.place(each.play, RULES)[0].squares for each in engine.plays(board, rack)}
    assert found == by_brute_force(board, rack, engine.words) != set()


@settings(max_examples=150)
@given(seeds, st.sampled_from(["", "?", "??"]), st.sampled_from([0, 3, 50]))
def test_the_pruned_best_is_the_best_of_the_full_list(engine, seed, blanks, bag):
    board, rack = midgame(engine, seed)
    rack = (blanks + rack.replace("?", ""))[:7]
    best, listed = engine.best(board, rack, bag), engine.ranked(board, rack, 1, bag)
    assert [best.equity] == [each.equity for each in listed] or not (listed or best.tiles)
    if best.play:
        assert board.place(best.play, RULES)[1].score == best.score


@settings(max_examples=60)
@given(st.sets(st.text("ABZ", min_size=2, max_size=15), min_size=1, max_size=60), seeds)
def test_any_word_list_will_do(words, seed):
    engine = Engine(WordList.of(words))
    for word in Random(seed).sample(sorted(words), min(len(words), 5)):
        played, rack = word[:-7].ljust(1, word[0]), word[max(1, len(word) - 7) :]
        board = Board(played.rjust(SIZE**2 // 2 + 1, ".").ljust(SIZE**2, "."))
        made = {board.place(each.play, RULES)[1].words for each in engine.plays(board, rack)}
        assert (word,) in made
        assert all(set(each) <= words for each in made)
        assert engine.best(board, rack, 1).equity == engine.ranked(board, rack, 1, 1)[0].equity


def test_plays_are_read_like_a_list(engine):
    plays = engine.plays(*midgame(engine, 2))
    spelled = list(plays)
    assert (len(plays), plays[0], plays[-1]) == (len(spelled), spelled[0], spelled[-1])
    assert plays[3:9:2] == spelled[3:9:2]
    assert [each.score for each in plays] == sorted((each.score for each in plays), reverse=True)
    with pytest.raises(IndexError):
        plays[len(plays)]


def test_two_blanks_on_an_open_board_fit_in_the_list(engine):
    board = Board().place(Play.read("8D REASON"), RULES)[0]
    assert len(engine.scores(board, "??AEIRS")) > 30_000


def test_with_nothing_to_play_the_best_is_to_exchange_or_to_pass(engine):
    assert str(engine.best(Board(), "VVWWQCC")).startswith("exchange")
    assert str(engine.best(Board(), "VVWWQCC", bag=6)) == "pass"


def test_an_empty_list_is_refused():
    with pytest.raises(Refusal, match="no word"):
        Engine(WordList.of([]))


@pytest.mark.parametrize("damage", ["cut", "flip", "empty", "other"])
def test_a_damaged_cache_is_built_again(damage, tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHALL_CACHE", str(tmp_path))
    words = WordList.of("CAT CATS ACT AT")

    def plays():
        lexicon.lexicon_for.cache_clear()
        return Engine(words).plays(Board(), "CATS")

    before = plays()
    (path,) = tmp_path.rglob("*.npz")
    whole = path.read_bytes()
    flipped = whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]
    path.write_bytes(
        {"cut": whole[:-90], "flip": flipped, "empty": b"", "other": b"x" * 99}[damage]
    )
    assert plays() == before != []
    assert path.read_bytes() == whole
