"""The transposition table: what is known of positions, however they were reached.

An entry is two integers: its facts, and its key XOR its facts. So threads need no lock, because an
entry that two have half written matches no key.
"""

import numpy as np

from tilehall.engine.endgame.records import INFINITE, Record
from tilehall.engine.grid import CELL, USED
from tilehall.engine.kernel import Array, highest_bit, index, signed, step

UNLIMITED = 30  # a depth that no ending reaches
_PROVED = 31  # the depth of a bound that rests on no guess

# The facts are a floor and a ceiling, each a value and a depth; a move's tag; and their cost.
_CEILING, _TAG, _COST = 21, 42, 58
_BOUND = (1 << _CEILING) - 1
_BUCKET = 8  # integers, which is one line of the processor's cache


def new_table(megabytes: int) -> Array:
    return np.zeros(1 << (megabytes << 17).bit_length() - 1, np.int64)


@step
def scramble(number: int) -> int:
    """Return a key for a number, by SplitMix64. The key of a position is a sum of such keys."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return signed(bits ^ bits >> np.uint64(31))


@step
def tag_of(move: Record) -> int:
    """Return 16 bits that tell a move from most others. They only decide what is tried first."""
    placed = move.play & (1 << USED) - 1 | (move.play >> CELL ^ move.cover) << USED
    return int(placed * 0x2545F4914F6CDD1D >> 47 & 0xFFFF | 1)


@step
def recall(table: Array, node: Record) -> bool:
    """Fill in a node's hint, and its answer if the table has one."""
    facts = _find(table, node.key)[1]
    node.hint = facts >> _TAG & 0xFFFF
    floor, ceiling = facts & _BOUND, facts >> _CEILING & _BOUND
    reached = floor & 31 if (floor >> 5) - INFINITE >= node.goal else 0
    missed = ceiling & 31 if (ceiling >> 5) - INFINITE < node.goal else 0
    node.best = ((floor if reached > missed else ceiling) >> 5) - INFINITE
    node.proved = max(reached, missed) == _PROVED
    return bool(max(reached, missed) >= node.depth)


@step
def remember(table: Array, node: Record, tag: int, work: int) -> None:
    slot, facts = _find(table, node.key)
    bound = node.best + INFINITE << 5 | (_PROVED if node.proved else node.depth)
    cost = max(facts >> _COST, min(highest_bit(work | 1), 31))
    if node.best >= node.goal:
        facts = facts & _BOUND << _CEILING | bound | tag << _TAG
    else:
        facts = facts & (_BOUND | 0xFFFF << _TAG) | bound << _CEILING
    facts |= cost << _COST
    table[index(slot)], table[index(slot + 1)] = facts, facts ^ node.key


@step
def _find(table: Array, key: int) -> tuple[int, int]:
    """Return a key's slot and its facts, or else the slot that is cheapest to lose and 0."""
    cheapest = first = key & len(table) - _BUCKET
    for slot in range(first, first + _BUCKET, 2):
        facts = table[index(slot)]
        if facts ^ table[index(slot + 1)] == key:
            return slot, facts
        if facts < table[index(cheapest)]:
            cheapest = slot
    return cheapest, 0
