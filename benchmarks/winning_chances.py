"""The analysis beside real games: python -m benchmarks.winning_chances FOLDER

At each play of each finished game, it compares the chance given to that play with the result.
"""

import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.linalg import norm

from tilehall import Engine, Refusal
from tilehall.analysis.position import Analysis, for_steps
from tilehall.analysis.sight import Move, Sight
from tilehall.notation import gcg
from tilehall.rules.board import Board
from tilehall.rules.record import CLOSING, Kind
from tilehall.rules.tiles import ENGLISH, RACK_SIZE

EDGES = (0.5, 0.6, 0.7, 0.8, 0.9, 0.97, 1)
STEPS = 2  # of thought, which is about 30 ms


def finished_games(folder):
    for path in sorted(folder.glob("*.gcg")):
        try:
            replay = gcg.replay(path.read_bytes())
        except Refusal:
            continue
        ended = any(each.turn.kind in CLOSING for each in replay.turns)
        if ended and len(replay.totals) == 2 and replay.rules.tiles == ENGLISH:
            yield replay


def forecasts(engine, replay):
    """Yield each chance while the bag has tiles, and the result for the side that it was for."""
    board, totals, last = Board(), [0, 0], None
    for checked, following in zip(replay.turns, replay.turns[1:], strict=False):
        turn, placed = checked.turn, checked.placement
        move = Move.of(placed.play, placed.score) if placed else None
        stood, side = following.turn.kind is not Kind.WITHDRAWN, turn.side
        if move and stood and len(turn.rack) == RACK_SIZE and engine.bag_for(board, turn.rack) > 2:
            sight = Sight(board, turn.rack, totals[side] - totals[1 - side], last=last)
            analysis = Analysis(engine, sight, [move])
            analysis.think(for_steps(STEPS))
            result = np.sign(replay.totals[side] - replay.totals[1 - side])
            yield analysis.asked()[0].win, (result + 1) / 2
        board, totals[side], last = checked.board, turn.total, move


def main(folder):
    engine = Engine()
    games = [found for each in finished_games(folder) if (found := list(forecasts(engine, each)))]
    game = np.repeat(range(len(games)), list(map(len, games)))
    said, came = np.concatenate(games).T
    # People record their own racks, and more often in games that they won, so judge the favourite.
    said, came = np.where(said < 0.5, 1 - np.array([said, came]), [said, came])
    print("| The favourite's chance | Turns | Their mean | Won, 95% interval |\n|---|--:|--:|--:|")
    bins = np.digitize(said, EDGES[1:-1])
    for at, (low, high) in enumerate(pairwise(EDGES)):
        turns, won = (bins == at).sum(), came[bins == at].mean()
        by_game = np.bincount(game, (came - won) * (bins == at))  # a game's turns share a result
        cells = f"{said[bins == at].mean():.1%} | {won:.1%} ± {1.96 * norm(by_game) / turns:.1%}"
        print(f"| {low:.0%} to {high:.0%} | {turns:,} | {cells} |")
    print(f"\n{len(games)} games, with a Brier score of {((said - came) ** 2).mean():.4f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
