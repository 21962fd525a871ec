"""Seating games on a night, and calling them off."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from tilehall.errors import Question, Refusal
from tilehall.event.action import Steps, action
from tilehall.event.base_fact import Pair, Seats
from tilehall.event.event import Event
from tilehall.event.night.facts import CalledOff
from tilehall.event.night.seating import best_games, chance_for, seating
from tilehall.event.night.waiting import free
from tilehall.event.players.actions import everyone_if_nobody
from tilehall.event.players.facts import CheckedIn, Returned
from tilehall.event.rounds.checks import game_between
from tilehall.event.rounds.match import Match
from tilehall.prose import count, listing, ordinal


@action
def seat(
    event: Event,
    fixed: Sequence[Pair] = (),
    resting: Collection[int] = (),
    two_boards: int | None = None,
) -> Steps:
    """Seat whoever is free, but for those who are `resting`, after any games that are `fixed`.

    With an odd number one of them waits, unless somebody offers to play `two_boards`.
    """
    event.plan.pace.need_a_night()
    yield from _starting(event, fixed, sure=True)
    yield from everyone_if_nobody(event)
    chance, named = chance_for(event), {*resting, *(id for game in fixed for id in game)}
    waiting = {id: since for id, since in free(event).items() if id not in named}
    second: list[Pair] = []
    if two_boards is not None:
        if not event.players.get(two_boards).playing or two_boards in resting:
            raise Refusal(f"{event.names.label(two_boards)} is not here to play two boards.")
        if len(waiting) % 2 == 0:
            yield "The number is even, so nobody needs to play two boards."
    games, left = best_games(event, waiting, chance)
    if two_boards is not None and left:
        games, second, left = _with_second_board(games, left[0], two_boards)
    if not (fixed or games or second):
        raise Refusal(_too_few(event, left))
    for together in filter(None, ([*fixed, *games], second)):
        yield seating(event, together, chance, left)
    for game in games:
        if len(event.night.between(game)) > 1:
            yield f"{listing(event.names.labels(game))} have already met tonight."


def _with_second_board(
    games: list[Pair], odd_one: int, volunteer: int
) -> tuple[list[Pair], list[Pair], list[int]]:
    """Give the odd one a game. Return the first boards, the second, and anyone still left over."""
    if odd_one != volunteer:
        return games, [(volunteer, odd_one)], []
    if not games:
        return [], [], [odd_one]
    *others, (a, b) = games
    return [*others, (volunteer, a)], [(volunteer, b)], []


def _too_few(event: Event, left: list[int]) -> str:
    who = f"Only {event.names.label(left[0])} is free" if left else "Nobody is free"
    remedy = "enter a result" if event.night.under_way else "say who is here"
    return f"{who}, and a game needs two: {remedy} first."


@action
def start(event: Event, games: Sequence[Pair], sure: bool = False) -> Steps:
    """Seat only these games. Ask before giving anybody a second board, unless `sure`."""
    event.plan.pace.need_a_night()
    yield from _starting(event, games, sure)
    yield seating(event, games, chance_for(event))


def _starting(event: Event, games: Sequence[Pair], sure: bool) -> Steps:
    """Check games that people chose for themselves, and mark their players as here."""
    for players in games:
        if game := _under_way(event, players):
            names = listing(event.names.labels(players))
            raise Refusal(f"{names} are playing at table {game.table}: enter that result first.")
        if (busy := " ".join(_elsewhere(event, players))) and not sure:
            raise Question(f"{busy} Is this a second board?")
        yield from _elsewhere(event, players)
        yield from arrive(event, players)


@action
def come_in(event: Event, player: int) -> Steps:
    """Mark a player as here, even one who had withdrawn."""
    yield from arrive(event, [player])


def arrive(event: Event, players: Iterable[int]) -> Steps:
    """Mark players as here, if they are not."""
    for each in map(event.players.get, players):
        if each.withdrawn:
            yield Returned(each.id)
        if not each.here:
            yield CheckedIn(each.id, True)


def seat_if_need_be(event: Event, round: int | None, players: Seats) -> Steps:
    """On a night, make the game that a result is for, unless it is under way or is named."""
    if event.plan.pace.has_rounds or round is not None or _under_way(event, players):
        return
    if len(players) != 2:
        raise Refusal("A night's games are for two players: give two names, each with a score.")
    yield from _elsewhere(event, players)
    # Whoever has played and is not here has gone home, and a late slip does not bring them back.
    yield from arrive(event, [id for id in players if not event.night.games_of[id]])
    yield replace(seating(event, [(players[0], players[1])], None), over=True)
    if (met := len(event.night.between(players))) > 1:
        names = listing(event.names.labels(players))
        yield f"That is a new game: the {ordinal(met)} between {names}."


def meeting(event: Event, players: Seats, which: int | None = None) -> Match:
    """Find a finished game between two players: by default their latest, or else counted from 1."""
    event.plan.pace.need_a_night()
    played = [game for game in event.night.between(players) if game.outcomes]
    names = listing(event.names.labels(players))
    if not played:
        raise Refusal(f"{names} have no result to correct: enter it as a new game.")
    if which is not None and not 1 <= which <= len(played):
        raise Refusal(f"{names} have played {count(len(played), 'game')}: choose one of those.")
    return played[-1 if which is None else which - 1]


@action
def call_off(event: Event, round: int | None, players: Seats, sure: bool = False) -> Steps:
    """Take away a game that has no result, so that both its players are free."""
    event.plan.pace.need_a_night()
    game = _under_way(event, players)
    if round is not None:
        game = game_between(event, event.rounds.get(round), players)
    if not game:
        raise Refusal(f"{listing(event.names.labels(players))} have no game under way.")
    if game.slips and not (sure or game.outcomes):
        raise Question(f"Table {game.table} has sent a slip. Call the game off all the same?")
    yield CalledOff(game.round, game.players)


def _under_way(event: Event, players: Seats) -> Match | None:
    return next((game for game in event.night.between(players) if not game.outcomes), None)


def _elsewhere(event: Event, players: Seats) -> list[str]:
    """Say where either of two players has a game under way."""
    name = event.names.label
    return [
        f"{name(id)} is playing {name(game.opponent(id))} at table {game.table}."
        for id in players
        for game in event.night.playing(event.players.get(id).id)
    ]
