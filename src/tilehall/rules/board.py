"""The board: where tiles may lie, and what they score. No rack is needed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tilehall.rules import errors
from tilehall.rules.faces import bracket, spell
from tilehall.rules.options import Rules
from tilehall.rules.play import THROUGH, Play
from tilehall.rules.squares import CENTRE, COLUMNS, SIZE, Square
from tilehall.rules.tiles import BINGO_BONUS, BLANK, RACK_SIZE, TileSet, as_drawn

EMPTY = "."


class Placement(NamedTuple):
    """A legal play, with the tiles that it uses, the words that it makes and its score."""

    play: Play  # the whole main word, with dots for the tiles that were there
    tiles: str
    words: tuple[str, ...]  # spelled out, as a judge takes them
    score: int
    spelled: str  # the main word, with its blanks in small letters

    def __str__(self) -> str:
        return str(Play(self.play.start, self.play.across, self.spelled))


@dataclass(frozen=True, slots=True)
class Board:
    squares: str = EMPTY * SIZE * SIZE  # row after row

    def __getitem__(self, square: Square) -> str:
        return self.squares[square.row * SIZE + square.column]

    def __repr__(self) -> str:
        return f"Board(squares={bracket(self.squares)!r})"

    def __str__(self) -> str:
        width = max(len(spell(tile)) for tile in self.squares)

        def line(label: object, cells: str) -> str:
            return f"{label:>2} {' '.join(spell(cell).ljust(width) for cell in cells)}".rstrip()

        rows = (line(row + 1, self.squares[_line(row, True)]) for row in range(SIZE))
        return "\n".join([line("", COLUMNS), *rows])

    @property
    def tiles(self) -> str:
        return self.squares.replace(EMPTY, "")

    def line_through(self, square: Square, across: bool) -> str:
        return self.squares[_line(square.row if across else square.column, across)]

    def spelled(self, play: Play) -> Play:
        """Return the play with the board's letters in place of its dots."""
        _, start = play.start.line_and_offset(play.across)
        line = self.line_through(play.start, play.across)[start:]
        pairs = zip(play.word, line, strict=False)
        return play._replace(word="".join(old if new == THROUGH else new for new, old in pairs))

    def unseen(self, tile_set: TileSet) -> Counter[str]:
        """Count the tiles that are in the bag or on the racks."""
        return tile_set.without(as_drawn(self.tiles))

    def lay(self, tiles: Mapping[Square, str]) -> Play:
        """Return the play that is made by putting loose tiles on these squares."""
        if not tiles:
            raise errors.NoTiles("A play needs at least one tile.")
        for square in tiles:
            if not square.on_board:
                raise errors.OffBoard("A tile lies off the board.")
            if self[square] != EMPTY:
                raise _taken(square, self[square])
        first, last = min(tiles), max(tiles)
        across = first.row == last.row
        if not across and any(square.column != first.column for square in tiles):
            raise errors.NotInLine("The tiles must all lie in one row or one column.")
        length = 1 + (last.column - first.column if across else last.row - first.row)
        squares = map(Play(first, across, "").square, range(length))
        return Play(first, across, "".join(tiles.get(square, THROUGH) for square in squares))

    def preview(self, play: Play, rules: Rules) -> Placement:
        """Check and score a play. Its blanks need no letters yet."""
        play = self._whole(play)
        across = play.across
        lane, start = play.start.line_and_offset(across)
        along = _line(lane, across)
        line, premiums = self.squares[along], rules.layout.premiums[along]
        cross_lines = _COLUMNS if across else _ROWS
        tile_set = rules.tiles
        values = tile_set.values

        word = tiles = ""
        cross_words = []
        points, times, cross_points = 0, 1, 0
        for at, letter in enumerate(play.word, start):
            if letter == THROUGH:
                word += line[at]
                points += values[line[at]]
                continue
            word += letter
            tiles += letter
            premium = premiums[at]
            worth = values[letter] * premium.letter
            points += worth
            times *= premium.word
            before, after = _neighbours(self.squares[cross_lines[at]], lane, lane + 1)
            if before or after:
                cross_words.append(before + letter + after)
                cross_points += (tile_set.value(before + after) + worth) * premium.word

        if len(word) == 1 and cross_words:  # one tile, whose only word runs the other way
            return self.preview(play._replace(across=not across), rules)
        self._check(play, tiles, connected=bool(cross_words) or tiles != word)
        bonus = BINGO_BONUS if len(tiles) == RACK_SIZE else 0
        words = tuple(map(str.upper, (word, *cross_words)))
        if tile_set.long_faces:
            words = tuple(_spelled_out(each, tile_set) for each in words)
        return Placement(play, tiles, words, points * times + cross_points + bonus, word)

    def place(self, play: Play, rules: Rules) -> tuple["Board", Placement]:
        """Check and score a play, and return the board with it on, and its placement."""
        placement = self.preview(play, rules)
        if BLANK in placement.tiles:
            raise errors.UnnamedBlank("Say which letter the blank stands for.")
        (row, column), across, word = placement.play
        squares = list(self.squares)
        first, step = row * SIZE + column, 1 if across else SIZE
        for offset, letter in enumerate(word):
            if letter != THROUGH:
                squares[first + offset * step] = letter
        return Board("".join(squares)), placement

    def _whole(self, play: Play) -> Play:
        """Stretch the play over the tiles at its ends, with a dot for each tile in place."""
        lane, start = play.start.line_and_offset(play.across)
        end = start + len(play.word)
        if end > SIZE:
            raise errors.OffBoard(f"{play} runs off the edge of the board.")
        line = self.squares[_line(lane, play.across)]
        word = ""
        for letter, there in zip(play.word, line[start:end], strict=True):
            if there == EMPTY:
                if letter == THROUGH:
                    raise errors.Gap(f"The play leaves a gap at {play.square(len(word))}.")
                word += letter
            elif letter == THROUGH or letter.upper() == there.upper():
                word += THROUGH
            else:
                raise _taken(play.square(len(word)), there)
        before, after = _neighbours(line, start, end)
        word = THROUGH * len(before) + word + THROUGH * len(after)
        return Play(play.square(-len(before)) if before else play.start, play.across, word)

    def _check(self, play: Play, tiles: str, connected: bool) -> None:
        if not tiles:
            raise errors.NoTiles("The play adds no tile to the board.")
        if len(tiles) > RACK_SIZE:
            raise errors.TooManyTiles(f"The play needs {len(tiles)} tiles, more than a rack holds.")
        if self[CENTRE] == EMPTY:
            if CENTRE not in map(play.square, range(len(play.word))):
                raise errors.MissesCentre(f"The first play must cover the centre square, {CENTRE}.")
        elif not connected:
            raise errors.NotConnected("The play must touch a tile that is already on the board.")
        if len(play.word) < 2:
            raise errors.TooShort("A word needs at least two letters.")


_ROWS = [slice(row * SIZE, (row + 1) * SIZE) for row in range(SIZE)]
_COLUMNS = [slice(column, None, SIZE) for column in range(SIZE)]


def _line(number: int, across: bool) -> slice:
    """Return the slice of the squares that is one row or one column."""
    return _ROWS[number] if across else _COLUMNS[number]


def _neighbours(line: str, start: int, end: int) -> tuple[str, str]:
    """Return the unbroken runs of tiles on either side of `line[start:end]`."""
    return line[:start].rpartition(EMPTY)[2], line[end:].partition(EMPTY)[0]


def _spelled_out(word: str, tile_set: TileSet) -> str:
    """Spell a word for a judge, who cannot tell CH from C and H. So the second is refused."""
    spelled = spell(word)
    for laid, proper in zip(word, tile_set.split(spelled), strict=False):
        if laid != proper:
            raise errors.SplitTile(f"{spell(proper)} is one tile, and cannot be made from two.")
    return spelled


def _taken(square: Square, tile: str) -> errors.SquareTaken:
    return errors.SquareTaken(f"{square} already holds {spell(tile).upper()}.")
