"""What pages need to know of a tile set, in order to draw its tiles and have them typed."""

from collections.abc import Iterable

from tilehall.rules.tiles import BLANK, ENGLISH, TileSet


def for_scripts(tile_set: TileSet) -> dict[str, object]:
    """Describe a set for `tile-set.js`."""
    letters = (tile for tile in tile_set.tiles if tile.face != BLANK)
    return {
        "letters": [{"symbol": x.symbol, "face": x.face, "value": x.value} for x in letters],
        "folds": dict(tile_set.folds),
    }


def all_english(tile_sets: Iterable[TileSet]) -> bool:
    """Say whether a page may offer the open list, and give English words as examples."""
    return all(each == ENGLISH for each in tile_sets)


def hard_to_type(tile_sets: Iterable[TileSet]) -> list[str]:
    """List the faces that are not one key on every keyboard."""
    faces = (tile.face for each in tile_sets for tile in each.tiles)
    return list(dict.fromkeys(face for face in faces if len(face) > 1 or not face.isascii()))
