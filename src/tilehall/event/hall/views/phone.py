"""What a player sees through their own link."""

from typing import NamedTuple

from tilehall.event.absences.views import RequestedBye, requested_byes
from tilehall.event.base_fact import Pair
from tilehall.event.cache import cached_for_player
from tilehall.event.event import Event
from tilehall.event.hall.facts import Called
from tilehall.event.hall.views.desk import SlipShown, slip_shown
from tilehall.event.night.phones import may_call_off
from tilehall.event.night.views import waiting
from tilehall.event.pairing.views.schedule import Fixture, games_to_come
from tilehall.event.playoffs.views import game_title
from tilehall.event.rounds.match import Match, MatchStage
from tilehall.event.rounds.pace import Pace
from tilehall.event.standings.views.table import CardLine, card
from tilehall.names import fold
from tilehall.prose import listing
from tilehall.rules.tiles import TileSet


class SlipToFill(NamedTuple):
    """What a phone needs to show a table's slip without asking the laptop."""

    player_key: str
    key: str  # under which the phone keeps this game's clock, scoresheet and slip
    names: tuple[str, ...]  # the phone's owner first
    clocked: bool
    seconds_over: Pair  # from a clock on either phone
    tile_set: TileSet


class MyGame(NamedTuple):
    round: int
    table: int
    opponent: str  # in addresses: an id, or several as "5-7"
    against: str
    starts: str
    make_up: bool
    disputing: bool  # has said that the opponent's slip is wrong
    stage: MatchStage
    mine: SlipShown | None
    theirs: SlipShown | None
    challenges: list[Called]
    to_fill: SlipToFill
    playoff: str  # which game of a playoff it is
    two_player: bool
    to_confirm: str  # the others who have sent no slip
    title: str
    may_call_off: bool


class MyRound(NamedTuple):
    player_key: str
    name: str
    team: str
    division: str
    worth_heading: str
    games: list[MyGame]  # with no result yet
    idle: str  # why there is none
    may_check_in: bool
    calling: bool
    card: list[CardLine]
    requested_byes: list[RequestedBye]
    to_come: list[Fixture]
    pace: Pace


@cached_for_player
def my_round(event: Event, player: int) -> MyRound:
    entrant = event.players.get(player)
    calls = [event.hall.calls[number] for number in event.hall.calls_of[player]]
    return MyRound(
        player_key(event, player),
        event.names.label(player),
        event.names.about_team(player),
        entrant.division,
        event.plan.ranked_by.worth_heading,
        [_game(event, game, player, calls) for game in event.rounds.unplayed(player)],
        _why_idle(event, player),
        not (entrant.here or entrant.withdrawn or entrant.ejected),
        any(not call.words and call.number in event.hall.calling for call in calls),
        [line for line in card(event, player) if line.kind != "waiting"],
        requested_byes(event, player),
        games_to_come(event, player),
        event.plan.pace,
    )


def opponents_for(event: Event, player: int) -> list[tuple[int, str]] | None:
    """List by name those whom a player could start a game with, if they are free on a night."""
    free = {} if event.plan.pace.has_rounds else {each.id: each.name for each in waiting(event)}
    if free.pop(player, None) is None:
        return None
    return sorted(free.items(), key=lambda each: fold(each[1]))


def slip_to_fill(event: Event, game: Match, player: int) -> SlipToFill:
    players = game.starting_with(player)
    return SlipToFill(
        player_key(event, player),
        f"{event.log[0].at} {game.round} {' '.join(map(str, players))}",
        tuple(event.names.labels(players)),
        event.rules.clock is not None,
        game.overtime_for(player),
        event.tile_set_of(player),
    )


def player_key(event: Event, player: int) -> str:
    """Name a player without their code, so that a new code costs the phone nothing that it kept."""
    return f"{event.log[0].at} {player}"


def _game(event: Event, game: Match, player: int, calls: list[Called]) -> MyGame:
    others = game.others(player)
    own, other = game.slips.get(player), game.slip_to_answer(player)
    if own and other and own.agrees_with(other) and not game.two_player:
        other = None  # there is nothing to answer
    mine, theirs = (slip_shown(event, game, slip) if slip else None for slip in (own, other))
    return MyGame(
        game.round,
        game.table,
        "-".join(map(str, others)),
        listing(event.names.labels(others)),
        _who_starts(event, game, player),
        game.make_up,
        other is not None and game.is_disputed(other),
        game.stage,
        mine,
        theirs,
        [
            call
            for call in calls
            if call.words and (call.round, call.table) == (game.round, game.table)
        ],
        slip_to_fill(event, game, player),
        game_title(event, game),
        game.two_player,
        listing(event.names.label(id) for id in others if id not in game.slips),
        event.plan.pace.table(game.round, game.table),
        may_call_off(event, game),
    )


def _who_starts(event: Event, game: Match, player: int) -> str:
    if game.starter is None:
        return "Draw tiles to see who starts."
    if game.starter == player:
        return "You start."
    return f"{event.names.label(game.starter)} to start."


def _after_qualifying(event: Event, player: int) -> str:
    """Say what is left for a player whom a playoff has, or may have, taken out of the draw."""
    division = event.players.get(player).division
    bracket, played = event.playoffs.bracket(division), len(event.rounds.of_division(division))
    if bracket and player in bracket.seeds:
        if bracket.latest_series(player).winner is None:
            return f"You are {bracket.how_far(player)}. Your next table will appear here."
        return f"You {bracket.how_far(player)}. Thank you for playing."
    if division not in event.playoffs.planned or played < event.plan.rounds_for(division):
        return ""
    if bracket:
        return "Your games are over. Thank you for playing."
    return "The playoff is next. If you qualify, your table will appear here."


def _why_idle(event: Event, player: int) -> str:
    """Say why a player has no game to play now."""
    entrant = event.players.get(player)
    rounds = len(event.rounds.of_division(entrant.division))
    if entrant.withdrawn or entrant.ejected:
        return "You are no longer being paired."
    if not entrant.here:
        return "Check in when you arrive, so that you are paired."
    if not event.plan.pace.has_rounds:
        return "You are free to play. Your table will appear here."
    if not rounds:
        return "You are checked in. Your table will appear here."
    if status := _after_qualifying(event, player):
        return status
    round = event.rounds.get(rounds)
    if round.has_bye(player):
        status = f"You have a bye in round {rounds}."
    elif player in round.seats:
        status = f"Your result for round {rounds} is in."
    else:
        status = f"You have no game in round {rounds}."
    more = rounds < event.plan.rounds_for(entrant.division) or event.plan.open_ended
    return f"{status} {'Your next table will appear here.' if more else 'Thank you for playing.'}"
