"""Making scores from tables of two, three and four comparable.

A board yields about the same points however many share it, so each player's share is scaled to
what it would be with two. `python -m benchmarks.table_sizes` measures how fair that is.
"""

from tilehall.event.standings.card import Line

RULE = (
    "More players means fewer turns each, so a score counts one and a half times at a table of "
    "three, and double at a table of four."
)
HIGH_GAME_RULE = (
    "Scores vary more in fewer turns, so for a high-game prize a score counts 1.45 times at a "
    "table of three, and 1.85 times at a table of four."
)
_TIMES = {3: "1\u00bd", 4: "2"}
_HIGH_GAME_PERCENT = {2: 100, 3: 145, 4: 185}


def counted(score: int, players: int) -> int:
    """Return what a score at a table of this many counts for, rounded half up."""
    return (score * players + 1) // 2


def for_high_game(score: int, players: int) -> int:
    """Return what a score counts for in a contest for the highest one, rounded half up."""
    return (score * _HIGH_GAME_PERCENT[players] + 50) // 100


def working(line: Line) -> str:
    """Write how a score at a table of three or four is multiplied."""
    assert line.game
    return f"{line.score} \u00d7 {_TIMES[len(line.game.players)]}"
