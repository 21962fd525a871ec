"""The search: can the mover gain this much? It is negamax with a null window.

It keeps its own stack, so that it can stop after a few milliseconds and go on later. An answer is
*proved* if no guess went into it.
"""

from typing import NamedTuple

import numpy as np

from tilehall.engine.all_plays import WORKSPACE_FULL, Workspace, all_plays
from tilehall.engine.endgame.guesses import find_threats, next_threat, plan, race
from tilehall.engine.endgame.moves import (
    board_key,
    copy_without_anchors,
    describe,
    disturbs,
    inherit,
    mark_zone,
    move_key,
)
from tilehall.engine.endgame.records import INFINITE, LINES, MOVE, NODE, SETS, SIDE, Record
from tilehall.engine.endgame.transpositions import (
    UNLIMITED,
    new_table,
    recall,
    remember,
    scramble,
    tag_of,
)
from tilehall.engine.grid import VALUES, lay
from tilehall.engine.kernel import (
    Array,
    count_bits,
    index,
    kernel,
    lowest_bit,
    room_for,
    signed,
    step,
)
from tilehall.rules.tiles import RACK_SIZE

ROOT = 1  # the ply. Before it is a node whose only moves are passes, which all others inherit.
ANSWERED, PAUSED, TOO_MANY_MOVES = range(3)
PLY, WORK = range(2)

# A move that waits its turn is one integer: its priority, and then its place.
_PRIORITY = 32
_MOST_MOVES = 1 << 22
_PUT_OFF = -INFINITE  # the priority of a move that another thread was searching
_NODE_WORK = 40  # as much as listing this many moves

# The points by which a move is tried sooner: for each tile, since that leaves less to search; for
# keeping a way out on two lines; and for having worked here, or in a position like this one.
_EACH_TILE, _TWO_OUTS, _WORKED_BEFORE = 8, 20, 20


class Tree(NamedTuple):
    """The arrays of one thread's search. Memory is only taken as it is used."""

    nodes: Array
    grids: Array
    sides: Array
    moves: Array  # of both sides, for each node on the path
    queue: Array  # beside the mover's moves, a heap of those that are waiting
    killers: Array  # by side and both sets of tiles, the tag of the last move to reach its goal
    progress: Array
    rack: Array
    threats: Array  # by line, and then the places of those that were taken, strongest first
    zones: Array  # of those threats, and then of the last move

    @classmethod
    def new(cls, grid: Array) -> "Tree":
        tree = cls(
            np.zeros(UNLIMITED + 2, NODE),
            np.repeat(grid[None], UNLIMITED + 2, axis=0),
            np.zeros(2, SIDE),
            room_for(_MOST_MOVES, MOVE),
            room_for(_MOST_MOVES),
            np.zeros((2, SETS, SETS), np.uint16),
            np.zeros(2, np.int64),
            np.zeros(RACK_SIZE, np.int64),
            np.zeros(2 * LINES, np.int64),
            np.zeros((LINES + 1, LINES), np.int16),
        )
        tree.moves[:2] = 0
        tree.nodes[0]["middle"], tree.nodes[0]["end"] = 1, 2
        return tree


class Shared(NamedTuple):
    """What the threads of one search have in common."""

    graph: Array
    table: Array
    busy: Array  # the keys of positions that are being searched

    @classmethod
    def new(cls, graph: Array, megabytes: int) -> "Shared":
        return cls(graph, new_table(megabytes), np.zeros(1 << 12, np.int64))


@kernel
def plant(tree: Tree, mine: Array, theirs: Array, passed: int, goal: int, depth: int) -> None:
    """Set up a search of the position in `tree.grids[ROOT]`."""
    grid, root = tree.grids[ROOT], tree.nodes[ROOT]
    for number, rack in enumerate((theirs, mine)):
        side = tree.sides[number]
        for place in range(len(rack)):
            tile = side.tiles[place] = rack[place]
            for rest in range(1 << place):
                held, free = rest | 1 << place, place
                while free and rack[free - 1] == tile and not side.tidy[rest] >> free - 1 & 1:
                    free -= 1
                side.tidy[held] = side.tidy[rest] | 1 << free
                side.value[held] = side.value[rest] + grid[VALUES, tile]
                side.key[held] = side.key[rest] + scramble(tile + 1)
    root.board, root.mine, root.theirs = (
        board_key(grid),
        (1 << len(mine)) - 1,
        (1 << len(theirs)) - 1,
    )
    root.passed, root.goal, root.depth = passed, goal, depth
    _name(root, tree.sides[1], tree.sides[0])
    tree.progress[PLY] = ROOT


