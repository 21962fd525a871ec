"""The one analysis of a position."""

import numpy as np
import pytest

from tests.engine.positions import played
from tilehall import Engine, Game, Refusal, Rules, WordList
from tilehall.analysis.position import Analysis, analyse, for_steps
from tilehall.analysis.sight import Move, Sight
from tilehall.engine.inference import KeptTiles
from tilehall.engine.options import Found
from tilehall.engine.thinking import LastPlay, Question
from tilehall.engine.win_table import learn_table, win_chance
from tilehall.notation.cgp import read_position, write_position
from tilehall.rules.board import Board
from tilehall.rules.play import Play

JUMPS = "15/15/15/15/15/15/15/3JUMPS7/15/15/15/15/15/15/15"


@pytest.fixture(scope="module")
def engine():
    return Engine()


def thought(engine, sight, asked=(), steps=4, workers=1):
    analysis = Analysis(engine, sight, asked)
    analysis.think(for_steps(steps), workers)
    return analysis


def after(engine, turns, seed=1):
    return Sight.of(played(engine, seed, lambda game: len(game.turns) >= turns))


def test_the_answer_is_the_same_on_any_number_of_workers(engine):
    one, three = (thought(engine, after(engine, 8), workers=each).best(9) for each in (1, 3))
    assert one == three != Analysis(engine, after(engine, 8)).best(9)


def test_a_lead_raises_the_chance_and_more_so_late_in_the_game(engine):
    early, late = (
        [thought(engine, sight._replace(lead=lead), steps=1).best()[0].win for lead in (-80, 80)]
        for sight in (after(engine, 2), after(engine, 17))
    )
    assert 0.25 < early[1] - early[0] < late[1] - late[0]


def test_a_poor_move_that_is_asked_about_gets_its_own_chance(engine):
    sight = after(engine, 6)
    poor, good = (engine.plays(sight.board, sight.rack)[at] for at in (-1, 0))
    moves = [Move.of(each.play, each.score) for each in (poor, good)]
    analysis = thought(engine, sight, [*moves, Move(), Move(tiles=sight.rack[:2])])
    rated = analysis.asked()
    assert [each.option for each in rated[:2]] == [poor, good]
    assert str(rated[2].option) == "pass"
    assert sorted(rated[3].option.tiles) == sorted(sight.rack[:2])
    assert max(rated[0].win, rated[2].win) < rated[1].win <= analysis.best()[0].win + 0.01


def test_it_stops_by_itself_when_one_move_is_plainly_best(engine):
    analysis = thought(engine, Sight(Board(), "BUQSHAS"), steps=50)
    assert analysis.done
    assert analysis.best()[0].option.play.word == "BUQSHAS"


def test_a_known_bingo_in_the_opponents_rack_lowers_the_chance(engine):
    sight = Sight(read_position(f"{JUMPS} A").board, "AEGILOV")
    blind, knowing = (thought(engine, sight._replace(known=each)) for each in ("", "ERST??"))
    assert knowing.best()[0].win < blind.best()[0].win - 0.1


def test_a_small_play_hints_at_a_good_leave(engine):
    encode = engine.alphabet.encode
    board = Board().place(Play.read("8H OF"), Rules.preset("club"))[0]
    unseen, none = encode(engine.unseen_by(board, "AEGILOV")), encode("")
    question = Question(engine.grid(board), encode("AEGILOV"), none, unseen, 0, Found(none, none))
    last = LastPlay(engine.grid(Board()), encode("OF"), 10)
    kept = KeptTiles(engine, question._replace(last=last), np.random.default_rng(0))
    guesses = np.vstack([kept.guess(50) for _ in range(10)])
    at_random = np.sort([np.random.default_rng(n).choice(unseen, 5, False) for n in range(500)])
    guessed, usual = (
        np.mean([engine.words.tiles.value(engine.alphabet.decode(each)) for each in leaves])
        for leaves in (guesses, at_random)
    )
    assert guessed < usual - 1  # with dear tiles, they would have scored more than 10


def test_a_player_sees_the_last_play_or_the_tiles_that_came_off():
    game = Game.start("AB", Rules.preset("club"), tiles="JUMPSETRAINEDOG" + "E" * 9)
    stood = Sight.of(game.play("8D JUMPS").accept())
    assert (stood.lead, stood.last.tiles, stood.board_before) == (-48, "JUMPS", Board())
    off = Sight.of(game.play("8D JUMSP").challenge(WordList.bundled()))
    assert (off.lead, off.last, sorted(off.known)) == (0, None, sorted("JUMPS"))
    assert Sight.of(game.play("8D JUMPS").accept().pass_turn().pass_turn()).last is None


def test_a_player_sees_when_a_pass_would_end_the_game():
    game = Game.start("AB", Rules.preset("club"))
    for passes in range(6):
        written = Sight.of_position(read_position(write_position(game)))
        assert Sight.of(game).pass_ends == written.pass_ends == (passes == 5)
        game = game.pass_turn()


@pytest.mark.parametrize(
    ("rest", "why"),
    [
        ("AEINRST/JA 0/0 0", "only 1 J"),
        ("AEINRST/A/B 0/0/0 0", "game of two"),
        ("AEINRST/ 48-0 0", "not the scores"),
        ("AEI/ 0/0 0", "needs all 7"),
    ],
)
def test_a_position_that_cannot_be_is_refused(rest, why):
    with pytest.raises(Refusal, match=why):
        Sight.of_position(read_position(f"{JUMPS} {rest}"))


def test_the_shipped_table_is_what_self_play_gives(engine):
    fresh = learn_table(engine.lexicon, engine.weights, 600, 99, 2)
    leads, bags = np.meshgrid([-90, -30, 0, 40], [10, 25, 40, 70])
    ours, theirs = (win_chance(each, leads, bags) for each in (engine.win_table, fresh))
    assert abs(ours - theirs).max() < 0.06
    assert (np.diff(ours) > 0).all()


def test_an_analysis_with_no_worker_is_refused(engine):
    with pytest.raises(Refusal, match="at least one worker"):
        analyse(Game.start("AB", seed=1), engine, workers=0)
