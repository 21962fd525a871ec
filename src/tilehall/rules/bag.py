"""The bag and the racks: the part of a game that is hidden."""

from dataclasses import dataclass, replace
from random import Random, SystemRandom

from tilehall.prose import count
from tilehall.rules.errors import ImpossibleRack, NotOnRack
from tilehall.rules.faces import spell
from tilehall.rules.tiles import BLANK, RACK_SIZE, TileSet

# For each attempt, the tile that each side drew; "" for a side that was already out of it.
FirstDraw = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True, repr=False)
class Bag:
    """The tiles in the bag, in the order that they will be drawn, and each side's rack."""

    tiles: str  # drawn from the front
    racks: tuple[str, ...]
    seed: int | None = None  # with none, the operating system shuffles
    stacked: bool = False  # never shuffled

    @classmethod
    def full(cls, tile_set: TileSet, sides: int, seed: int | None) -> "Bag":
        return cls(tile_set.full_bag, ("",) * sides, seed)._shuffled()

    @classmethod
    def stacked_with(cls, tile_set: TileSet, sides: int, tiles: str) -> "Bag":
        """Make a bag of exactly these tiles, which is never shuffled."""
        tiles = tile_set.read_tiles(tiles)
        if len(tiles) <= RACK_SIZE * (sides - 1):
            raise ImpossibleRack(f"{count(len(tiles), 'tile')} would leave a side with none.")
        return cls(tiles, ("",) * sides, stacked=True)

    def draw_for_first(self, tile_set: TileSet) -> tuple["Bag", int, FirstDraw]:
        """Draw for first play, and return the bag, the side that starts and the tiles drawn.

        The tile nearest to A starts, a blank beats every letter, and tied sides draw again.
        """
        bag, drawing, attempts = self, list(range(len(self.racks))), []
        while len(drawing) > 1:
            drawn = dict(zip(drawing, bag.tiles, strict=False))
            attempts.append(tuple(drawn.get(side, "") for side in range(len(self.racks))))
            best = min(drawn.values(), key=tile_set.draw_rank)
            drawing = [side for side in drawing if drawn[side] == best]
            bag = bag._shuffled()
        return bag, drawing[0], tuple(attempts)

    def deal(self, first: int) -> "Bag":
        """Fill every rack, beginning with the side that plays first."""
        bag = self
        for side in range(first, first + len(self.racks)):
            bag, _ = bag.replace(side % len(self.racks), "")
        return bag

    def replace(self, side: int, used: str) -> tuple["Bag", str]:
        """Take tiles off a rack and fill it up. Return the new bag and the tiles drawn."""
        kept = without(self.racks[side], used)
        drawn = self.tiles[: RACK_SIZE - len(kept)]
        return self._with(side, kept + drawn, self.tiles[len(drawn) :]), drawn

    def exchange(self, side: int, tiles: str) -> "Bag":
        bag, _ = self.replace(side, tiles)
        return replace(bag, tiles=bag.tiles + tiles)._shuffled()

    def take_back(self, side: int, rack: str, drawn: str) -> "Bag":
        """Restore a side's rack, and return the tiles that it drew to the bag."""
        return self._with(side, rack, drawn + self.tiles)._shuffled()

    def _with(self, side: int, rack: str, tiles: str) -> "Bag":
        return replace(self, tiles=tiles, racks=(*self.racks[:side], rack, *self.racks[side + 1 :]))

    def _shuffled(self) -> "Bag":
        if self.stacked:
            return self
        chance = SystemRandom() if self.seed is None else Random(self.seed)
        tiles = "".join(chance.sample(self.tiles, len(self.tiles)))
        return replace(
            self, tiles=tiles, seed=None if self.seed is None else chance.getrandbits(63)
        )


def without(rack: str, tiles: str) -> str:
    """Return the rack without these tiles, or refuse if it lacks one."""
    for tile in tiles:
        if tile not in rack:
            name = "blank" if tile == BLANK else spell(tile)
            raise NotOnRack(f"The rack has {'no more' if tiles.count(tile) > 1 else 'no'} {name}.")
        rack = rack.replace(tile, "", 1)
    return rack
