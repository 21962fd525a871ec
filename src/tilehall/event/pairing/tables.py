"""Which game goes at which table."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, count, dropwhile, islice

from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.prose import count as counted
from tilehall.ranges import numbered


def own_tables(event: Event) -> dict[str, tuple[int, ...]]:
    """Give the tables of each division that has its own, in the order that they are filled."""
    return {name: own for name, own in event.plan.division_tables if event.players.sizes[name]}


def tables_needed(event: Event, division: str) -> int:
    """Count the tables that a division fills when everyone who is still entered is there."""
    members = event.players.members(division)
    return sum(1 for each in members if not (each.withdrawn or each.ejected)) // 2


def overflow(event: Event, division: str, tables: Iterable[int]) -> Iterator[str]:
    """Say so if any of a division's games have had to go outside its own tables."""
    if own := own_tables(event).get(division):
        fixed = {each.profile.table for each in event.players.members(division)}
        if outside := sorted(set(tables) - set(own) - fixed):
            yield (
                f"Division {division} has outgrown its {counted(len(own), 'table')}, "
                f"and so also has {numbered('table', outside)}."
            )


def tables_busy(event: Event, division: str) -> set[int]:
    """Find the tables at which other divisions are still playing, in any round."""
    missing = event.rounds.missing
    return {
        each.table for each in missing if event.players.anyone(each.players[0]).division != division
    }


def tables_in_use(event: Event, number: int, divisions: Collection[str]) -> set[int]:
    """Find the tables that a new game of these divisions cannot have in a round."""
    used = {
        game.table for each in event.rounds.released[number - 1 : number] for game in each.tables
    }
    elsewhere = list(event.rounds.missing)
    if event.rounds.draft:
        elsewhere += event.rounds.draft.tables
    return used | {
        game.table
        for game in elsewhere
        if event.players.anyone(game.players[0]).division not in divisions
    }


def table_numbers(
    event: Event,
    division: str,
    games: Sequence[Seats],
    taken: Collection[int],
    preferred: Iterable[int] = (),
) -> tuple[int, ...]:
    """Give each game a table: a player's fixed one, a `preferred` one, or the division's next."""
    reserved = {each.profile.table for each in event.players.entrants.values() if each.playing}
    used = set(taken)
    numbers: dict[Seats, int] = {}
    for game in games:
        wanted = (event.players.entrants[player].profile.table for player in game)
        if table := min((each for each in wanted if each and each not in used), default=0):
            numbers[game] = table
            used.add(table)
    own = {event.players.entrants[player].profile.table for game in games for player in game}
    kept = used | (reserved - own)
    free = (table for table in chain(preferred, _in_turn(event, division)) if table not in kept)
    for game in games:
        if game not in numbers:
            numbers[game] = next(free)
            kept.add(numbers[game])
    return tuple(numbers[game] for game in games)


def _in_turn(event: Event, division: str) -> Iterator[int]:
    """Yield a division's tables without end. None of them belongs to another division."""
    own, sizes = own_tables(event), event.players.sizes
    spoken_for = {table for tables in own.values() for table in tables}
    others = (table for table in count(1) if table not in spoken_for)
    sharing = [each for each in event.players.divisions if each not in own]
    before = sharing if division in own else sharing[: sharing.index(division)]
    # Where a division starts never depends on another's draw, so that it can be printed ahead.
    staying = [each for each in event.players.entrants.values() if each.profile.table]
    fixed = {each.profile.table: each.division for each in staying if each.playing}
    at_fixed = Counter(fixed.values())
    used = sum(sizes[each] // 2 - (at_fixed[each] + 1 - sizes[each] % 2) // 2 for each in before)
    ordinary = (table for table in count(1) if table not in spoken_for and table not in fixed)
    first = next(islice(ordinary, used, None)) if before else 1
    spare = dropwhile(lambda table: table < first, others)
    if division not in own:
        return spare
    # The tables below its own may not exist, as in a hall whose rooms start at 101 and 201.
    return chain(own[division], (table for table in spare if table > max(own[division])))
