"""What each viewer may know of a game on screen. No rack leaves the server any other way."""

from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple

from tilehall.play.live_game import LiveGame
from tilehall.play.obstacles import waiting_for
from tilehall.prose import listing
from tilehall.rules import display
from tilehall.rules.game import Game
from tilehall.rules.play import THROUGH, Play
from tilehall.rules.record import Kind, Record, Turn
from tilehall.rules.sitting import Sitting
from tilehall.rules.squares import STANDARD_LAYOUT
from tilehall.rules.tiles import as_drawn
from tilehall.rules.turn_lines import CLOSING_LINES, Json, closing_rows, describe_turn, new_squares

SQUARES = STANDARD_LAYOUT.premiums


def seen_by(live: LiveGame, sides: tuple[int, ...], reveal: bool = False) -> Json:
    """Return the game at this moment, as these sides may see it. A spectator has no sides."""
    with live.lock:
        return _position(live.up_to_now(), sides, live.obstacle, reveal) | {
            "warming_up": live.setup.computer not in (None, *live.sitting.ready),
            "version": live.version,
            "running": live.running,
            "rematch": live.rematch_codes.get(sides),
            "look_up": live.look_up() if live.judges(sides) else None,
        }


def _rack_shown(game: Game, sides: tuple[int, ...], reveal: bool) -> int | None:
    """Choose whose rack to show. A shared screen must ask, and then gets the side on turn's."""
    if len(sides) == 1:
        return sides[0]
    return game.turn if sides and reveal else None


def _position(sitting: Sitting, sides: tuple[int, ...], obstacle: str, reveal: bool) -> Json:
    game = sitting.game
    mine = _rack_shown(game, sides, reveal)
    rack = game.visible_rack(mine) if mine is not None and sitting.started else None
    waiting = waiting_for(sitting, obstacle)
    lines = [turn for turn in game.turns if turn.kind not in CLOSING_LINES]
    return {
        "names": game.names,
        "you": sides,
        "turn": game.turn,
        "scores": game.scores,
        "started": sitting.started,
        "over": game.over,
        "winner": game.winner,
        "status": waiting or status(game, sides),
        "verdict": str(game.last_verdict or ""),
        "challenged": game.challenged,
        "first_draw": () if game.turns else game.first_draw,
        "board": game.board.squares,
        "last": _last_play(game.turns),
        "rack": rack,
        "face_down": 0 if rack is None or mine is None else len(game.held[mine]) - len(rack),
        "bag": game.bag_size,
        "unseen": _unseen(game, rack or ""),
        "seen": len(game.turns),
        "turns": _turn_list(lines),
        "clocks": _clocks(game),
        "window": _window(game),
        "can": _moves_open(sitting, sides, bool(waiting)),
        "closing": closing_rows(game),
    }


def _unseen(game: Game, rack: str) -> list[tuple[str, int]]:
    tiles = game.rules.tiles
    unseen = game.board.unseen(tiles) - Counter(rack)
    return [(symbol, unseen[symbol]) for symbol in tiles.in_order("".join(unseen))]


def preview(game: Game, play: Play) -> Json:
    """Return a play's score and its words, which are never looked up."""
    placement = game.board.preview(play, game.rules)
    return {"score": placement.score, "words": placement.words}


def own_record(game: Game, sides: tuple[int, ...]) -> Record:
    """Return the record without what other sides held or exchanged, but for their last tiles."""

    def public(turn: Turn) -> Turn:
        if turn.side in sides or turn.kind is Kind.LEFT_OVER:
            return turn
        shown = as_drawn(turn.play.word.replace(THROUGH, "")) if turn.play else ""
        tiles = len(str(turn.tiles)) if turn.kind is Kind.EXCHANGE else turn.tiles
        return turn._replace(rack="".join(sorted(shown)), tiles=tiles)

    return replace(game, turns=tuple(map(public, game.turns))).record()


def _turn_list(turns: list[Turn]) -> list[Json]:
    return [
        {
            "side": turn.side,
            "text": describe_turn(turn, turn.shown),
            "score": turn.score,
            "total": turn.total,
        }
        for turn in turns
    ]


