"""Players leaving and coming back, and what the rounds that they miss are worth."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from tilehall.errors import Refusal
from tilehall.event.absences import make_ups
from tilehall.event.absences.facts import Absent, ByesRequested, Joined, Seated, Worth
from tilehall.event.absences.leaving import byes_at_stake, cost_of_leaving, lost_by_leaving
from tilehall.event.absences.requests import requested
from tilehall.event.action import Steps, action
from tilehall.event.base_fact import Pair
from tilehall.event.event import Event
from tilehall.event.pairing.by_hand import check_change, choose_starter, problems_from
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.tables import own_tables, table_numbers, tables_in_use
from tilehall.event.players.actions import entry_for, question_namesake
from tilehall.event.players.facts import CheckedIn, Returned, Withdrew
from tilehall.event.results.facts import Reopened
from tilehall.event.rounds.forfeits import forfeit_unplayed
from tilehall.event.rounds.missed import check_worth, count_missed
from tilehall.names import read_name
from tilehall.ranges import numbered


@action
def check_in(event: Event, here: bool, *entrants: int | None) -> Steps:
    """Mark some players, or with none given everyone, as here or not."""
    named = dict.fromkeys(id for id in entrants if id is not None)
    chosen = map(event.players.get, named or event.players.entrants)
    changing = [each.id for each in chosen if each.here != here]
    for id in changing:
        yield CheckedIn(id, here)
    for id in changing:
        if not here:
            yield from give_up_byes(event, id)
        else:
            yield from restore_byes(event, id)


def restore_byes(event: Event, entrant: int) -> Steps:
    """Give back any bye of this round that a player lost by being marked as not here."""
    if event.players.get(entrant).playing:
        lost = lost_by_leaving(event, entrant)
        for number in lost.byes + lost.unplayed:
            yield Absent(number, entrant, False)


@action
def withdraw(event: Event, entrant: int, forfeit: bool, losses: bool = False) -> Steps:
    """Leave a player out of later rounds. With `losses`, each of those counts as a forfeit."""
    yield Withdrew(
        entrant,
        -event.plan.bye_spread if losses else 0,
        losses and event.plan.ranked_by.bye_is_a_win,
    )
    being_played = {game.round for game in event.rounds.missing}
    if forfeit:
        yield from forfeit_unplayed(event, entrant)
    yield from give_up_byes(event, entrant, being_played)


def give_up_byes(event: Event, entrant: int, being_played: set[int] | None = None) -> Steps:
    for round in byes_at_stake(event, entrant, being_played):
        yield Absent(round.number, entrant)


@action
def come_back(event: Event, entrant: int, resume: bool = False) -> Steps:
    """Pair a player again. With `resume`, they also get back the game or bye that they left."""
    lost, cost = lost_by_leaving(event, entrant), cost_of_leaving(event, entrant)
    if event.players.get(entrant).withdrawn or not (resume and cost):
        yield Returned(entrant)
    for number in lost.unplayed:
        yield Absent(number, entrant, False)
    if resume:
        for game in lost.games:
            yield Reopened(game.round, game.players)
        for game in lost.seats:
            yield Joined(game.round, (*game.players, entrant), entrant)
        for number in lost.byes:
            yield Absent(number, entrant, False)
    elif cost:
        yield f"You can also take back {cost}."
    for game in lost.waiting:
        opponent = event.names.label(game.opponent(entrant))
        yield f"The forfeit in round {game.round} stands, unless {opponent} comes back too."


@action
def excuse(event: Event, entrant: int, round: int | None, worth: Worth) -> Steps:
    """Say what a round with no game is worth: by default, each that was missed."""
    yield from count_missed(event, entrant, round, worth)


@action
def request_byes(event: Event, entrant: int, rounds: Sequence[int], worth: Worth) -> Steps:
    """Leave a player out of rounds to come, and say what each is worth to them."""
    check_worth(event, worth)
    player, name = event.players.get(entrant), event.names.label(entrant)
    if player.withdrawn or player.ejected or player.stand_in:
        raise Refusal(f"{name} is not in the draw, and so needs no bye.")
    if not rounds:
        raise Refusal("Say which rounds they will miss, as 3 or 1-2.", "rounds")
    asked = requested(event, entrant)
    if changing := sorted(number for number in rounds if asked.get(number) != worth):
        yield from _request(event, ByesRequested(entrant, tuple(changing), worth))


@action
def cancel_byes(event: Event, entrant: int, rounds: Sequence[int] = ()) -> Steps:
    """Have a player paired after all: by default, in every round that they asked to miss."""
    asked = requested(event, entrant)
    if not (rounds := sorted(rounds or asked)):
        raise Refusal(f"{event.names.label(entrant)} has asked for no bye in a round to come.")
    event.check(fact := ByesRequested(entrant, tuple(rounds), None))
    if others := [number for number in rounds if number not in asked]:
        name = event.names.label(entrant)
        raise Refusal(f"{name} has not asked to miss {numbered('round', others)}.", "rounds")
    yield from _request(event, fact)


def _request(event: Event, fact: ByesRequested) -> Steps:
    yield fact
    draft = event.rounds.draft
    if draft and draft.number in fact.rounds and event.rounds.changed_since_draw():
        yield f"The draft of round {draft.number} no longer fits: draw it again."


@action
def add_stand_in(event: Event, name: str, sure: bool = False) -> Steps:
    """Add someone to make up the number, who plays the player with the bye and wins no prize."""
    if event.plan.ranked_by.bye_is_a_win:
        raise Refusal("Here a bye is a win, so there is no stand-in: add them as a player.")
    name, id = read_name(name), event.players.next_id
    question_namesake(event, name, sure)
    draft = None if event.rounds.changed_since_draw() else event.rounds.draft
    bye = min(draft.byes) if draft and draft.byes and not event.rounds.short_of_boards else None
    opponent = bye or next(iter(make_ups.short_of_a_game(event)), None)
    division = event.players.get(opponent).division if opponent else _odd_division(event)
    yield replace(entry_for(event, name, division), stand_in=True)
    if draft and bye:
        own = {each.id for each in event.players.members(division)}
        tables = [game for game in draft.tables if game.players[0] in own]
        games = (*(game.players for game in tables), (bye, id))
        taken = [game.table for game in draft.tables]
        after_the_rest = () if own_tables(event) else [max(taken, default=0) + 1]
        numbers = [game.table for game in tables]
        numbers += table_numbers(event, division, games[-1:], taken, after_the_rest)
        fixed = tuple(game for game in draft.by_hand() if own.issuperset(game))
        paired = Paired(draft.number, games, (), division, numbers=tuple(numbers), fixed=fixed)
        yield replace(paired, boards=event.plan.boards)
    elif opponent:
        yield extra_table(event, (opponent, id))


def _odd_division(event: Event) -> str:
    """Return the first division that has an odd number to pair, or else the first of all."""
    return max(event.players.divisions, key=lambda each: len(event.players.field(each)) % 2)


@action
def seat(event: Event, games: Sequence[Pair] = (), round: int | None = None) -> Steps:
    """Give games to players who are short of one: by default, as many as can be found."""
    games = games or make_ups.extra_games(event)
    if not games:
        remedy = "" if event.plan.ranked_by.bye_is_a_win else ": add a stand-in instead"
        raise Refusal(f"No two players who are short of a game can meet{remedy}.")
    for players in games:
        seated = extra_table(event, players, round)
        before = problems_from(event, seated.round)
        yield seated
        division = event.players.get(players[0]).division
        yield from check_change(event, event.rounds.get(seated.round), division, before)


@action
def join(event: Event, entrant: int, table: int, round: int | None = None) -> Steps:
    """Give a player who is short of a game a third or fourth seat at a table."""
    found = event.rounds.get(round, entrant)
    if not (game := found.at(table)):
        raise Refusal(f"Round {found.number} has no table {table}.")
    if entrant in game.players:
        raise Refusal(f"{event.names.label(entrant)} is at table {table} already.")
    before = problems_from(event, found.number)
    yield Joined(found.number, (*game.players, entrant), entrant)
    yield from check_change(event, found, event.players.get(entrant).division, before)


def extra_table(event: Event, players: Pair, number: int | None = None) -> Seated:
    """Make a game that counts for the given round, or else for whichever each player lacks."""
    round = event.rounds.get(number, players[0])
    first, second = (number or make_ups.round_to_fill(event, id) or round.number for id in players)
    division = event.players.get(players[0]).division
    taken = tables_in_use(event, round.number, [division])
    after_the_rest = () if own_tables(event) else count(max(taken, default=0) + 1)
    (table,) = table_numbers(event, division, [players], taken, after_the_rest)
    return Seated(round.number, table, players, (first, second), choose_starter(event, players))
