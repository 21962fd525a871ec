"""What the engine does in a game on screen: playing a side, and seeing that no play is left."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from tilehall.analysis.opponent import choose_move, vocabulary, warm_up
from tilehall.analysis.position import for_seconds
from tilehall.analysis.sight import Sight
from tilehall.engine.search import Engine
from tilehall.play.live_game import LiveGame
from tilehall.rules.game import Game
from tilehall.rules.sitting import Level, Sitting
from tilehall.words.judge import ListJudge

_LONGEST_THOUGHT = 1.2  # seconds
_SHORTEST_TURN = 0.7  # so that a person can see what has just happened
_TURNS_TO_ALLOW_FOR = 20

Move = tuple[str, Callable[[Game], Game]]  # its kind, and what it does to the game


def think(live: LiveGame, judge: ListJudge) -> None:
    """Make the computer's move, or end a game in which no side can play."""
    with live.lock:
        version, sitting = live.version, live.sitting
    game, side, level = sitting.game, live.setup.computer, live.setup.level
    if side is not None:
        engine = Engine(vocabulary(judge.word_list, level))
        if side not in sitting.ready:
            warm_up(engine, level)  # before its clock can run
            live.change("", "ready", lambda each: each._replace(ready=each.ready | {side}))
            return
    move: Callable[[Game], Game]
    if game.may_be_stuck and not _anyone_can_play(game, Engine(judge.word_list)):
        kind, move = "no play left", Game.no_play_left
    elif side == game.turn:
        shown = time.monotonic() + min(_SHORTEST_TURN, _time_for_a_move(game))
        kind, move = _move(game, judge, engine, level)
        time.sleep(max(0, shown - time.monotonic()))
    else:
        return

    def make(now: Sitting) -> Sitting:
        same = live.version == version and live.running
        return now._replace(game=move(now.game)) if same else now

    live.change("", kind, make)


def would_pass(live: LiveGame) -> bool:
    """Say whether the computer would have nothing to play, exchange or challenge on its turn."""
    side, level, judge = live.setup.computer, live.setup.level, live.judge()
    assert side is not None
    assert judge
    engine = Engine(vocabulary(judge.word_list, level))
    kind, _ = _move(replace(live.sitting.game, turn=side), judge, engine, level)
    return kind == "pass"


def _anyone_can_play(game: Game, engine: Engine) -> bool:
    return any(engine.scores(game.board, rack).size for rack in game.held)


def _move(game: Game, judge: ListJudge, engine: Engine, level: Level) -> Move:
    window = game.window
    if window and window.side != game.turn and not judge.accepts(window.placement.words):
        return "challenge", lambda now: now.challenge(judge)
    if window and window.last:
        return "accept", Game.accept
    go_on = for_seconds(_time_for_a_move(game))
    play, tiles, *_ = choose_move(engine, level, Sight.of(game), SystemRandom(), go_on)
    if play:
        return "play", lambda now: now.play(play, words=judge)
    if tiles and game.bag_size >= game.rules.bag_to_exchange:
        return "exchange", lambda now: now.exchange(tiles)
    return "pass", Game.pass_turn


def _time_for_a_move(game: Game) -> float:
    if game.rules.clock is None:
        return _LONGEST_THOUGHT
    left = game.rules.clock - game.clock.used[game.turn]
    return max(0, min(_LONGEST_THOUGHT, left / _TURNS_TO_ALLOW_FOR))
