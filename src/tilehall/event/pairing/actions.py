"""Drawing the next round, for every division that is ready for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from tilehall.errors import Question, Refusal
from tilehall.event.action import Steps, action, seeded_random
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.chances.prospects import no_race
from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.by_hand import check_change, choose_starter, problems_from
from tilehall.event.pairing.draw import Draw
from tilehall.event.pairing.facts import Paired, Released, Swapped
from tilehall.event.pairing.larger_tables import LargerTables, needs_larger_tables
from tilehall.event.pairing.methods import METHODS
from tilehall.event.pairing.playoff_games import with_playoff
from tilehall.event.pairing.staleness import out_of_date
from tilehall.event.pairing.tables import overflow, table_numbers, tables_busy, tables_in_use
from tilehall.event.pairing.timeline import awaited, next_step
from tilehall.event.players.actions import everyone_if_nobody
from tilehall.event.playoffs.next_round import ordinary_field, playoff_only
from tilehall.event.rounds.checks import check_a_round_is_left, check_one_division
from tilehall.event.settings.facts import Replanned
from tilehall.prose import listing


@dataclass(frozen=True)
class DrawOptions:
    """How to draw a round. Whatever is not said is as in the draft, or else as the plan has it."""

    divisions: Mapping[str, str | None] = field(default_factory=dict)
    method: str | None = None  # for any that has none of its own
    fixed: Sequence[Pair] | None = None  # besides those kept, with (player, 0) for a bye
    unfix: int | None = None  # a player whose game by hand is no longer to be kept
    after: int | None = None  # the round whose standings to go by


@action
def draw(
    event: Event, early: bool = False, round: int | None = None, options: DrawOptions | None = None
) -> Steps:
    """Make a draft of the next round, in place of any draft that there is."""
    yield from _draw(event, early, options or DrawOptions(), round)


@action
def pair(event: Event, early: bool = False, options: DrawOptions | None = None) -> Steps:
    """Release the next round, drawing it first unless a draft of it is ready."""
    options = options or DrawOptions()
    yield from everyone_if_nobody(event)
    if changed := out_of_date(event):
        yield f"{changed}, so the round was drawn again."
    if not event.rounds.draft or changed or not _draft_fits(event, options):
        yield from _draw(event, early, options)
    assert event.rounds.draft
    yield Released(event.rounds.draft.number, event.rounds.draft.revision)


def _draft_fits(event: Event, options: DrawOptions) -> bool:
    """Whether the draft was drawn as these options ask, so that it can be released as it is."""
    assert event.rounds.draft
    draws = event.rounds.draft.draws
    methods = {
        options.divisions.get(name) or options.method or each.method for name, each in draws.items()
    }
    same = methods == {each.method for each in draws.values()}
    plain = not (options.fixed or options.unfix) and options.after is None
    return same and plain and set(options.divisions or draws) == set(draws)


def _draw(event: Event, early: bool, options: DrawOptions, round: int | None = None) -> Steps:
    drafted = event.rounds.drafted(round)
    wanted = [event.players.division(each) for each in options.divisions] or list(drafted)
    due = event.rounds.next_numbers()
    has_a_round_left = bool(due) and set(wanted) <= set(due)
    if event.plan.open_ended and not has_a_round_left:
        yield Replanned("rounds", event.plan.rounds + 1)
    number, divisions = _due(event, wanted if options.divisions else [], round)
    divisions = [each for each in divisions if each in wanted] or divisions
    _check_fixed(event, options.fixed or (), divisions)
    if options.after is not None and not 0 <= options.after < number:
        raise Refusal(f"Round {number} can go by the standings after rounds 0 to {number - 1}.")
    for division in divisions:
        event.playoffs.check_results(division)
    if not early and options.after is None:
        _check_results(event, [each for each in divisions if each not in drafted])

    by_hand = event.rounds.draft.by_hand() if event.rounds.draft and drafted else []
    taken = tables_in_use(event, number, divisions)
    for division in divisions:
        before, playing = drafted.get(division), {0, *ordinary_field(event, division)}
        kept: Sequence[Seats] = (
            by_hand if before else event.rounds.promised.get((number, division), ())
        )
        if before and before.boards != event.plan.boards and kept:
            kept = ()
            yield "What was fixed by hand is let go, as the number of boards has changed."
        freed = {options.unfix, *(id for game in options.fixed or () for id in game)} - {0}
        kept = [game for game in kept if freed.isdisjoint(game)]
        fixed = [game for game in (*kept, *(options.fixed or ())) if playing.issuperset(game)]
        chance = seeded_random(event, f"{len(event.log)} {division}")
        draw = None
        if not playoff_only(event, division):
            draw = _way_to_draw(
                event, division, _method(event, division, options, before), fixed, chance
            )
        paired = with_playoff(
            event, division, draw, options.after, taken | tables_busy(event, division)
        )
        taken |= set(paired.numbers)
        yield from overflow(event, division, paired.numbers)
        if paired.method and METHODS[paired.method].races and (no := no_race(event)):
            yield f"{no} This round is paired by Swiss."
        needed = len(round_robin.lap(paired))
        if needed and not paired.step and number + needed - 1 > event.plan.rounds_for(division):
            yield f"This round robin takes {needed} rounds, which is more than are left."
        yield replace(paired, joins=division != divisions[0], boards=event.plan.boards)
        if fixed and options.fixed:
            assert event.rounds.draft
            drawn = [each for each in problems_from(event, number) if not each.by_hand]
            # Only a refusal matters here, since the draft shows its own warnings.
            list(check_change(event, event.rounds.draft, division, drawn))
        for game in kept:
            if not playing.issuperset(game) and event.players.anyone(game[0]).division == division:
                names = listing(event.names.labels(filter(None, game)))
                yield f"What was fixed by hand for {names} is let go, as the players have changed."
    if lonely := [each for each in event.players.divisions if len(event.players.field(each)) == 1]:
        yield f"Division {listing(lonely)} has one player, who was not paired."


def _way_to_draw(
    event: Event, division: str, method: str, fixed: Sequence[Seats], chance: Random
) -> Draw | LargerTables:
    if needs_larger_tables(event, division, fixed):
        return LargerTables(event, division, method, fixed, chance)
    return Draw(event, division, method, [(a, b) for a, b in fixed], chance)


def _method(event: Event, division: str, options: DrawOptions, drafted: Paired | None) -> str:
    """Choose a division's method: the one asked for, now or for the draft, or else the plan's."""
    if asked := options.divisions.get(division) or options.method:
        return asked
    if drafted and drafted.method and not drafted.planned:
        return drafted.method
    return next_step(event, division).method


def _due(event: Event, wanted: list[str], round: int | None) -> tuple[int, list[str]]:
    """Return the next round, and the divisions that play it. Any that are behind go first."""
    due = {
        each: number
        for each, number in event.rounds.next_numbers().items()
        if not wanted or each in wanted
    }
    not_due = [each for each in wanted if each not in due]
    if not wanted and not due:
        not_due = event.players.divisions
    for division in not_due:
        check_a_round_is_left(event, division)
    if not due or len(due) < len(wanted):
        raise Refusal("A round needs at least two players: add them, or check them in, first.")
    number = round or min(due.values())
    if number not in due.values():
        done = number < min(due.values())
        raise Refusal(f"Round {number} {'has already been released' if done else 'is not next'}.")
    if len(set(due.values())) > 1 and wanted:
        raise Refusal("Those divisions are at different rounds: draw them one at a time.")
    return number, [division for division in due if due[division] == number]


def _check_results(event: Event, divisions: list[str]) -> None:
    for division in divisions:
        for game in awaited(event, division):
            raise Refusal(
                f"Round {game.round} has {event.rounds.get(game.round).still_missing}: "
                "enter what is missing, or draw early.",
                "early",
            )


def _check_fixed(event: Event, games: Sequence[Pair], divisions: list[str]) -> None:
    seen: set[int] = set()
    for game in games:
        players = [event.players.get(player) for player in game if player]
        for each in players:
            if each.id in seen:
                raise Refusal(f"{event.names.label(each.id)} is in two fixed games.")
            if each.division not in divisions or each.id not in ordinary_field(
                event, each.division
            ):
                raise Refusal(f"{event.names.label(each.id)} is not among those being paired.")
            seen.add(each.id)
        if all(game):
            check_one_division(event, game)


@action
def release(event: Event, round: int, revision: int, sure: bool = False) -> Steps:
    """Release a draft, asking first if what it was drawn from has changed."""
    if (changed := out_of_date(event)) and not (sure or event.rounds.changed_since_draw()):
        raise Question(f"{changed}. Release it all the same?")
    yield Released(round, revision)


@action
def swap(event: Event, round: int, players: Pair, revision: int | None = None) -> Steps:
    """Have two players change places. If one of them had the bye, it moves."""
    seen = event.rounds.draft_or_released(round, players[0])
    swapped = Swapped(round, seen.revision if revision is None else revision, players)
    event.check(swapped)
    changing = {
        (mover, *game.others(other)): game
        for mover, other in (players[::-1], players)
        if (game := seen.seats.get(other))
    }
    for game in changing.values():
        if game.slips:
            raise Refusal(f"Table {game.table} has sent a slip, so its players cannot move.")
    starters = (choose_starter(event, each, list(changing.values())) for each in changing)
    division, before = event.players.get(players[0]).division, problems_from(event, round)
    old = [game.table for game in changing.values()]
    moves: tuple[Pair, ...] = ()
    if any(event.players.get(id).profile.table for game in changing for id in game):
        taken = tables_in_use(event, round, [division]) | {game.table for game in seen.tables}
        tables = table_numbers(event, division, list(changing), taken.difference(old), old)
        moves = tuple((game[0], table) for game, table in zip(changing, tables, strict=True))
    yield replace(swapped, starters=tuple(filter(None, starters)), moves=moves)
    yield from check_change(event, seen, division, before)
