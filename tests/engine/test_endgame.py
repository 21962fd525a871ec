"""Endings, and the last draws, against plain searches on the referee's board."""

import gc
import weakref
from collections import Counter
from functools import cache
from itertools import combinations, count
from random import Random

import numpy as np
import pytest

from tests.engine.positions import played
from tilehall import Engine, Rules, WordList
from tilehall.engine.endgame import Endgame, PreEndgame
from tilehall.engine.options import Found
from tilehall.engine.thinking import Question
from tilehall.rules.board import Board
from tilehall.rules.play import Play
from tilehall.rules.squares import CENTRE
from tilehall.rules.tiles import tile_set_named


@cache
def engine_for(language):
    if language == "english":
        return Engine()
    tiles, chance = tile_set_named(language), Random(0)
    bag = tiles.full_bag.replace("?", "")
    words = ["".join(chance.choices(bag, k=size)) for size in [2] * 150 + [3, 4, 5] * 4000]
    engine = Engine(WordList.of(words, tile_set=tiles))
    engine.weights = np.zeros_like(engine_for("english").weights)  # spares training them
    return engine


@cache
def late_board(language, seed):
    return played(engine_for(language), seed, lambda game: not game.bag_size).board


def place(engine, board, option):
    rules = Rules.preset("club", tile_set=engine.words.tiles)
    return board.place(option.play, rules)[0] if option.play else board


def plain_values(engine, board, mine, theirs, passed=False):
    """Return the value of every move by its name, with no pruning and no table."""
    value = engine.words.tiles.value
    values = {"pass": value(theirs) - value(mine)}
    if not passed:
        values["pass"] = -plain_value(engine, board, theirs, mine, True)
    for each in engine.plays(board, mine):
        rest = 2 * value(theirs)
        if each.leave:
            rest = -plain_value(engine, place(engine, board, each), theirs, each.leave)
        values[str(each)] = each.score + rest
    return values


@cache
def plain_value(*position):
    return max(plain_values(*position).values())


def ask(engine, board, mine, known, unseen="", lead=0, asked=slice(0)):
    grid, encode = engine.grid(board), engine.alphabet.encode
    every = Found(*(np.append(0, each) for each in engine.find(grid, encode(mine))))
    return Question(grid, encode(mine), encode(known), encode(unseen), lead, every.at(asked))


def spelled(engine, board, rack, move):
    tiles, found = engine.alphabet.encode(rack), Found(*np.array([move]).T)
    return engine.options(board, tiles, found, engine.leaves(tiles))[0]


def replayed(engine, board, mine, theirs, line):
    """Return what a whole line gains, checking that it is legal and that it ends the game."""
    value, move = engine.words.tiles.value, spelled(engine, board, mine, line[0])
    assert not move.play or move in engine.plays(board, mine)
    if not move.leave:
        assert len(line) == 1
        return move.score + 2 * value(theirs)
    if line == ((0, 0), (0, 0)):
        return value(theirs) - value(mine)
    return move.score - replayed(engine, place(engine, board, move), theirs, move.leave, line[1:])


def thought(thinker, workers=1):
    thinker.think(lambda: True, workers)
    assert thinker.done
    return thinker.estimates()


def for_steps(steps):
    taken = count()
    return lambda: next(taken) < steps


@pytest.mark.parametrize("language", ["english", "polish"])
@pytest.mark.parametrize("seed", range(8))
def test_every_move_of_a_small_ending_has_the_value_that_a_plain_search_gives(language, seed):
    engine, board, chance = engine_for(language), late_board(language, seed % 3), Random(seed)
    tiles = engine.words.tiles
    # The set's last letter is its highest bit, and twins share their places on a rack.
    pool = [*tiles.letters, *tiles.letters[-1] * 4]
    mine, theirs = ("".join(chance.choices(pool, k=size)) for size in (2, 1 + seed % 2))
    mine = {0: mine + mine[0], 2: mine[0] + "?"}.get(seed, mine)
    values = plain_values(engine, board, mine, theirs)
    question = ask(engine, board, mine, theirs, lead=-max(values.values()), asked=slice(12))
    estimates = thought(Endgame(engine, question), workers=1 + seed % 3)

    assert (estimates[0].spread, estimates[0].win) == (max(values.values()), 0.5)
    exact = {each.line[0][0] for each in estimates if each.exact}
    assert exact >= {estimates[0].line[0][0], *question.asked.plays.tolist()}
    for each in estimates:
        gained = replayed(engine, board, mine, theirs, each.line)
        if each.exact:
            assert each.spread == gained == values[str(spelled(engine, board, mine, each.line[0]))]


