"""Finished games with every kind of turn and ending, on screen and on a scoresheet."""

from contextlib import suppress
from random import Random

from tests.plays import any_play
from tilehall import Game, RuleError, Rules
from tilehall.rules.record import Kind
from tilehall.rules.scoresheet import MOST_LINES, Line, Scoresheet

PRESETS = ["library", "club", "international", "home"]


def game_on_screen(seed):
    chance = Random(seed)
    rules = Rules.preset(chance.choice(PRESETS))
    game = Game.start(["Ann Able", "Bo"], rules, seed=seed)
    if rules.clock:  # to bring overtime, and a loss on time, within reach
        for side in (0, 1):
            game = game.add_time(-chance.choice([0, 0, 1490, 1560, 2080]), side)
    idle = chance.choice([0.1, 0.1, 0.7])
    for _ in range(chance.choice([1, 4, 12, 200, 200])):
        with suppress(RuleError):
            game = _any_move(game, chance, idle)
    if game.over:
        return game
    ending = chance.choice(["resign", "forfeit", "call_time"])
    return game.call_time() if ending == "call_time" else getattr(game, ending)(chance.randrange(2))


def game_on_a_sheet(seed):
    """Some plays are only a score, some are wrongly announced, and some passes are left out."""
    played, chance = game_on_screen(seed), Random(-seed)
    bare, lines = chance.choice([0, 0, 0.1, 1]), []
    for turn, after in zip(played.turns, [*played.turns[1:], None], strict=False):
        if turn.play:
            verdicts = {Kind.WITHDRAWN: "off", Kind.CHALLENGE: "stands", Kind.LOST_TURN: "stands"}
            score = turn.score + chance.choice([0, 0, 0, 3])
            play = "" if chance.random() < bare else str(turn.play)
            challenge = verdicts.get(after and after.kind, "")
            lines.append(Line(turn.side, "play", score, play, challenge=challenge))
        elif turn.kind is Kind.EXCHANGE:
            lines.append(Line(turn.side, "exchange", tiles=len(turn.tiles)))
        elif turn.kind is Kind.PASS and chance.random() < 0.8:
            lines.append(Line(turn.side, "pass"))
    over = chance.choice([(0, 0), (0, 0), (11, 0), (61, 130), (0, 601)])
    resigned = None if 601 in over else chance.choice([None, None, None, 0, 1])
    sheet = Scoresheet(played.names, played.rules, lines[:MOST_LINES])
    return sheet.finished(played.racks, over, resigned)


def _any_move(game, chance, idle):
    if game.window and chance.random() < 0.2:
        return game.challenge().verdict(good=chance.random() < 0.5)
    if game.window and game.window.last:
        return game.accept()
    at = game.clock.now + 2
    if chance.random() > idle and (play := any_play(game, chance.random())):
        return game.play(play, at=at)
    return game.exchange(game.held[game.turn][: chance.choice([0, 0, 2, 7])], at=at)