@kernel
def search(shared: Shared, tree: Tree, space: Workspace, barred: Array, work: int) -> int:
    """Search on until the root is answered or this much work is done. It may not play `barred`."""
    nodes, moves, ply, done = tree.nodes, tree.moves, tree.progress[PLY], tree.progress[WORK]
    pause = done + work
    while done < pause:
        node = nodes[ply]
        if not node.first:
            node.began = done
            if ply == ROOT:
                recall(shared.table, node)
            if not _list_moves(shared.graph, tree, space, ply):
                return TOO_MANY_MOVES
            if node.best < node.goal:
                _weigh_moves(tree, ply, barred[: len(barred) if ply == ROOT else 0])
            done += _NODE_WORK + node.end - node.first
        if node.waiting and node.best < node.goal:
            done += 1
            if _try_next(shared, tree, ply):
                ply += 1
            continue
        was_searched = node.best >= node.goal and node.best_move == node.trying
        tag = tag_of(moves[node.best_move]) if was_searched else node.hint
        if ply > ROOT or not len(barred):
            remember(shared.table, node, tag, done - node.began)
        if was_searched:
            tree.killers[ply & 1, node.mine, node.theirs] = tree.killers[ply & 1, node.mine, 0] = (
                tag
            )
        if ply == ROOT:
            tree.progress[WORK] = done
            return ANSWERED
        if node.depth > 1:
            shared.busy[node.key & len(shared.busy) - 1] = 0
        ply -= 1
        _take_answer(nodes[ply], node, moves)
    tree.progress[PLY], tree.progress[WORK] = ply, done
    return PAUSED


@step
def _name(node: Record, me: Record, them: Record) -> None:
    """Give a new node its key."""
    racks = me.key[node.mine] + scramble(them.key[node.theirs] + node.passed)
    node.key, node.first = node.board + racks, 0


@step
def _list_moves(graph: Array, tree: Tree, space: Workspace, ply: int) -> bool:
    """List the mover's moves, and the opponent's unless going out settles it. Tell if they fit."""
    node, parent, moves, grid = tree.nodes[ply], tree.nodes[ply - 1], tree.moves, tree.grids[ply]
    node.best, node.best_move, node.proved, node.waiting = -INFINITE, 0, 1, 0
    end = node.first = parent.end
    node.trying = -1
    tiles, start, stop = node.mine, parent.middle, parent.end
    for turn in range(2):
        side, rest = tree.sides[ply + turn & 1], tiles
        for place in range(count_bits(tiles)):
            tree.rack[place], rest = side.tiles[lowest_bit(rest)], rest & rest - 1
        found = all_plays(graph, grid, tree.rack[: count_bits(tiles)], space)
        if found == WORKSPACE_FULL or end + stop - start + found >= len(moves):
            return False
        node.middle = end
        end = inherit(moves, start, stop, end, tree.zones[LINES], tiles)
        for at in range(found):
            describe(moves[index(end + at)], grid, space.plays[at], space.scores[at], tiles)
        end = node.end = end + found
        if not turn and ply > ROOT:
            bonus = 2 * tree.sides[~ply & 1].value[node.theirs]
            for at in range(node.first, end):
                if moves[index(at)].used == tiles and moves[index(at)].score + bonus > node.best:
                    node.best, node.best_move = moves[index(at)].score + bonus, at
            if node.best >= node.goal:
                break
        tiles, start, stop = node.theirs, parent.first, parent.middle
    return True


