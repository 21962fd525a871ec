"""The review of a game."""

import json

import pytest

from tests.engine.positions import played
from tests.records import game_on_a_sheet, game_on_screen
from tilehall import Engine, Game, Refusal, Rules
from tilehall.analysis.position import for_steps
from tilehall.analysis.review.findings import Choice, grade
from tilehall.analysis.review.game import GameReview
from tilehall.analysis.review.report import game_report
from tilehall.analysis.review.situations import situations
from tilehall.analysis.review.word_choice import choose_list
from tilehall.notation import gcg
from tilehall.rules.play import Play
from tilehall.rules.replay import Replay
from tilehall.words.dictionary import Dictionary


def review_of(record):
    replay, by = Replay(record), choose_list(record, [])
    review = GameReview(situations(replay), by)
    return review, lambda: game_report(replay, by, review.turns, review.chances)


@pytest.fixture(scope="module")
def whole_game():
    return played(Engine(), 11, lambda _: False)


@pytest.mark.parametrize(
    ("win", "spread", "method", "exact", "size"),
    [
        (0.595, 0, "simulation", False, None),
        (0.57, 0, "simulation", False, "small"),
        (0.53, 0, "simulation", False, "medium"),
        (0.52, 0, "simulation", False, "large"),
        (0.6, -30, "simulation", False, None),
        (0.6, 0, "endgame", True, None),
        (0.6, -1, "endgame", True, "small"),
        (0.6, -16, "endgame", True, "large"),
        (0, -1, "endgame", True, "large"),
        (0, -1, "endgame", False, None),
    ],
)
def test_a_mistake_is_graded_by_what_it_gives_up_beyond_doubt(win, spread, method, exact, size):
    best, made = Choice([], "", 0, 0.6, 0, exact), Choice([], "", 0, win, spread, exact)
    mistake = grade(best, made, method, effort=25)
    assert (mistake and mistake.size) == size


@pytest.mark.parametrize("make", [game_on_screen, game_on_a_sheet])
@pytest.mark.parametrize("seed", range(6))
def test_any_game_gets_advice_that_the_referee_accepts(make, seed):
    game = make(seed)
    review, report = review_of(game.record())
    json.dumps(report(), allow_nan=False)
    assert all(0 <= chance <= 1 for chance in review.chances.values())
    for turn in review.turns:
        for choice in turn.best:
            if choice.line[0].tiles:
                assert turn.situation.instead(choice.text, game.rules).move.score == choice.score


def test_thinking_a_little_at_a_time_or_on_two_cores_finds_the_same(whole_game):
    record = whole_game.record()
    record = record._replace(turns=record.turns[:4])
    (at_once, one), (slowly, other) = review_of(record), review_of(record)
    quick = one()
    at_once.think(2, workers=2)
    while not slowly.think_on(2, for_steps(2)):
        pass
    assert one() == other() != quick


def test_the_last_racks_are_worked_out_where_the_record_has_none(whole_game):
    record = whole_game.record()
    hidden = record._replace(turns=tuple(turn._replace(rack="") for turn in record.turns))
    known, deduced = (
        [sorted(each.sight.rack) for each in situations(Replay(which)) if not each.bag]
        for which in (record, hidden)
    )
    assert known == deduced and len(known) > 1 and all(known)


def test_an_ending_that_was_thrown_away_is_the_turning_point():
    engine = Engine()
    game = played(engine, 5, lambda game: not game.bag_size)
    leader = game.scores.index(max(game.scores))
    while not game.over:  # the side that is ahead only passes
        play = game.turn != leader and engine.best(game.board, game.held[game.turn], 0).play
        game = game.play(play).accept() if play else game.pass_turn()
    assert game.winner != leader
    review, report = review_of(game.record())
    last = [turn.situation for turn in review.turns if not turn.situation.bag]
    ending = GameReview(last, choose_list(game.record(), []))
    ending.think(40)
    lost = next(turn for turn in ending.turns if turn.mistake and turn.mistake.chance)
    assert (lost.situation.side, lost.best[0].win, lost.made.win) == (leader, 1, 0)
    assert lost.made.exact and lost.given_up == lost.best[0].spread - lost.made.spread
    assert "(passed, holding" in report()["turning_point"]["sentence"]
    assert report()["chances"][-1]["win"] == (game.winner == 0)