def _last_play(turns: tuple[Turn, ...]) -> list[int]:
    latest = (turn for turn in reversed(turns) if turn.kind in (Kind.PLAY, Kind.WITHDRAWN))
    return next((new_squares(turn.play) for turn in latest), [])


def status(game: Game, sides: tuple[int, ...]) -> str:
    window = game.window
    if game.over:
        return display.outcome(game)
    if game.challenged:
        return f"{listing(game.challenged, most=8)} challenged. Waiting for an official's verdict."
    yours = sides == (game.turn,)
    said = "Your turn." if yours else f"{game.names[game.turn]} to play."
    if window and window.last:
        if window.stuck:
            why = "No side can play."
        elif window.went_out:
            why = f"{game.names[window.side]} has gone out."
        else:
            why = "Time is up."
        said = f"{why} {'You' if yours else game.names[game.turn]} may accept or challenge."
    elif game.time_is_up:
        said += " Time is up: this is the last turn."
    if game.last_verdict:
        said = f"The play {'stands' if game.last_verdict.good else 'comes off'}. {said}"
    if window and window.held:
        said += " The last play is on hold."
    if others := sorted(game.agreed - set(sides)):
        said += f" {listing(game.names[side] for side in others)} can see no play left."
    elif game.agreed:
        said += " You have said that no play is left. It ends only if all agree."
    return said


def _clocks(game: Game) -> Json:
    rules, clock = game.rules, game.clock
    stopped = game.over or bool(game.challenged)
    return {
        "left": None if rules.clock is None else [rules.clock - used for used in clock.used],
        "on": game.on_the_clock,
        "limit": None if rules.time_limit is None else rules.time_limit - clock.played,
        "stopped": stopped,
    }


def _window(game: Game) -> Json | None:
    window = game.window
    if not window or game.challenged:
        return None
    return {
        "side": window.side,
        "words": list(dict.fromkeys(window.placement.words)),
        "choose": game.rules.name_words,
        "risks_turn": game.rules.failed_challenge == "lose turn" and not window.last,
        "closes": None if window.closes is None else window.closes - game.clock.now,
    }


def _moves_open(sitting: Sitting, sides: tuple[int, ...], waiting: bool) -> list[str]:
    game, window = sitting.game, sitting.game.window
    if not sides or game.over:
        return []
    if waiting:
        return [] if sitting.ready >= set(sides) else ["ready"]
    if game.challenged:
        return ["resign"]
    on_turn, last = game.turn in sides, bool(window and window.last)
    timed = window is not None and game.rules.window is not None
    moves = {
        "play": on_turn and not last,
        "exchange": on_turn and not last and game.bag_size >= max(1, game.rules.bag_to_exchange),
        "challenge": window is not None and sides != (window.side,),
        "accept": on_turn and (last or timed),
        "hold": on_turn and timed and not (window and window.held),
        "agree": game.rules.end_by_agreement and not last and not game.agreed >= set(sides),
        "resign": True,
    }
    return [move for move, allowed in moves.items() if allowed]


ScreenStage = Literal["waiting", "playing", "paused", "challenged", "over"]


class Screen(NamedTuple):
    """A game at a glance, for the desk."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    ready: frozenset[int]
    stage: ScreenStage
    status: str
    seen: int
    paused: bool


def _stage(sitting: Sitting, obstacle: str) -> ScreenStage:
    if sitting.game.over:
        return "over"
    if sitting.game.challenged:
        return "challenged"
    if sitting.paused or obstacle:
        return "paused"
    return "playing" if sitting.started else "waiting"


def screen(sitting: Sitting, obstacle: str) -> Screen:
    game, waiting = sitting.game, waiting_for(sitting, obstacle)
    said = waiting or status(game, ())
    return Screen(
        game.names,
        game.scores,
        sitting.ready,
        _stage(sitting, obstacle),
        said,
        len(game.turns),
        sitting.paused,
    )
