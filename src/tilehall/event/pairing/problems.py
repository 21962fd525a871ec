"""What is wrong with a round as it stands, whether it was drawn, fixed by hand or swapped."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.pairing import round_robin
from tilehall.event.pairing.facts import Paired
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.lookahead import can_go_on
from tilehall.event.pairing.methods import METHODS
from tilehall.event.rounds.round import Round, either_way
from tilehall.prose import listing


class Problem(NamedTuple):
    kind: Literal["rematch", "second bye", "late bye", "stand-in bye", "off table"]
    round: int
    players: Seats  # with 0 for the opponent in a bye
    by_hand: bool
    earlier: int = 0  # the round of the last meeting


def problems(event: Event, round: Round) -> list[Problem]:
    by_hand = set(map(either_way, round.by_hand()))
    found = [*_rematches(event, round, by_hand), *_off_tables(event, round, by_hand)]
    for draw in round.draws.values():
        found += _byes(event, round, draw, by_hand)
    return found


def breaks_round_robin(event: Event, round: Round, division: str) -> bool:
    """Whether the round robin that this round belongs to can no longer end without a rematch."""
    lap = round_robin.lap(round.draws[division])
    if not lap:
        return False
    drawn = [each for each in event.rounds.all if division in each.draws]
    latest, field = drawn[-1], set(event.players.field(division))
    known = candidates(event, sorted(field), since=lap.start, before=latest.number)
    games = [(game[0], game[1]) for game in latest.games if field.issuperset(game)]
    games += [(id, 0) for id in field.difference(*games)]
    to_come = min(lap[-1], event.plan.rounds_for(division)) - latest.number
    return to_come > 0 and not can_go_on(list(known.values()), games, to_come)


def _rematches(event: Event, round: Round, by_hand: set[Seats]) -> Iterator[Problem]:
    laps = {division: round_robin.lap(draw) for division, draw in round.draws.items()}
    notes = (note for draw in round.draws.values() for note in draw.notes)
    for_a_race = {either_way((note.first, note.second)) for note in notes if note.race} - by_hand
    for pair, game in (round.games | round.larger).items():
        if game.playoff or pair in for_a_race or len(pair) > 2:
            continue
        draw = round.draws[event.players.anyone(pair[0]).division]
        chosen = bool(by_hand) and either_way(game.players) in by_hand
        if chosen or (draw.method and METHODS[draw.method].costs.allowing(draw.repeats).rematch):
            first = max(0, laps[draw.division].start - 1)
            earlier = event.rounds.released[first : round.number - 1]
            met = [each.number for each in earlier if pair in each.games or pair in each.larger]
            if len(met) > (0 if chosen else draw.repeats or 0):
                players = game.players if game.two_player else pair
                yield Problem("rematch", round.number, players, chosen, met[-1])


def _off_tables(event: Event, round: Round, by_hand: set[Seats]) -> Iterator[Problem]:
    for game in round.missing:
        for player in game.players:
            if event.players.anyone(player).profile.table not in (0, game.table):
                players = game.starting_with(player)
                yield Problem("off table", round.number, players, either_way(players) in by_hand)


def _byes(event: Event, round: Round, draw: Paired, by_hand: set[Seats]) -> Iterator[Problem]:
    def own(id: int) -> bool:
        return event.players.anyone(id).division == draw.division

    byes = sorted(filter(own, round.byes - round.seats.keys() - round.excused - round.absent))
    for id, player in candidates(event, byes, before=round.number).items():
        chosen = (0, id) in by_hand
        if player.turn_for_a_bye and (draw.method or chosen):
            seated = (id for id, game in round.seats.items() if own(id) and not game.playoff)
            others = candidates(event, seated, before=round.number).values()
            if player.stand_in:
                yield Problem("stand-in bye", round.number, (id, 0), chosen)
            elif any(each.turn_for_a_bye < player.turn_for_a_bye for each in others):
                fewer = any(each.byes < player.byes for each in others)
                yield Problem("second bye" if fewer else "late bye", round.number, (id, 0), chosen)


def describe_problem(event: Event, problem: Problem) -> str:
    a, *others = event.names.labels(filter(None, problem.players))
    b = listing(others)
    match problem.kind:
        case "rematch":
            said = f"{a} and {b} meet again, after round {problem.earlier}"
            round = event.rounds.draft_or_released(problem.round, problem.players[0])
            if round.by_hand() or event.rounds.get(problem.earlier).by_hand():
                return f"{said}: round {problem.round} has a rematch."
            draw = round.draws[event.players.anyone(problem.players[0]).division]
            if any(note.race for note in draw.notes):
                return f"{said}: the games that bear on a prize were paired first."
            if event.plan.boards:
                return f"{said}: with so few boards, the draw found no way to part them."
            return f"{said}: no draw could avoid a rematch."
        case "second bye":
            return f"{a} has had a bye already, and someone else has had fewer."
        case "late bye":
            return f"{a} has missed a round, so the bye is due to someone who has not."
        case "stand-in bye":
            return f"{a} is the stand-in, and is only there to play."
        case "off table":
            table = event.players.anyone(problem.players[0]).profile.table
            return f"{a} has to leave table {table} to play {b}."
