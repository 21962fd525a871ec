"""The tile set. A capital is a tile, `?` a blank, and a small letter a blank once played."""

from collections import Counter
from string import ascii_lowercase

from tilehall.prose import count, quoted
from tilehall.rules.errors import BadNotation, ImpossibleRack

BLANK = "?"
RACK_SIZE = 7
BINGO_BONUS = 50

_BY_VALUE = {0: "?", 1: "AEILNORSTU", 2: "DG", 3: "BCMP", 4: "FHVWY", 5: "K", 8: "JX", 10: "QZ"}
_BY_COUNT = {12: "E", 9: "AI", 8: "O", 6: "NRT", 4: "DLSU", 3: "G", 2: "BCFHMPVWY?", 1: "JKQXZ"}

VALUES = {tile: points for points, tiles in _BY_VALUE.items() for tile in tiles}
VALUES |= dict.fromkeys(ascii_lowercase, 0)
COUNTS = Counter({tile: copies for copies, tiles in _BY_COUNT.items() for tile in tiles})

_AS_DRAWN = str.maketrans(dict.fromkeys(ascii_lowercase, BLANK))


def value(tiles: str) -> int:
    return sum(map(VALUES.__getitem__, tiles))


def as_drawn(tiles: str) -> str:
    """The tiles as they were on the rack, where a blank has no letter."""
    return tiles.translate(_AS_DRAWN)


def read_tiles(text: str) -> str:
    """Tiles as someone types them, in either case."""
    tiles = "".join(text.replace(",", " ").split()).upper()
    if not COUNTS.keys() >= set(tiles):
        raise BadNotation(f"{quoted(text)} is not tiles: type their letters, with ? for a blank.")
    return tiles


def read_rack(text: str) -> str:
    rack = read_tiles(text)
    if len(rack) > RACK_SIZE:
        raise ImpossibleRack(f"A rack holds at most {RACK_SIZE} tiles, and {rack} has {len(rack)}.")
    return rack


def check_supply(tiles: str) -> None:
    """Refuse more copies of a tile than the set has."""
    for tile in Counter(tiles) - COUNTS:
        name = "blank" if tile == BLANK else f"{tile} tile"
        raise ImpossibleRack(f"The set has only {count(COUNTS[tile], name)}.")
