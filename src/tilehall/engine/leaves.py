"""What the tiles kept on a rack are worth, in points to come.

A leave's worth is a sum of weights: one for each copy of each tile, one for each pair of unlike
letters, and one for its numbers of vowels and consonants. `training.py` finds the weights.
"""

from tilehall.engine.alphabet import BLANK
from tilehall.engine.kernel import Array, count_bits, index, kernel, lowest_bit, step
from tilehall.rules.tiles import RACK_SIZE

SCALE = 16  # a point, where worth is a whole number

_TILES = BLANK + 1
_PAIRS = _TILES * RACK_SIZE
BALANCE = _PAIRS + _TILES * _TILES
FEATURES = BALANCE + (RACK_SIZE + 1) ** 2

_LEFT_BEHIND = 4  # for failing to go out


@step
def features_of(vowel_letters: int, leave: Array, found: Array) -> int:
    """Fill `found` with the features of a leave, and return how many there are."""
    size = vowels = consonants = 0
    for at in range(len(leave)):
        tile, copies = leave[at], 0
        for earlier in range(at):
            if leave[earlier] == tile:
                copies += 1
            elif leave[at - 1] != tile and leave[earlier] != leave[earlier + 1]:
                found[size] = _PAIRS + leave[earlier] * _TILES + tile
                size += 1
        found[size] = tile * RACK_SIZE + copies
        size += 1
        if vowel_letters >> tile & 1:
            vowels += 1
        elif tile != BLANK:
            consonants += 1
    found[size] = BALANCE + vowels * (RACK_SIZE + 1) + consonants
    return size + 1


@kernel
def fill_leaves(weights: Array, vowel_letters: int, rack: Array, worth: Array) -> None:
    """Fill `worth` with the worth of the leave, for each set of the rack's places used."""
    everything, vowels, consonants = (1 << len(rack)) - 1, 0, 0
    worth[everything] = 0
    for at in range(len(rack)):
        tile, same, top = rack[at], 0, 1 << at
        for earlier in range(at):
            if rack[earlier] == tile:
                same |= 1 << earlier
        if vowel_letters >> tile & 1:
            vowels |= top
        elif tile != BLANK:
            consonants |= top
        # Each set with this tile is first given only its pairs with it, which build on each other.
        worth[everything ^ top] = 0
        for kept in range(1, top):
            rest, other = kept & kept - 1, rack[index(lowest_bit(kept))]
            repeated = other == rack[index(lowest_bit(rest | top))]
            pair = weights[index(_PAIRS + other * _TILES + tile)]
            pairs = worth[index(everything ^ top ^ rest)] + (0 if repeated else pair)
            worth[index(everything ^ top ^ kept)] = 0 if kept & same else pairs
        for kept in range(top):
            own = weights[index(tile * RACK_SIZE + count_bits(kept & same))]
            worth[index(everything ^ top ^ kept)] += worth[index(everything ^ kept)] + own
    for kept in range(everything + 1):
        balance = count_bits(kept & vowels) * (RACK_SIZE + 1) + count_bits(kept & consonants)
        worth[index(everything ^ kept)] += weights[index(BALANCE + balance)]


@kernel
def discount_for_endgame(values: Array, rack: Array, against: int, worth: Array) -> None:
    """Adjust the worth of each leave for an empty bag.

    Good tiles help less, high-scoring ones are a debt, and going out collects the opponent's rack.

    The shares are those that did best in self-play.
    """
    everything = (1 << len(rack)) - 1
    for used in range(everything):
        debt = 0
        for at in range(len(rack)):
            if not used >> at & 1:
                debt += values[rack[at]]
        worth[used] = worth[used] // 4 - SCALE * debt // 2 - SCALE * _LEFT_BEHIND
    worth[everything] = 2 * SCALE * against
