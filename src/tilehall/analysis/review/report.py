"""A review in words and in JSON, for the page and the command alike."""

from collections.abc import Sequence
from itertools import pairwise

from tilehall.analysis.review.findings import Choice, Reviewed
from tilehall.analysis.review.situations import Situation
from tilehall.analysis.review.tally import row, tallies
from tilehall.analysis.review.word_choice import ReviewList
from tilehall.prose import count, listing
from tilehall.rules.endings import LOSSES
from tilehall.rules.faces import bracket
from tilehall.rules.record import Kind
from tilehall.rules.replay import Replay
from tilehall.rules.turn_lines import Json

_LEAST_SWING = 0.05  # that is worth calling a turning point


def game_report(
    replay: Replay, by: ReviewList, turns: list[Reviewed], chances: dict[int, float]
) -> Json:
    names = [player.name for player in replay.record.players]
    final = _result(replay) if chances else None
    end = max(len(replay.turns) - 1, max(chances, default=0) + 1)  # a resignation has no line
    points = chances if final is None else chances | {end: final}
    ahead = [*points.values(), 0.5][len(points) - 1]
    turning_point = _lost_off_the_board(replay, points, names) if final in (0, 1) else None
    turning_point = turning_point or _turning_point(turns, chances, int(ahead < 0.5), names)
    if turning_point and final is None:
        turning_point["sentence"] += " The record stops before the game's end."
    return {
        "list": by.judge.name,
        "list_stands_in": by.stands_in,
        "list_note": by.note,
        "players": names,
        "given_up": [_given_up(turns, side) for side in range(len(names))],
        "chances": [{"step": step, "win": win} for step, win in points.items()],
        "turning_point": turning_point,
        "summary": list(map(row, names, tallies(turns, len(names)))),
        "turns": [turn_report(turn, by) for turn in turns],
    }


def turn_report(turn: Reviewed, by: ReviewList) -> Json:
    situation, mistake = turn.situation, turn.mistake
    return {
        "step": situation.step,
        "side": situation.side,
        "rack": situation.sight.rack,
        "played": situation.played,
        "score": situation.move.score if situation.move else 0,
        "came_off": situation.came_off,
        "false_words": turn.false_words,
        "best": [each.as_json() for each in turn.best],
        "made": turn.made and turn.made.as_json(),
        "given_up": turn.given_up,
        "mistake": mistake and mistake.size,
        "missed_bingo": turn.missed_bingo and turn.missed_bingo.as_json(),
        "method": turn.method or None,
        "verdict": _verdict(turn),
        "remarks": _remarks(turn, by),
    }


