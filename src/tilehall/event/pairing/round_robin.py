"""Round robins: of a whole division, or in opening groups of four. 0 is an empty place."""

from collections.abc import Iterator, Sequence

from tilehall.event.base_fact import Pair
from tilehall.event.pairing.facts import Paired

Rotation = tuple[int, ...]  # the first player stays put, and the rest move round by one each round

GROUP_ROUNDS = 3


def rounds_for(players: int) -> int:
    return players - 1 + players % 2


def rotation(seeded: Sequence[int]) -> Rotation:
    """Put players in a rotation, with an empty place if their number is odd."""
    return (0, *seeded) if len(seeded) % 2 else tuple(seeded)


def groups(seeded: Sequence[int]) -> tuple[Rotation, ...]:
    """Make groups of four, with one from each quarter of the seeding, dealt in a snake.

    Any two who are left over join the last group.
    """
    everyone = [*seeded, 0] if len(seeded) % 2 else list(seeded)
    count = max(1, len(everyone) // 4)
    found: list[list[int]] = [[] for _ in range(count)]
    for at, player in enumerate(everyone):
        quarter, step = divmod(at, count)
        if quarter > 3:
            found[-1].append(player)
        elif quarter % 2:
            found[-1 - step].append(player)
        else:
            found[step].append(player)
    return tuple(map(tuple, found))


def groups_go_on(draw: Paired) -> bool:
    """Whether this draw is of opening groups that have another round to play."""
    return draw.method == "groups" and draw.step + 1 < GROUP_ROUNDS


def with_newcomers(rotations: Sequence[Rotation], field: Sequence[int]) -> tuple[Rotation, ...]:
    """Give each late arrival an empty place, or else that of someone who has left."""
    placed = {player for each in rotations for player in each}
    newcomers = [player for player in field if player not in placed]
    taken_by = dict(zip(sorted(placed.difference(field)), newcomers, strict=False))
    return tuple(tuple(taken_by.get(player, player) for player in each) for each in rotations)


def lap(draw: Paired) -> range:
    """Give the rounds in which everyone meets everyone once, if this draw is of a round robin."""
    if draw.method != "round-robin":
        return range(0)
    length = len(draw.circles[0]) - 1
    first = draw.round - draw.step % length
    return range(first, first + length)


def span(draw: Paired) -> range:
    """Give the rounds of the round robin or the set of groups that this draw is part of, if any."""
    if draw.method != "groups":
        return lap(draw)
    return range(draw.round - draw.step, draw.round - draw.step + GROUP_ROUNDS)


def games(rotation: Rotation, step: int) -> Iterator[Pair]:
    """Return a rotation's games at a step, each with its starter first.

    Starts alternate, and change sides each time that everyone has met everyone.
    """
    pivot, *others = rotation
    lap, turn = divmod(step, len(others))
    turn = len(others) - 1 - turn  # so that the top two meet last
    pairs = [(pivot, others[turn]) if turn % 2 else (others[turn], pivot)]
    for away in range(1, len(rotation) // 2):
        a, b = others[(turn + away) % len(others)], others[(turn - away) % len(others)]
        pairs.append((a, b) if away % 2 else (b, a))
    return ((b, a) if lap % 2 else (a, b) for a, b in pairs)
