"""The words in a `.kwg`, `.kbwg` or Quackle `.dawg` file.

A graph holds each tile as its place in the alphabet, and only Quackle's newer files say which
alphabet that is.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tilehall.errors import Refusal
from tilehall.rules.tiles import TileSet
from tilehall.words.word_list import check_size

_DEEPEST = 40  # longer than any word, so going deeper means going round in a circle
_MOST_SIBLINGS = 64
_DAMAGED = "The word graph is damaged: copy it again from where it came from."


class _Node(NamedTuple):
    tile: int  # from 0
    ends_word: bool
    last_sibling: bool
    child: int


class WordGraph:
    """A graph whose node 0 points at the root.

    A small graph can spell any number of words, so they are counted first.
    """

    def __init__(self, node: Callable[[int], _Node], alphabet: Sequence[str] = ()) -> None:
        self.alphabet = alphabet
        self.tiles_used = 0  # the least that its alphabet can have
        self._node = node
        self._siblings: dict[int, list[_Node]] = {0: []}
        self._counts = {0: 0}
        try:
            self._root = node(0).child
            self.size = self._count(self._root, 0)
        except struct.error as error:
            raise Refusal(_DAMAGED) from error
        if alphabet and self.tiles_used > len(alphabet):
            raise Refusal(_DAMAGED)

    def holds(self, word: str, tile_set: TileSet) -> bool:
        """Tell whether the graph holds a word, if its alphabet is this set's."""
        index, ends_word = self._root, False
        for tile in map(tile_set.letters.find, tile_set.split_word(word)):
            if not (found := [node for node in self._siblings[index] if node.tile == tile]):
                return False
            _, ends_word, _, index = found[0]
        return ends_word

    def words(self, alphabet: Sequence[str]) -> Iterator[str]:
        stack = [("", self._root, 0)]
        while stack:
            start, index, depth = stack.pop()
            for tile, ends_word, _, child in self._siblings[index]:
                word = start + alphabet[tile]
                if ends_word:
                    yield word
                if child and depth < _DEEPEST:
                    stack.append((word, child, depth + 1))

    def _count(self, index: int, depth: int) -> int:
        if index not in self._counts:
            if depth > _DEEPEST:
                raise Refusal(_DAMAGED)
            nodes = self._siblings[index] = self._read_siblings(index)
            words = sum(node.ends_word + self._count(node.child, depth + 1) for node in nodes)
            check_size(words)
            self._counts[index] = words
        return self._counts[index]

    def _read_siblings(self, index: int) -> list[_Node]:
        nodes: list[_Node] = []
        while not nodes or not nodes[-1].last_sibling:
            nodes.append(node := self._node(index + len(nodes)))
            if len(nodes) > _MOST_SIBLINGS or node.tile < 0 or not (node.ends_word or node.child):
                raise Refusal(_DAMAGED)
            self.tiles_used = max(self.tiles_used, node.tile + 1)
        return nodes


def read_kwg(data: bytes) -> WordGraph:
    def node(index: int) -> _Node:
        (bits,) = struct.unpack_from("<I", data, 4 * index)
        return _Node(
            (bits >> 24) - 1, bool(bits & 0x800000), bool(bits & 0x400000), bits & 0x3FFFFF
        )

    return WordGraph(node)


def read_kbwg(data: bytes) -> WordGraph:
    def node(index: int) -> _Node:
        (bits,) = struct.unpack_from("<I", data, 4 * index)
        return _Node((bits & 0x3F) - 1, bool(bits & 0x80), bool(bits & 0x40), bits >> 8)

    return WordGraph(node)


def read_dawg(data: bytes) -> WordGraph:
    if data[:1] not in (b"\0", b"\1") or len(data) < 21:
        raise Refusal("This is not a word graph of Quackle's: import the list as text instead.")
    version, nodes = data[0], data
    alphabet: list[str] = []
    if version:
        *letters, nodes = data[21:].split(b" ", data[20])
        alphabet = [letter.decode(errors="replace").strip("|")[:5] for letter in letters]

    def node(index: int) -> _Node:
        child, flags, playability = struct.unpack_from("3sB3s", nodes, 7 * index)
        ends_word = any(playability) if version else bool(flags & 0x20)
        tile = flags & (0x3F if version else 0x1F)
        return _Node(tile, ends_word, bool(flags & 0x40), int.from_bytes(child))

    return WordGraph(node, alphabet)


READERS = {".kwg": read_kwg, ".kbwg": read_kbwg, ".dawg": read_dawg}