def percent(chance: float) -> str:
    """Write a chance. Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def _verdict(turn: Reviewed) -> str:
    if not turn.best:
        return "The rack is not known."
    if not turn.made:
        return "This turn is not graded."
    if not (mistake := turn.mistake):
        made, best = turn.made, turn.best[0]
        top = made.text == best.text or (made.exact and best.exact)
        return "Nothing was better." if top else "Nothing was clearly better."
    what = "equity" if turn.method == "equity" else "spread"
    lost = f"{count(round(mistake.points), 'point')} of {what}"
    if mistake.chance:
        lost = f"{mistake.chance:.1%} of winning chance".replace(".0%", "%")
    start = "Probably a" if _is_unproved(turn) else "A"
    return f"{start} {mistake.size} mistake, which gives up {lost}."


def _is_unproved(turn: Reviewed) -> bool:
    """Whether this is an ending whose search could still change its mind."""
    return turn.method == "endgame" and not (turn.best[0].exact and turn.made and turn.made.exact)


def _best_result(turn: Reviewed) -> str:
    """Say whether the ending could have been won, and by how much."""
    margin = turn.situation.sight.lead + round(turn.best[0].spread or 0)
    result = f"a {'win' if margin > 0 else 'loss'} by {abs(margin)}" if margin else "a tie"
    return f"Best play {'ends' if turn.best[0].exact else 'seems to end'} in {result}."


def _remarks(turn: Reviewed, by: ReviewList) -> list[str]:
    said = ["Challenged off."] if turn.situation.came_off else []
    if turn.situation.misscored:
        said.append(f"It was {_scored_as(turn.situation)}.")
    if bingo := turn.missed_bingo:
        said.append(f"Missed a bingo: {_for(bingo)}.")
    if turn.false_words:
        said.append(f"Not in {by.judge.name}: {listing(turn.false_words, most=8)}.")
    if turn.method == "endgame":
        said.append(_best_result(turn))
    return said


def _scored_as(situation: Situation) -> str:
    due = situation.move.score if situation.move else 0
    return f"scored as {due + situation.misscored} and not {due}"


def _for(choice: Choice) -> str:
    scores = choice.line[0].tiles or choice.score
    return f"{choice.text} for {choice.score}" if scores else choice.text


def _given_up(turns: list[Reviewed], side: int) -> float | None:
    """Return the points that a side gave up, or None if none of its racks is known."""
    known = [t.given_up for t in turns if t.situation.side == side and t.given_up is not None]
    return round(sum(known), 1) if known else None


def _result(replay: Replay) -> float | None:
    """Return 1 if the first player won, a half for a tie, or None if the record stops short."""
    if replay.noted:
        return {0: 1, 1: 0, None: 0.5}[replay.game.winner]
    first, second = replay.totals
    return (first > second) + (first == second) / 2 if replay.ending else None


def _lost_off_the_board(
    replay: Replay, points: dict[int, float], names: Sequence[str]
) -> Json | None:
    """Name the clock or a resignation, if it beat a player who stood to win.

    The last of the `points` is the result, which is not a tie.
    """
    *_, (_, before), (end, final) = points.items()
    loser = int(final)
    had = 1 - before if loser else before
    overtime = [each.turn for each in replay.turns if each.turn.kind is Kind.OVERTIME]
    cost = sum(-turn.score if turn.side == loser else turn.score for turn in overtime)
    if replay.noted and replay.noted[0] in LOSSES and had > 0.5:
        how = f"{replay.noted[0]} with a chance of {percent(had)}"
    elif 0 < replay.totals[1 - loser] - replay.totals[loser] <= cost:
        how = f"lost by the {count(cost, 'point')} that overtime cost"
    else:
        return None
    return {"step": end, "sentence": f"The game turned off the board: {names[loser]} {how}."}


def _turning_point(
    turns: list[Reviewed], chances: dict[int, float], winner: int, names: Sequence[str]
) -> Json | None:
    """Name the largest swing to the winner, or the loser's worst mistake if it is half as large."""
    own = [1 - each if winner else each for each in chances.values()]
    swings = [after - before for before, after in pairwise(own)]
    if max(swings, default=0) < _LEAST_SWING:
        return None
    at = swings.index(max(swings))
    changed = f"{names[winner]}'s chance went from {percent(own[at])} to {percent(own[at + 1])}"
    costs = [t.mistake.chance if t.mistake and t.situation.side != winner else 0 for t in turns]
    if max(costs) >= swings[at] / 2:
        at = costs.index(max(costs))
        best, left = turns[at].best[0], percent(1 - own[at + 1])
        gives = "seems to give" if _is_unproved(turns[at]) else "gives"
        changed = f"that left {left} to win, where {_for(best)} {gives} {percent(best.win or 0)}"
    situation = turns[at].situation
    number = sum(turn.situation.side == situation.side for turn in turns[: at + 1])
    # The rack is named because the swing may be the luck of the draw.
    held = f", holding {bracket(situation.sight.rack)}" if situation.sight.rack else ""
    played = situation.played + held + (", challenged off" if situation.came_off else "")
    played += f", {_scored_as(situation)}" if situation.misscored else ""
    sentence = f"The game turned on {names[situation.side]}'s turn {number} ({played}): {changed}."
    return {"step": situation.step, "sentence": sentence}
