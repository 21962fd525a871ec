"""What each turn of a game could have been. Importing this loads the engine."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tilehall.engine.leaves import SCALE
from tilehall.engine.options import Option
from tilehall.engine.search import Engine
from tilehall.prose import count, listing
from tilehall.rules.board import Board
from tilehall.rules.play import THROUGH
from tilehall.rules.record import Kind
from tilehall.rules.replay import Checked, Replay
from tilehall.rules.tiles import BLANK, RACK_SIZE, as_drawn
from tilehall.rules.turn_lines import Json, describe_turn, new_squares
from tilehall.words.word_list import WordList

_SHOWN = 5
_TURNS = (Kind.PLAY, Kind.PASS, Kind.EXCHANGE)


class Better(NamedTuple):
    """A move that the review offers in place of the one that was made."""

    text: str
    score: int
    leave: str
    equity: float
    tiles: dict[int, str]  # by square


class Reviewed(NamedTuple):
    """One turn, with what the review found."""

    step: int  # its place in the record
    side: int
    rack: str  # empty unless all of it is known
    played: str
    score: int
    came_off: bool
    false_words: list[str]  # that stood
    best: list[Better]
    given_up: float | None
    missed_bingo: Better | None


class _Situation(NamedTuple):
    step: int
    checked: Checked
    board: Board  # before the turn
    stood: bool  # or it was challenged off
    bag: int
    whole_rack: bool  # whether the record shows all of it


def review(replay: Replay, words: WordList) -> list[Reviewed]:
    """Review each turn of a game. Offensive words are judged like any other, but never offered."""
    engine = Engine(words.without(WordList.offensive()))
    return [_review_turn(engine, words, each) for each in _turns(replay)]


def totals(turns: list[Reviewed], sides: int) -> list[float | None]:
    """Return the points that each side gave up, or None if none of its racks is known."""
    known = [
        [t.given_up for t in turns if t.side == side and t.given_up is not None]
        for side in range(sides)
    ]
    return [round(sum(each), 1) if each else None for each in known]


def summary(turns: list[Reviewed], names: list[str], by: str) -> str:
    counts = Counter(turn.side for turn in turns if turn.given_up is not None)
    known = [
        f"{total:.0f} by {name} in {count(counts[side], 'turn')}"
        for side, (name, total) in enumerate(zip(names, totals(turns, len(names)), strict=True))
        if total is not None
    ]
    given_up = listing(known) or "no rack is known"
    return f"Points given up, counting the tiles kept: {given_up}. The words are from {by}."


def remarks(turn: Reviewed) -> list[str]:
    said = []
    if turn.came_off:
        said.append("Challenged off.")
    if bingo := turn.missed_bingo:
        said.append(f"Missed a bingo: {bingo.text} for {bingo.score}.")
    if turn.false_words:
        said.append(f"Stood, but not in the list: {listing(turn.false_words, most=8)}.")
    return said


def as_json(turns: list[Reviewed]) -> list[Json]:
    return [
        turn._asdict()
        | {
            "best": [each._asdict() for each in turn.best],
            "missed_bingo": turn.missed_bingo._asdict() if turn.missed_bingo else None,
            "remarks": remarks(turn),
        }
        for turn in turns
    ]


def _turns(replay: Replay) -> Iterator[_Situation]:
    """Yield each play, pass and exchange, with what was known when it was made."""
    held = [RACK_SIZE] * len(replay.totals)
    bag, board = len(replay.rules.tiles.full_bag) - sum(held), Board()
    for step, checked in enumerate(replay.turns):
        turn, following = checked.turn, replay.turns[step + 1 : step + 2]
        stood = not any(each.turn.kind is Kind.WITHDRAWN for each in following)
        if turn.kind is Kind.SCORE:  # from here on, the board is not the real one
            return
        if turn.kind in _TURNS:
            yield _Situation(step, checked, board, stood, bag, len(turn.rack) == held[turn.side])
        if checked.placement and stood:
            played = len(checked.placement.tiles)
            drawn = min(bag, played)
            bag, held[turn.side] = bag - drawn, held[turn.side] - played + drawn
        board = checked.board


def _review_turn(engine: Engine, words: WordList, situation: _Situation) -> Reviewed:
    step, checked, board, stood, bag, whole_rack = situation
    turn, placement = checked.turn, checked.placement
    false_words = (
        [each for each in placement.words if each not in words] if placement and stood else []
    )
    lost = any("#unsuccessful-challenge" in remark.text for remark in turn.remarks)
    played = describe_turn(
        turn._replace(kind=Kind.LOST_TURN) if lost and not placement else turn, str(placement or "")
    )
    score = checked.score if stood else 0
    reviewed = Reviewed(step, turn.side, "", played, score, not stood, false_words, [], None, None)
    spent = as_drawn(placement.tiles) if placement else turn.tiles or ""
    held = Counter(spent if isinstance(spent, str) else "") <= Counter(turn.rack)
    possible = 0 < len(turn.rack) <= RACK_SIZE and turn.rack.count(BLANK) <= engine.alphabet.blanks
    if not (whole_rack and held and possible) or lost:
        return reviewed

    ranked = engine.ranked(board, turn.rack, _SHOWN, bag)
    reviewed = reviewed._replace(rack=turn.rack, best=[_better(board, each) for each in ranked])
    tiles, leaves = engine.alphabet.encode(turn.rack), engine.leaves_on(board, turn.rack, bag)
    if isinstance(spent, str) and ranked:  # or it is not known which were exchanged
        equity = (
            score
            + int(leaves[_places(engine.alphabet.decode(tiles), spent if stood else "")]) / SCALE
        )
        reviewed = reviewed._replace(given_up=round(max(0, ranked[0].equity - equity), 1))
    if reviewed.given_up != 0 and not (placement and stood and len(placement.tiles) == RACK_SIZE):
        found = engine.find(engine.grid(board), tiles)
        if (bingos := found.used == (1 << RACK_SIZE) - 1).any():
            at = [int(np.where(bingos, found.scores, 0).argmax())]
            bingo = engine.options(board, tiles, found.at(at), leaves)[0]
            reviewed = reviewed._replace(missed_bingo=_better(board, bingo))
    return reviewed


def _places(rack: str, spent: str) -> int:
    """Return the places of the spent tiles, as bits, on a rack in the engine's order."""
    left, used = Counter(spent), 0
    for at, tile in enumerate(rack):
        if left[tile] > 0:
            used |= 1 << at
        left[tile] -= 1
    return used


def _better(board: Board, option: Option) -> Better:
    play = option.play
    letters = play.word.replace(THROUGH, "") if play else ""
    tiles = dict(zip(new_squares(play), letters, strict=True))
    text = str(board.spelled(play)) if play else str(option)
    return Better(text, option.score, option.leave, round(option.equity, 1), tiles)
