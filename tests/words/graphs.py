"""Made-up word graphs."""

import struct
from string import ascii_uppercase


def graph(words, pack, first=2, alphabet=ascii_uppercase):
    """Build a trie of (letter, ends a word, last sibling, child), with its root at `first`."""
    nodes = [(0, False, True, first)] + [(0, False, True, 0)] * (first - 1)

    def add(prefix):
        letters = sorted({w[len(prefix)] for w in words if w.startswith(prefix) and w != prefix})
        at = len(nodes)
        nodes.extend([None] * len(letters))
        for n, letter in enumerate(letters):
            number, last = alphabet.index(letter), letter == letters[-1]
            nodes[at + n] = number, prefix + letter in words, last, add(prefix + letter)
        return at if letters else 0

    add("")
    return b"".join(pack(*node) for node in nodes)


def kwg(letter, word, last, child):
    return struct.pack("<I", (letter + 1) << 24 | word << 23 | last << 22 | child)


def kbwg(letter, word, last, child):
    return struct.pack("<I", child << 8 | word << 7 | last << 6 | letter + 1)


def dawg(letter, word, last, child):
    return child.to_bytes(3) + bytes([0x80 | last << 6 | letter]) + int(word).to_bytes(3)


def old_dawg(letter, word, last, child):
    return child.to_bytes(3) + bytes([last << 6 | word << 5 | letter]) + bytes(3)


DAWG_HEAD = b"\1" + b" " * 16 + bytes([0, 0, 7, 26]) + " ".join(ascii_uppercase).encode() + b" "
_WORDS = ["AA", "AAH", "ZORP", "ZORPS"]
SAMPLES = {
    "kwg": graph(_WORDS, kwg),
    "kbwg": graph(_WORDS, kbwg),
    "dawg": DAWG_HEAD + graph(_WORDS, dawg, first=1),
}
