"""Tile sets, and the way that typed text becomes their tiles.

A capital is a tile, `?` a blank, and a small letter a blank once played. Each tile is one
character, its symbol, which `faces` spells out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pkgutil import get_data
from typing import Self

from tilehall.errors import Refusal
from tilehall.names import tidy
from tilehall.prose import count, listing, quoted
from tilehall.rules.errors import BadNotation, ImpossibleRack, NoSuchTile, NotAllowed
from tilehall.rules.faces import BLANK as BLANK
from tilehall.rules.faces import bracket, spell
from tilehall.rules.tile_lines import Fold, read_lines, write_lines
from tilehall.rules.tile_lines import Tile as Tile
from tilehall.text import decode

RACK_SIZE = 7
BINGO_BONUS = 50
MOST_BYTES = 20_000
SHIPPED = (
    *("english", "catalan", "dutch", "french", "german"),
    *("norwegian", "polish", "slovene", "spanish"),
)

_DOT = "\u00b7"  # of L·L
_BETWEEN_TILES = re.compile(r"[\s,]+")


@dataclass(frozen=True)
class TileSet:
    """The tiles of one language. A game's set is `rules.tiles`."""

    name: str
    tiles: tuple[Tile, ...] = field(repr=False)  # in the order of the alphabet, with the blank last
    folds: tuple[Fold, ...] = field(default=(), repr=False)

    @classmethod
    def read(cls, text: str, name: str) -> Self:
        """Read a set from the text of its file."""
        return cls(name, *read_lines(text))

    @property
    def text(self) -> str:
        """The set as `read` takes it."""
        return write_lines(self.tiles, self.folds)

    @property
    def shipped(self) -> bool:
        """Whether this is one of the sets that come with Tilehall."""
        return self.name in SHIPPED and self == _shipped(self.name)

    @property
    def title(self) -> str:
        """The name for a sentence, as in "the French tiles"."""
        return self.name.title() if self.shipped else self.name

    @cached_property
    def letters(self) -> str:
        """The symbols in the order of the alphabet, without the blank."""
        return "".join(tile.symbol for tile in self.tiles if tile.face != BLANK)

    @cached_property
    def vowels(self) -> str:
        return "".join(tile.symbol for tile in self.tiles if tile.vowel)

    @cached_property
    def codes(self) -> bytes:
        """The byte for each of `letters` in a word list. A to Z are themselves."""
        return bytes(ord(x) if x.isascii() else 128 + at for at, x in enumerate(self.letters))

    @cached_property
    def counts(self) -> Mapping[str, int]:
        """The copies of each tile, commonest first. A seeded shuffle depends on that order."""
        commonest_first = sorted(self.tiles, key=lambda tile: -tile.copies)
        return {tile.symbol: tile.copies for tile in commonest_first}

    @cached_property
    def values(self) -> Mapping[str, int]:
        """The points for each tile, and for a blank played as each letter."""
        values = {tile.symbol: tile.value for tile in self.tiles}
        return {symbol.lower(): values[BLANK] for symbol in values} | values

    @cached_property
    def full_bag(self) -> str:
        """Every tile of the set, unshuffled."""
        return "".join(Counter(self.counts).elements())

    @cached_property
    def long_faces(self) -> Mapping[str, str]:
        """The symbol for each face of several letters, longest first."""
        longest_first = sorted(self.tiles, key=lambda tile: -len(tile.face))
        return {tile.face: tile.symbol for tile in longest_first if len(tile.face) > 1}

    def value(self, tiles: str) -> int:
        """Add up the points of these tiles."""
        return sum(map(self.values.__getitem__, tiles))

    def without(self, tiles: str) -> Counter[str]:
        """Count what is left of the set once these tiles are taken out."""
        return Counter(self.counts) - Counter(tiles)

    def draw_rank(self, symbol: str) -> int:
        """Rank a tile in the draw for first play: a blank is lowest, and then the alphabet."""
        return self.letters.find(symbol)

    def in_order(self, tiles: str) -> str:
        """Sort tiles by the alphabet, with blanks first."""
        return "".join(sorted(tiles, key=self.draw_rank))

    def split(self, text: str) -> str:
        """Turn the letters of a play into tiles, keeping their case. Anything else is left."""
        text = self._unbracketed(self._without_accents(text))
        for face, symbol in self.long_faces.items():
            text = text.replace(face, symbol).replace(face.lower(), symbol.lower())
        return text

    def split_word(self, text: str) -> str:
        """Turn words in either case into tiles. Anything else is left."""
        return self.split(self._in_capitals(text))

    def as_played(self, word: str) -> str:
        """Spell a word as its tiles do, so that été is ETE in French."""
        return spell(self.split_word(word))

    def read_tiles(self, text: str) -> str:
        """Read loose tiles in either case. Symbols come back as they are.

        Where C, H and CH are all tiles, CH is one tile only in brackets or when it is set apart
        by a space or a comma.
        """
        if self.counts.keys() >= set(text):
            return text
        groups = self._groups(text)
        if len(groups) > 1:
            groups = [self.long_faces.get(group, group) for group in groups]
        for face, symbol in self.long_faces.items():
            if face not in self._doubtful_faces:
                groups = [group.replace(face, symbol) for group in groups]
        tiles = self._without_accents("".join(groups))
        if not self.counts.keys() >= set(tiles):
            which = "tiles" if self == ENGLISH else f"{self.title} tiles"
            raise NoSuchTile(
                f"{quoted(bracket(text))} is not {which}: type their letters, with ? for a blank."
            )
        return tiles

    def read_rack(self, text: str) -> str:
        """Read loose tiles, and refuse more than a rack holds."""
        rack = self.read_tiles(text)
        if len(rack) > RACK_SIZE:
            raise ImpossibleRack(
                f"A rack holds at most {RACK_SIZE} tiles, and {bracket(rack)} has {len(rack)}."
            )
        return rack

    def read_typed_rack(self, text: str) -> str:
        """Read a rack from a person, and refuse letters that could be one tile or two."""
        groups = self._groups(text)
        for face in self._doubtful_faces:
            if any(face in group and (group != face or len(groups) == 1) for group in groups):
                raise BadNotation(
                    f"{face} could be one tile or two: type [{face}] for one, "
                    f"or {' '.join(face)} for two."
                )
        return self.read_rack(text)

    def write_rack(self, tiles: str) -> str:
        """Write loose tiles so that neither a person nor `read_typed_rack` can mistake them."""
        doubtful = any(face in tiles for face in self._doubtful_faces)
        return bracket(" ".join(tiles) if doubtful else tiles)

    def check_supply(self, tiles: str) -> None:
        """Refuse more copies of a tile than the set has."""
        for tile, copies in Counter(tiles).items():
            if copies > (supply := self.counts.get(tile, 0)):
                name = "blank" if tile == BLANK else f"{spell(tile)} tile"
                amount = f"only {count(supply, name)}" if supply else f"no {name}"
                raise ImpossibleRack(f"The set has {amount}.")

    def _groups(self, text: str) -> list[str]:
        """Split loose tiles at their spaces and commas."""
        return _BETWEEN_TILES.split(self._unbracketed(self._in_capitals(text.strip())))

    def _in_capitals(self, text: str) -> str:
        # `str.upper` would also turn letters that the set lacks into its own, as ß into SS.
        if text.isascii():
            text = text.upper()
        else:
            text = unicodedata.normalize("NFC", text).translate(self._capitals)
        for face in self.long_faces:
            if _DOT in face:  # few keyboards have it, so a full stop serves
                text = text.replace(face.replace(_DOT, "."), face)
        return text

    def _without_accents(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        return text.translate(self._folded) if self.folds else text

    def _unbracketed(self, text: str) -> str:
        if "[" in text:
            for face, symbol in self.long_faces.items():
                text = text.replace(f"[{face}]", symbol)
                text = text.replace(f"[{face.lower()}]", symbol.lower())
        return text

    @cached_property
    def _doubtful_faces(self) -> list[str]:
        """The long faces whose letters are tiles too."""
        return [face for face in self.long_faces if self.counts.keys() >= set(face)]

    @cached_property
    def _capitals(self) -> dict[int, str]:
        letters = self.letters + spell(self.letters) + "".join(each.letter for each in self.folds)
        return {ord(letter.lower()[0]): letter for letter in reversed(letters)}

    @cached_property
    def _folded(self) -> dict[int, str]:
        capitals = {ord(letter): played_as for letter, played_as in self.folds}
        small = {x.lower(): played_as.lower() for x, played_as in self.folds}
        return {ord(x): played_as for x, played_as in small.items() if len(x) == 1} | capitals


def as_drawn(tiles: str) -> str:
    """Return the tiles as they were on the rack, where a blank has no letter."""
    if tiles.isupper():
        return tiles
    return "".join([BLANK if tile.islower() else tile for tile in tiles])


def tile_set_named(name: str | TileSet) -> TileSet:
    """Return one of the sets that come with Tilehall. A set is returned as it is."""
    if isinstance(name, TileSet):
        return name
    if (key := str(name).strip().lower()) not in SHIPPED:
        names = listing(SHIPPED, "or", most=len(SHIPPED))
        raise NotAllowed(f"There is no tile set {quoted(str(name))}: choose {names}.", "tile_set")
    return _shipped(key)


def shipped_sets() -> list[TileSet]:
    return list(map(_shipped, SHIPPED))


def read_tile_set(data: bytes, name: str) -> TileSet:
    """Read an organiser's own set from its file."""
    if len(data) > MOST_BYTES:
        raise Refusal(f"A tile set's file can be at most {MOST_BYTES // 1_000} KB.")
    found = TileSet.read(decode(data), tidy(name)[:40] or "organiser's")
    if (key := found.name.lower()) not in SHIPPED:
        return found
    same = replace(found, name=key) == _shipped(key)
    return _shipped(key) if same else replace(found, name=f"own {found.name}")


@cache
def _shipped(name: str) -> TileSet:
    data = get_data("tilehall.rules", f"tile_sets/{name}.txt")
    assert data
    return TileSet.read(data.decode(), name)


ENGLISH = tile_set_named("english")