@step
def _weigh_moves(tree: Tree, ply: int, barred: Array) -> None:
    """Settle the moves that need no search, and queue the rest by how good they look.

    A threat settles most: if the opponent can still go out after a move, that caps its worth.
    """
    node, moves, threats = tree.nodes[ply], tree.moves, tree.threats
    me, them = tree.sides[ply & 1], tree.sides[~ply & 1]
    mine, theirs, goal = node.mine, node.theirs, node.goal
    for side, tiles, start, stop in (
        (me, mine, node.first, node.middle),
        (them, theirs, node.middle, node.end),
    ):
        plan(side, tiles, moves, start, stop)
    find_threats(them, theirs, moves, node.middle, node.end, threats)
    killers, taken = tree.killers[ply & 1, mine], 0
    trust = 100 if ply == ROOT else 1  # there, the best so far stands until it is beaten
    is_forced = node.middle - node.first == 1
    node.next_depth = node.depth - (node.depth < UNLIMITED and not is_forced)
    for at in range(node.first, node.middle):
        move, is_barred = moves[index(at)], False
        for play in barred:
            is_barred |= play == move.play
        if is_barred:
            continue
        left = me.tidy[index(mine & ~move.used)]
        if not left or (node.passed and not move.line):
            ending = them.value[theirs] - me.value[mine] if left else 2 * them.value[theirs]
            _offer(node, at, move.score + ending, True)
            continue

        rank = 0
        while True:
            if rank == taken:
                threats[LINES + rank], taken = next_threat(moves, threats), taken + 1
                mark_zone(tree.grids[ply], moves[threats[LINES + rank]], tree.zones[rank])
            if not disturbs(tree.zones[index(rank)], move):
                break
            rank += 1
        reply = moves[index(threats[index(LINES + rank)])]
        kept, guess = them.tidy[index(theirs & ~reply.used)], move.score - reply.score
        guess += race(me, left, them, kept, move.line) if kept else -2 * me.value[index(left)]
        is_capped = not kept and guess < goal
        if is_capped or not node.next_depth:
            _offer(node, at, guess, is_capped)
            continue

        tag = tag_of(move)
        worked = (tag == node.hint) * trust + (tag == killers[theirs]) + (tag == killers[0])
        priority = guess + _EACH_TILE * count_bits(move.cover) + _WORKED_BEFORE * worked
        priority += _TWO_OUTS * (me.second[index(left)] >= 0)
        tree.queue[index(node.first + node.waiting)] = priority << _PRIORITY | at
        node.waiting += 1
    if node.best < goal:
        for at in range(node.waiting // 2 - 1, -1, -1):
            _sink(tree.queue[node.first : node.first + node.waiting], at)


@step
def _try_next(shared: Shared, tree: Tree, ply: int) -> bool:
    """Take the next move that is waiting. Tell if it was made, and so has to be searched."""
    node, child, grid = tree.nodes[ply], tree.nodes[ply + 1], tree.grids[ply]
    me, them, heap = tree.sides[ply & 1], tree.sides[~ply & 1], tree.queue[node.first :]
    entry, is_first = heap[0], node.trying < 0
    node.trying = entry & (1 << _PRIORITY) - 1
    move = tree.moves[node.trying]
    child.board, child.passed = node.board + move_key(grid, move), not move.line
    child.mine, child.theirs = node.theirs, me.tidy[node.mine & ~move.used]
    child.goal, child.depth = move.score - node.goal + 1, node.next_depth
    _name(child, them, me)

    is_known, slot = recall(shared.table, child), child.key & len(shared.busy) - 1
    is_busy = shared.busy[slot] == child.key and not (is_known or is_first)
    put_off = is_busy and entry >> _PRIORITY != _PUT_OFF
    if put_off:
        heap[0] = _PUT_OFF << _PRIORITY | node.trying
    else:
        node.waiting -= 1
        heap[0] = heap[node.waiting]
    _sink(heap[: node.waiting], signed(0))
    if is_known:
        _take_answer(node, child, tree.moves)
    if is_known or put_off:
        return False

    if child.depth > 1:
        shared.busy[slot] = child.key
    mark_zone(grid, move, tree.zones[LINES])
    copy_without_anchors(grid, tree.grids[ply + 1])
    if move.line:
        lay(shared.graph, tree.grids[ply + 1], move.play)
    return True


@step
def _take_answer(node: Record, child: Record, moves: Array) -> None:
    _offer(node, node.trying, moves[node.trying].score - child.best, child.proved != 0)


@step
def _offer(node: Record, at: int, value: int, proved: bool) -> None:
    """Take note of a move's worth. One proof shows that a goal is reached, but a miss needs all."""
    if value > node.best:
        node.best, node.best_move = value, at
        if value >= node.goal:
            node.proved = proved
    if node.best < node.goal and not proved:
        node.proved = 0


@step
def _sink(heap: Array, at: int) -> None:
    while 2 * at + 1 < len(heap):
        below = 2 * at + 1
        if below + 1 < len(heap) and heap[index(below + 1)] > heap[index(below)]:
            below += 1
        if heap[index(at)] >= heap[index(below)]:
            break
        heap[index(at)], heap[index(below)] = heap[index(below)], heap[index(at)]
        at = below
