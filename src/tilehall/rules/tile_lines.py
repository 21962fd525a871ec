"""The lines of a tile set's file, such as `A 9 1 vowel`, `? 2 0` and `É È = E`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.prose import listing, quoted
from tilehall.rules.faces import BLANK, LONG_FACES, spell, symbol_of
from tilehall.text import split_lines

MOST_LETTERS = 63
MOST_POINTS = 50
TILES_IN_A_SET = range(30, 301)

_BETWEEN_CELLS = re.compile(r'[\s,;"]+')
_NUMBER = re.compile(r"[0-9]{1,3}(\.0+)?")
_EMPTY_CELL = re.compile(r'[,;][ "]*[,;][ "]*[0-9]')
_POINTS_FIRST = re.compile(r"^\W*\w+\W+(point|value|score)", flags=re.IGNORECASE)
_HEADINGS = ("tile", "letter", "face", "sep=")
_IS_VOWEL = dict.fromkeys(("vowel", "yes", "true", "1"), True) | dict.fromkeys(
    ("", "consonant", "no", "false", "0"), False
)


class Tile(NamedTuple):
    face: str
    copies: int
    value: int
    vowel: bool = False

    @property
    def symbol(self) -> str:
        return symbol_of(self.face)


class Fold(NamedTuple):
    """A letter that is on no tile, and the letters that are played for it."""

    letter: str
    played_as: str


def read_lines(text: str) -> tuple[tuple[Tile, ...], tuple[Fold, ...]]:
    """Return a set's tiles, with the blank last, and its folds."""
    tiles: dict[str, Tile] = {}
    folds: list[Fold] = []
    for number, line in enumerate(split_lines(unicodedata.normalize("NFC", text)), 1):
        cells = _BETWEEN_CELLS.sub(" ", line).split()
        if not cells or cells[0].startswith("#"):
            continue
        try:
            if _POINTS_FIRST.search(line) or _EMPTY_CELL.search(line):
                raise Refusal("give each tile its copies and then its points, in that order.")
            if cells[0].lower().startswith(_HEADINGS):
                continue
            if "=" in line:
                folds += _folds(" ".join(cells))
            elif (tile := _tile(cells)).face in tiles:
                raise Refusal(f"{tile.face} is listed twice.")
            else:
                tiles[tile.face] = tile
        except Refusal as error:
            raise Refusal(f"Line {number} of the tile set: {error}") from error
    blank = tiles.pop(BLANK, Tile(BLANK, 0, 0))
    _check_whole(list(tiles.values()), blank, folds)
    return (*tiles.values(), blank), tuple(folds)


def write_lines(tiles: Iterable[Tile], folds: Iterable[Fold]) -> str:
    lines = [f"{face} {copies} {value}{' vowel' * vowel}" for face, copies, value, vowel in tiles]
    return "\n".join([*lines, *(f"{letter} = {played_as}" for letter, played_as in folds)])


def _tile(cells: list[str]) -> Tile:
    face, numbers, kind = cells[0], cells[1:3], " ".join(cells[3:]).lower()
    if len(numbers) < 2 or not all(map(_NUMBER.fullmatch, numbers)) or kind not in _IS_VOWEL:
        raise Refusal(
            f"{quoted(' '.join(cells))} is not a tile, its copies and its points, "
            "like B 2 3 or A 9 1 vowel."
        )
    copies, value = (int(float(each)) for each in numbers)
    tile = Tile(_face(face), copies, value, _IS_VOWEL[kind])
    if tile.face == BLANK and value:
        raise Refusal("a blank is worth 0 points.")
    if value > MOST_POINTS:
        raise Refusal(f"a tile is worth at most {MOST_POINTS} points.")
    return tile


def _face(typed: str) -> str:
    face = typed.removeprefix("[").removesuffix("]").upper()
    if face in (BLANK, "BLANK"):
        return BLANK
    if len(face) > 1 and face not in LONG_FACES:
        known = listing(sorted(LONG_FACES), "or", most=len(LONG_FACES))
        raise Refusal(f"{quoted(typed)} cannot be a tile. One of several letters is {known}.")
    small = face.lower()
    if small == face or len(small) != len(face) or small.upper() != face or spell(face) != face:
        raise Refusal(f"{quoted(typed)} is not a letter with one capital and one small form.")
    return face


def _folds(line: str) -> list[Fold]:
    left, _, right = line.partition("=")
    letters, played_as = left.replace("ß", "ẞ").upper().split(), right.strip().upper()
    if not letters or not played_as or not all(len(x) == 1 and x.isalpha() for x in letters):
        raise Refusal(f"{quoted(line)} does not say how a letter is played, like É È = E.")
    return [Fold(letter, played_as) for letter in letters]


def _check_whole(letters: list[Tile], blank: Tile, folds: list[Fold]) -> None:
    if not 2 <= sum(1 for tile in letters if tile.copies) <= len(letters) <= MOST_LETTERS:
        raise Refusal(
            f"A tile set has from 2 to {MOST_LETTERS} letters, each on a line like A 9 1 vowel."
        )
    if (size := sum(tile.copies for tile in (*letters, blank))) not in TILES_IN_A_SET:
        least, most = TILES_IN_A_SET[0], TILES_IN_A_SET[-1]
        raise Refusal(f"A tile set has from {least} to {most} tiles, and this has {size:,}.")
    on_tiles = {letter for tile in letters for letter in tile.face}
    for letter, played_as in folds:
        if letter in on_tiles or not on_tiles.issuperset(played_as):
            raise Refusal(
                f"{letter} cannot be played as {quoted(played_as)}: "
                "put a letter that is on no tile before =, and the set's own letters after it."
            )