def test_a_table_of_three_is_ranked_by_equity_and_has_no_graph():
    game = Game.start("ABC", Rules.preset("home"), tiles="JUMPSETRAINEDOGOALIES" + "E" * 9)
    found = review_of(game.play("8G ET").accept().record())[1]()
    assert (found["chances"], found["turning_point"]) == ([], None)
    assert (found["turns"][0]["method"], found["turns"][0]["mistake"]) == ("equity", "large")


def test_a_play_of_ones_own_must_be_on_the_rack_and_is_judged_like_any_other():
    game = Game.start("AB", Rules.preset("club"), seed=1, first=0)
    game = game.pass_turn()
    review, _ = review_of(game.record())
    hidden = review.turns[0].situation
    situation = hidden.with_rack("aeinrst", game.rules.tiles)
    good, poor, false = (
        review.trying(situation.instead(play, game.rules)).found
        for play in ("8b retains", "exchange ST", Play.read("8G TN"))
    )
    assert (good.mistake, poor.mistake.size, false.false_words) == (None, "large", ["TN"])
    for play in ("8H QI", "1A AT", "exchange", "hello"):
        with pytest.raises(Refusal):
            situation.instead(play, game.rules)


def report_of(*lines, played_by=None):
    replay = gcg.replay("\n".join(["#player1 a Ann", "#player2 b Bo", *lines]).encode())
    by = choose_list(replay.record, [], played_by=played_by)
    review = GameReview(situations(replay), by)
    return game_report(replay, by, review.turns, review.chances)


def test_an_offensive_word_counts_but_is_never_spelled_out_unless_it_was_played():
    (turn,) = report_of(">a: BCHITVV 8G IT +4 4")["turns"]
    hidden = [each for each in turn["best"] if each["text"].startswith("an offensive word at 8")]
    assert hidden == turn["best"][:1] and "BITCH" not in json.dumps(turn)
    assert all(not each["leave"] and not each["line"][0]["tiles"] for each in hidden)
    assert report_of(">a: BCHITVV 8D BITCH +30 30")["turns"][0]["made"]["text"] == "8D BITCH"
    school = Dictionary("book", "the school word list", inoffensive=True)
    (turn,) = report_of(">a: BCHITVV 8G IT +4 4", played_by=school)["turns"]
    assert "offensive" not in json.dumps(turn) and "BITCH" not in json.dumps(turn)


def test_an_ending_is_certain_only_once_proved_and_its_margin_is_given(whole_game):
    review, report = review_of(whole_game.record())
    choices = [each for turn in review.turns if not turn.best[0].exact for each in turn.best]
    assert all(0 < each.win < 1 for each in choices if not each.exact)
    last = review.turns[-1].situation
    while not review.deepen(last.step, None, for_steps(5)) and not review.turns[-1].made.exact:
        pass
    turn, margin = report()["turns"][-1], last.sight.lead + review.turns[-1].best[0].spread
    result = "win" if margin > 0 else "loss"
    assert all(each["win"] <= turn["best"][0]["win"] for each in turn["best"])
    assert turn["remarks"] == [f"Best play ends in a {result} by {abs(margin):.0f}."]


def test_a_misscored_play_is_marked_and_takes_the_swing():
    report = report_of(">a: 8G AT +104 104", ">b: 9G TO +8 8")
    assert report["turns"][0]["remarks"] == ["It was scored as 104 and not 4."]
    assert report["turning_point"]["step"] == 0
    assert "scored as 104 and not 4" in report["turning_point"]["sentence"]
    assert report["turning_point"]["sentence"].endswith("The record stops before the game's end.")


@pytest.mark.parametrize(
    ("ending", "how"),
    [
        (
            [">b: QV (QV) -14 -6", ">a: EE (EE) -2 70", ">a: (time) -80 -10"],
            "lost by the 80 points that overtime cost.",
        ),
        (["#note #ending resigned player1"], "resigned with a chance of"),
    ],
)
def test_a_lead_that_is_lost_off_the_board_is_blamed_on_no_turn(ending, how):
    report = report_of(">a: 8G JUMPERS +72 72", ">b: 9F AA +8 8", *ending)
    assert f"The game turned off the board: Ann {how}" in report["turning_point"]["sentence"]
    assert report["chances"][-1] == {"step": report["turning_point"]["step"], "win": 0}
