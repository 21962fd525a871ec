"""CGP: a position on one line, as its board, its racks, its scores and its scoreless turns."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.notation.named_sets import named_set
from tilehall.prose import listing, quoted
from tilehall.rules.board import EMPTY, Board
from tilehall.rules.errors import NoSuchTile
from tilehall.rules.faces import BLANK, bracket
from tilehall.rules.game import Game
from tilehall.rules.record import OtherTiles
from tilehall.rules.squares import CENTRE, SIZE
from tilehall.rules.tiles import ENGLISH, TileSet, shipped_sets
from tilehall.text import count_lines, split_lines

MOST_POSITIONS = 100_000

_EMPTY_RUN = re.compile(r"(?<![0-9])[1-9][0-9]?(?![0-9])")
_OPERATION = re.compile(r"[\s;](ld|lex)\s+([^\s;]+)")
_SCORES = re.compile(r"(-?[0-9]{1,5})/(-?[0-9]{1,5})")
_SCORELESS = re.compile(r"\S*\s+\S+/\S+\s+([0-9]{1,5})\b")
_LONGEST_ROW = 100


class Position(NamedTuple):
    board: Board
    rack: str  # of whoever is to move
    tile_set: TileSet = ENGLISH
    rest: str = ""  # of the line, which listing plays does not need

    def opponent(self) -> tuple[str, int]:
        """Read as much of the opponent's rack as is given, and the mover's lead."""
        rack, scores, *_ = *re.split(r"\s+", self.rest, maxsplit=2), ""
        if "/" in rack:
            raise Refusal("Only a game of two can be analysed.")
        if not (points := _SCORES.fullmatch(scores)) and scores not in ("", "ld", "lex"):
            raise Refusal(f"{quoted(scores)} is not the scores: write them as 350/312.")
        return self.tile_set.read_rack(rack), int(points[1]) - int(points[2]) if points else 0

    @property
    def has_scores(self) -> bool:
        return bool(_SCORES.search(self.rest))

    @property
    def lexicon(self) -> str:
        """The word list that the line names, if any."""
        return str(dict(_OPERATION.findall(self.rest)).get("lex", ""))

    def scoreless(self) -> int:
        """Read how many turns in a row have had no score."""
        turns = _SCORELESS.match(self.rest)
        return int(turns[1]) if turns else 0


def read_position(text: str, tile_set: TileSet | None = None) -> Position:
    """Read a position with the set that is given, or that it names, or else that has its tiles."""
    text = text.strip().strip('"').removeprefix("cgp ")
    said = dict(_OPERATION.findall(text))
    if known := named_set(said.get("ld", ""), said.get("lex", ""), tile_set):
        return _read(text, known)
    try:
        return _read(text, ENGLISH)
    except NoSuchTile as error:
        fitting = []
        for other in shipped_sets():
            with suppress(Refusal):
                fitting.append(_read(text, other))
        if not fitting:
            raise
        if len(fitting) > 1:
            titles = listing((each.tile_set.title for each in fitting), "or")
            raise OtherTiles(f"This could be of the {titles} tiles: name its tile set.") from error
        return fitting[0]


def read_positions(text: str, tile_set: TileSet | None = None) -> Iterator[Position]:
    """Read a position from each line. They must all be of one set."""
    limit = Refusal(f"Give from 1 to {MOST_POSITIONS:,} positions, one on each line.")
    if count_lines(text) > 3 * MOST_POSITIONS:
        raise limit
    lines = [
        (n, line)
        for n, line in enumerate(split_lines(text), 1)
        if line.strip()[:1] not in ("", "#")
    ]
    if not 0 < len(lines) <= MOST_POSITIONS:
        raise limit
    first: TileSet | None = None
    for number, line in lines:
        try:
            position = read_position(line, tile_set)
        except Refusal as error:
            raise Refusal(f"Line {number}: {error}") from error
        if position.tile_set != (first := first or position.tile_set):
            raise OtherTiles(
                f"this seems to be of the {position.tile_set.title} tiles, and the first position "
                f"of the {first.title}: name one tile set for them all.",
                number,
            )
        yield position


def write_position(game: Game) -> str:
    """Write a game as it stands. The side to move comes first, and an unknown rack is empty."""
    squares, tile_set = game.board.squares, game.rules.tiles
    rows = "/".join(squares[at : at + SIZE] for at in range(0, len(squares), SIZE))
    board = re.sub(f"[{EMPTY}]+", lambda run: str(len(run[0])), rows)
    sides = [(game.turn + step) % len(game.names) for step in range(len(game.names))]
    racks = "/".join(tile_set.in_order(game.held[side]) for side in sides)
    scores = "/".join(str(game.scores[side]) for side in sides)
    named = "" if tile_set == ENGLISH else f" ld {'_'.join(tile_set.name.split())};"
    return f"{bracket(board)} {bracket(racks)} {scores} {game.scoreless}{named}"


def _read(text: str, tile_set: TileSet) -> Position:
    board, racks, rest, *_ = *text.split(maxsplit=2), "", "", ""
    mine, theirs = racks.partition("/")[::2]
    if board.count("/") != SIZE - 1:
        raise Refusal(f"{quoted(text)} is not a position: CGP has {SIZE} rows, joined by /.")
    rows = [_row(row, number, tile_set) for number, row in enumerate(board.split("/"), 1)]
    if not (rack := tile_set.read_rack(mine)):
        raise Refusal("The position has no rack for the player to move: give it after the board.")
    if "".join(rows).strip(EMPTY) and rows[CENTRE.row][CENTRE.column] == EMPTY:
        raise Refusal(f"The board has tiles, but none on the centre square, {CENTRE}.")
    return Position(Board("".join(rows)), rack, tile_set, f"{theirs} {rest}")


def _row(text: str, number: int, tile_set: TileSet) -> str:
    row = tile_set.split(text[:_LONGEST_ROW])
    tiles = _EMPTY_RUN.sub("", row)
    squares = _EMPTY_RUN.sub(lambda run: EMPTY * int(run[0]), row)
    if len(squares) != SIZE or BLANK in tiles or not tile_set.values.keys() >= set(tiles):
        what = "A to Z" if tile_set == ENGLISH else f"the {tile_set.title} tiles"
        raise NoSuchTile(f"Row {number}, {quoted(text)}, is not {SIZE} squares of {what}.")
    return squares
