"""Guessing what an ending is worth, as a race in which neither side gets in the other's way."""

from tilehall.engine.endgame.records import INFINITE, LINES, Record
from tilehall.engine.kernel import Array, index, step

NEVER = -10_000  # the score of what cannot be done
_DELAY = 6  # the points that each further turn is likely to cost
_OUT_NEXT = 15  # what a threat gains by keeping tiles that can go out
_PLACE = 24  # bits, for a move's place in a threat
_NO_THREAT = -INFINITE << _PLACE


@step
def plan(side: Record, tiles: int, moves: Array, start: int, stop: int) -> None:
    """Work out what each set of these tiles could score, by the moves that are open now."""
    for held in range(tiles + 1):
        side.best[index(held)] = side.second[index(held)] = NEVER
    for at in range(start, stop):
        move = moves[index(at)]
        spent = index(move.used)
        if move.line != side.line[spent]:
            side.second[spent] = max(side.second[spent], min(side.best[spent], move.score))
        if move.score > side.best[spent]:
            side.best[spent], side.line[spent] = move.score, move.line

    for held in range(1, tiles + 1):
        if held & ~tiles or side.tidy[index(held)] != held:
            continue
        best, second = side.best[index(held)], side.second[index(held)]
        # The best place is often taken first.
        out = (best + max(second, 0)) // 2 if best >= 0 else NEVER
        side.out_in_one[index(held)] = out
        one = two = leisure = -2 * side.value[index(held)]
        used = held
        while used:
            score = side.out_in_one[index(used)] if side.best[index(used)] >= 0 else NEVER
            if score >= 0:
                left = index(side.tidy[index(held & ~used)])
                out = max(out, score + side.out_in_one[left])
                one = max(one, score - 2 * side.value[left])
                two = max(two, score + side.after_one[left])
                leisure = max(leisure, score + side.at_leisure[left] - (_DELAY if left else 0))
            used = used - 1 & held
        side.out_in_two[index(held)], side.after_one[index(held)] = out, one
        side.after_two[index(held)], side.at_leisure[index(held)] = two, leisure


@step
def race(me: Record, mine: int, them: Record, theirs: int, line: int) -> int:
    """Guess what the mover gains, where each side goes out as soon as that pays.

    The mover's last play was on this line, which has probably spoiled it for going out.
    """
    a, b = index(mine), index(theirs)
    gain = me.at_leisure[a] - them.at_leisure[b]
    gain = min(gain, me.after_two[a] - them.out_in_two[b])
    gain = max(gain, me.out_in_two[a] - them.after_one[b])
    gain = min(gain, me.after_one[a] - them.out_in_one[b])
    out = me.second[a] if me.line[a] == line else me.out_in_one[a]
    return int(max(gain, out + 2 * them.value[b]))


@step
def find_threats(
    side: Record, tiles: int, moves: Array, start: int, stop: int, threats: Array
) -> None:
    """Note the side's strongest move on each line. Any that goes out is stronger than the rest."""
    for line in range(LINES):
        threats[line] = _NO_THREAT
    for at in range(start, stop):
        move = moves[index(at)]
        left = index(side.tidy[index(tiles & ~move.used)])
        worth = max(side.out_in_one[left] + _OUT_NEXT, side.after_one[left]) if left else -NEVER
        threat = (move.score + worth if move.line else NEVER) << _PLACE | at
        threats[index(move.line)] = max(threats[index(move.line)], threat)


@step
def next_threat(moves: Array, threats: Array) -> int:
    """Take the strongest threat that is left, and return its place. The last is the pass."""
    strongest = _NO_THREAT
    for line in range(LINES):
        strongest = max(strongest, threats[line])
    at = strongest & (1 << _PLACE) - 1
    threats[index(moves[index(at)].line)] = _NO_THREAT
    return at
