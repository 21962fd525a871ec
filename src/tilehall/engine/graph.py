"""A minimal GADDAG: each word from each of its letters, first leftwards, then a turn, then right.

A node is one integer: the set of ways on, whether a word ends there, and where its children start.
Children are side by side, so a step is a count of bits and one load. The root is at 0.
"""

from collections.abc import Callable

import numpy as np

from tilehall.engine.alphabet import BLANK
from tilehall.engine.kernel import Array, count_bits, index, kernel, step
from tilehall.errors import Refusal

TURN = BLANK  # the way on that is not a letter
ENDS = 2 << TURN
LONGEST = 15

_PATH = LONGEST + 1
_CHILDREN = TURN + 2  # the shift
_MOST_NODES = 1 << 26  # ten times what the Polish language needs
_FULL = 0


@step
def child(graph: Array, node: int, way: int) -> int:
    """Return the node that is one step on. The caller must know that the way is open."""
    return int(graph[index((node >> _CHILDREN) + count_bits(node & ((1 << way) - 1)))])


@step
def follow(graph: Array, node: int, way: int) -> int:
    """Return the node that is one step on, or 0 for a dead end. From 0, every step gives 0."""
    return child(graph, node, way) if node >> way & 1 else 0


def build_graph(words: Array, lengths: Array, progress: Callable[[float], object]) -> Array:
    """Build the graph, one first letter at a time, so that few paths are held at once.

    `progress` is told each share of the work as it is done.
    """
    unshared = int(lengths.dot(lengths + 1)) + 2 * _PATH * TURN
    most = min(unshared, _MOST_NODES)
    graph, registry = np.zeros(most, np.int64), np.zeros(1 << (most // 10).bit_length(), np.int32)
    open_nodes, size = np.zeros((_PATH + 1, TURN + 2), np.int64), 1 + BLANK
    spelled = np.arange(_PATH) < lengths[:, None]
    for letter in range(BLANK):
        which, at = np.nonzero((words == letter) & spelled)
        if len(which):
            paths = np.zeros((len(which), _PATH), np.uint8)
            _spell_paths(words, lengths, which, at, paths)
            paths.view(f"S{_PATH}").sort(axis=0)
            size, node = _add_paths(graph, size, registry, open_nodes, paths)
            if size == _FULL:
                raise Refusal("The word list is too large and varied for the computer.")
            progress(len(which) / lengths.sum())
            graph[1 + int(graph[0]).bit_count()] = node
            graph[0] |= 1 << letter
    graph[0] |= 1 << _CHILDREN
    return graph[:size].copy()


@kernel
def _spell_paths(words: Array, lengths: Array, which: Array, at: Array, paths: Array) -> None:
    """Write out the path of each word from its pivot. Ways are one higher, so 0 is the end."""
    for row in range(len(which)):
        word, pivot = words[which[row]], at[row]
        for i in range(pivot + 1):
            paths[row, i] = word[pivot - i] + 1
        paths[row, pivot + 1] = TURN + 1
        for i in range(pivot + 1, lengths[which[row]]):
            paths[row, i + 1] = word[i] + 1


@kernel
def _add_paths(
    graph: Array, size: int, registry: Array, open_nodes: Array, paths: Array
) -> tuple[int, int]:
    """Add sorted paths to the graph, and return its new size, or _FULL, and their first node.

    A node is finished as soon as a path parts from it.

    A row of `open_nodes` has the ways and the ending of the node at that depth, then its children.
    """
    depth = 0
    for row in range(len(paths) + 1):
        if size + _PATH * (TURN + 1) > len(graph):
            return _FULL, 0
        shared = 0
        while (
            0 < row < len(paths) and shared < depth and paths[row, shared] == paths[row - 1, shared]
        ):
            shared += 1
        while depth > shared:
            size, node = _finish(graph, size, registry, open_nodes[depth])
            depth -= 1
            open_nodes[depth, count_bits(open_nodes[depth, 0] & (ENDS - 1))] = node
        while row < len(paths) and depth < _PATH and paths[row, depth]:
            open_nodes[depth, 0] |= 1 << (paths[row, depth] - 1)
            depth += 1
            open_nodes[depth, 0] = 0
        open_nodes[depth, 0] |= ENDS
    open_nodes[0, 0] = 0
    return size, int(open_nodes[0, 1])


@step
def _finish(graph: Array, size: int, registry: Array, node: Array) -> tuple[int, int]:
    """Store a node's children, and return the graph's size and the node.

    A run of children that is in the graph already is used again.
    """
    children, slot = count_bits(node[0] & (ENDS - 1)), 0
    for i in range(children):
        slot = (slot ^ slot >> 29 ^ node[1 + i]) * 0x2545F4914F6CDD1D
    slot >>= 20
    while registry[slot & (len(registry) - 1)]:
        start, same = int(registry[slot & (len(registry) - 1)]), 0
        while same < children and graph[start + same] == node[1 + same]:
            same += 1
        if same == children:
            return size, node[0] | start << _CHILDREN
        slot += 1
    if size < len(registry) * 3 // 4:  # beyond any real list; fuller, it would be slow
        registry[slot & (len(registry) - 1)] = size
    for i in range(children):
        graph[size + i] = node[1 + i]
    return size + children, node[0] | size << _CHILDREN