def test_a_real_ending_is_answered_at_once_and_proved_alike_however_it_is_searched():
    engine = engine_for("english")
    game = played(engine, 1, lambda game: not game.bag_size)
    mine, theirs = game.racks[game.turn][:5], game.racks[1 - game.turn][:4]
    question = ask(engine, game.board, mine, theirs)
    interrupted = Endgame(engine, question, megabytes=1)
    (first,) = interrupted.estimates()
    assert not first.exact and spelled(engine, game.board, mine, first.line[0]).play
    while not interrupted.done:
        interrupted.think(for_steps(2), 1)

    estimates = thought(Endgame(engine, question), workers=3)
    best = interrupted.estimates()[0]
    assert best.exact and best.spread == estimates[0].spread
    assert best.spread == replayed(engine, game.board, mine, theirs, best.line)
    assert len({each.line[0] for each in estimates}) == 5


def test_an_unfinished_search_is_freed_without_the_garbage_collector():
    engine = engine_for("english")
    thinker = Endgame(engine, ask(engine, late_board("english", 0), "AEIRST", "DGLNOU"))
    thinker.think(for_steps(3), 2)
    study = weakref.ref(thinker.study)
    gc.disable()
    del thinker
    is_freed = study() is None
    gc.enable()
    assert is_freed


@pytest.fixture(scope="module")
def few_words():
    """An engine and a board with so few plays that full racks can be searched plainly."""
    engine = Engine(WordList.of(["CAT", "CATS", "SCAT", "AX", "TAX", "TO", "SO", "COX", "OX"]))
    return engine, Board().place(Play(CENTRE, True, "CAT"), Rules.preset("club"))[0]


@pytest.mark.parametrize(("known", "unseen"), [("", "SSOVVWWQ"), ("VVW", "SSOWQX")])
def test_a_play_that_empties_the_bag_is_judged_by_every_draw(few_words, known, unseen):
    (engine, board), mine, lead = few_words, "OXUUIII", -20
    bag = len(known + unseen) - 7
    question = ask(engine, board, mine, known, unseen, lead, asked=slice(None))
    estimates = thought(PreEndgame(engine, question), workers=bag)
    assert len(estimates) == len(question.asked.plays)
    for each in estimates:
        move = spelled(engine, board, mine, each.line[0])
        is_unproved_best = each is estimates[0] and each.win < 1
        assert each.exact == (len(move.tiles) >= bag and not is_unproved_best)
        if each.exact:
            spreads = []
            for drawn in map("".join, combinations(unseen, bag)):
                theirs = "".join((Counter(known + unseen) - Counter(drawn)).elements())
                after = place(engine, board, move), theirs, move.leave + drawn
                spreads.append(move.score - plain_value(engine, *after))
            assert each.spread == pytest.approx(np.mean(spreads))
            assert each.win == pytest.approx(np.mean(np.sign(lead + np.array(spreads)) + 1) / 2)
    assert any(each.exact and 0 < each.win < 1 for each in estimates), estimates


@pytest.mark.parametrize(("lead", "is_sure"), [(-60, False), (200, True)])
def test_only_a_sure_win_is_proved_best_with_tiles_in_the_bag(few_words, lead, is_sure):
    engine, board = few_words
    best = thought(PreEndgame(engine, ask(engine, board, "OXUUIII", "", "SSOVVWWX", lead)))[0]
    assert best.exact == (best.win == 1) == is_sure


@pytest.mark.parametrize(("thinker", "in_bag"), [(Endgame, ""), (PreEndgame, "S")])
def test_a_pass_that_ends_the_game_leaves_no_reply(few_words, thinker, in_bag):
    engine, board = few_words
    question = ask(engine, board, "UUIIIEE", "XOSWWQ" + "S" * (not in_bag), in_bag * 2)
    last_chance = thought(thinker(engine, question._replace(pass_ends=True)))[0]
    assert last_chance == (((0, 0),), 1, 29 - 7, True)
    assert thought(thinker(engine, question))[0].spread < last_chance.spread


def test_the_opponent_replies_to_a_pass_without_seeing_the_bag(few_words):
    """Swapping a tile of ours with the one in the bag must not change what they reply."""
    engine, board = few_words
    replies = []
    for mine, in_bag in (("SUUIIIV", "O"), ("OUUIIIV", "S")):
        thinker = PreEndgame(engine, ask(engine, board, mine, "XOSWWQV", in_bag, asked=slice(1)))
        thought(thinker)
        (passing,) = (each for each in thinker.study._seen if each.move == (0, 0))
        replies.append({reply for _, _, reply in passing.verdicts})
    assert replies[0] == replies[1] != set()
