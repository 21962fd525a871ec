"""The tile set that a record or a position names, by its distribution or its lexicon."""

from tilehall.prose import quoted
from tilehall.rules.record import OtherTiles
from tilehall.rules.tiles import SHIPPED, TileSet, tile_set_named
from tilehall.words.languages import set_of_lexicon


def named_set(distribution: str, lexicon: str, given: TileSet | None) -> TileSet | None:
    """Return the set to read with, if any is given or named. The two must agree."""
    if given and not given.shipped:
        return given  # a set of one's own may be for any language
    if distribution and distribution.lower() not in SHIPPED:
        raise OtherTiles(
            f"{quoted(distribution)} is not a tile set that comes with Tilehall: give its file."
        )
    named = tile_set_named(distribution) if distribution else set_of_lexicon(lexicon)
    return agreed(named, given)


def agreed(named: TileSet | None, given: TileSet | None) -> TileSet | None:
    if named and given and named.tiles != given.tiles:
        raise OtherTiles(f"This is played with the {named.title} tiles, not the {given.title}.")
    return given or named
