"""Hash tables from a bag of letters to the words that it spells.

A bag's key is the sum of a random number for each letter, so a rack and the tiles that it plays
through are joined by one addition. A bag with one blank leads to the letters that complete it.
"""

from typing import NamedTuple

import numpy as np

from tilehall.engine.alphabet import BLANK, LETTERS
from tilehall.engine.graph import LONGEST
from tilehall.engine.kernel import Array, index, kernel, signed, step

KEYS = np.random.default_rng(0).integers(1 << 59, size=BLANK + 1)
KEYS[[26, BLANK]] = KEYS[[BLANK, 26]]  # keys settle ties between plays, so seeded games need these
MORE = LONGEST  # the place in a word's row that says whether the next row is its anagram

_ROWS = (1 << 23) - 1
_LEAST_SIEVE = 1 << 22  # bits, which stay in the processor's cache


class Anagrams(NamedTuple):
    words: Array  # anagrams are together
    rows: Array  # the top of a key, then where its words start
    blanks: Array  # the top of a key, then the letters for its blank
    sieve: Array  # a bit for each key, which turns most others away before a table is read
    sieve_size: int  # in bits, for the keys with no blank; the others have four times as many
    letters: int  # all that any word has


def build_anagrams(words: Array, lengths: Array) -> Anagrams:
    assert len(words) < _ROWS
    keys, letters = np.zeros(len(words), np.int64), np.zeros(len(words), np.uint32)
    for at in range(LONGEST):
        keys += np.where(at < lengths, KEYS[words[:, at]], 0)
        letters |= (at < lengths).astype(np.uint32) << words[:, at]
    order = np.argsort(keys, kind="stable")
    words, keys = words[order], keys[order]
    words[:, MORE] = np.append(keys[1:] == keys[:-1], False)
    bags = letters[order][words[:, MORE] == 0]
    most_with_a_blank = int(np.count_nonzero(np.unpackbits(bags.view(np.uint8))))
    sieve_size = max(_LEAST_SIEVE, 4 << len(bags).bit_length())
    table = Anagrams(
        words,
        np.zeros(2 << len(bags).bit_length(), np.int64),
        np.zeros(1 << (most_with_a_blank * 9 // 8).bit_length(), np.int64),
        np.zeros(5 * sieve_size // 64, np.int64),
        sieve_size,
        int(np.bitwise_or.reduce(bags)),
    )
    _fill(table, keys, lengths[order])
    return table


@step
def may_spell(table: Anagrams, key: int, blanks: int) -> bool:
    """Tell quickly whether a key might be in the table. A no is certain, but a yes is not."""
    bit = _sieve_bit(table, key, blanks)
    return bool(table.sieve[index(bit >> 6)] >> (bit & 63) & 1)


@step
def first_row(table: Anagrams, key: int) -> int:
    """Return one more than the row of the key's first word, or 0 if it has none."""
    return int(table.rows[index(_slot(table.rows, key, _ROWS))] & _ROWS)


@step
def completions(table: Anagrams, key: int) -> int:
    """Return the set of letters that a key's one blank could be, and very rarely some more."""
    return int(table.blanks[index(_slot(table.blanks, key, LETTERS))] & LETTERS)


@step
def _sieve_bit(table: Anagrams, key: int, blanks: int) -> int:
    size = table.sieve_size
    return size + (key >> 30 & 4 * size - 1) if blanks else key >> 30 & size - 1


@step
def _slot(slots: Array, key: int, content: int) -> int:
    """Find a key's slot, or a free one. `content` is the bits of a slot that are not the key's."""
    slot = key & len(slots) - 1
    while slots[index(slot)] and (slots[index(slot)] ^ key) & ~content:
        slot = slot + 1 & len(slots) - 1
    return slot


@step
def _add(table: Anagrams, key: int, blanks: int, found: int) -> None:
    slots, content = (table.blanks, LETTERS) if blanks else (table.rows, _ROWS)
    slots[_slot(slots, key, content)] |= key & ~content | found
    bit = _sieve_bit(table, key, blanks)
    table.sieve[bit >> 6] |= 1 << (bit & 63)


@kernel
def _fill(table: Anagrams, keys: Array, lengths: Array) -> None:
    for row in range(len(keys)):
        if row == 0 or keys[row] != keys[row - 1]:
            _add(table, keys[row], 0, row + 1)
            for at in range(lengths[row]):
                letter = table.words[row, at]
                _add(table, keys[row] - KEYS[letter] + KEYS[BLANK], 1, 1 << signed(letter))
