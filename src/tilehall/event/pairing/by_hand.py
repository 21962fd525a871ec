"""One set of checks for every pairing that the director makes or changes by hand."""

from collections.abc import Iterator, Sequence

from tilehall.errors import Refusal
from tilehall.event.action import seeded_random
from tilehall.event.base_fact import Seats
from tilehall.event.event import Event
from tilehall.event.pairing.candidate import starting_first
from tilehall.event.pairing.field import candidates
from tilehall.event.pairing.problems import Problem, breaks_round_robin, describe_problem, problems
from tilehall.event.rounds.match import Match
from tilehall.event.rounds.round import Round, either_way


def problems_from(event: Event, number: int) -> list[Problem]:
    """List the problems of a round, and of any that have been drawn after it."""
    later = (round for round in event.rounds.all if round.number >= number)
    return [problem for round in later for problem in problems(event, round)]


def check_change(event: Event, round: Round, division: str, before: list[Problem]) -> Iterator[str]:
    """Refuse a change that the rules forbid, and explain any other problem that it makes.

    Where wins decide, a rematch or a second bye is the director's affair, except in a round robin.
    """
    strict = (
        not event.plan.ranked_by.pairs_by_standing or round.draws[division].method == "round-robin"
    )
    known = {(each.kind, each.round, either_way(each.players)) for each in before}
    for problem in problems_from(event, round.number):
        if (problem.kind, problem.round, either_way(problem.players)) in known:
            continue
        if event.players.anyone(problem.players[0]).division == division:
            if strict and _is_forbidden(event, problem):
                raise Refusal(f"That cannot be done here. {describe_problem(event, problem)}")
            yield describe_problem(event, problem)
    if breaks_round_robin(event, round, division):
        raise Refusal(
            "After that, the round robin could not be finished without a rematch or a second bye: "
            "leave it as drawn, or draw this round by another method."
        )


def _is_forbidden(event: Event, problem: Problem) -> bool:
    """Whether a problem is one that a strict event refuses.

    Where points decide, a rematch is allowed only in a field so small that one of the two has met
    everyone, or where larger tables can leave no way round it.
    """
    if problem.kind == "rematch" and event.plan.boards:
        return False
    if problem.kind != "rematch" or event.plan.ranked_by.pairs_by_standing:
        return problem.kind != "off table"
    field = event.players.field(event.players.anyone(problem.players[0]).division)
    known = candidates(event, problem.players, before=problem.round)
    return all(set(field) - player.met.keys() - {id} for id, player in known.items())


def choose_starter(event: Event, players: Seats, without: Sequence[Match] = ()) -> int | None:
    """Choose who starts a game, leaving the games `without` out of the count. None draws tiles."""
    if not event.plan.assign_starts or players[0] == players[1]:
        return None
    known = candidates(event, [event.players.get(id).id for id in players], without)
    return starting_first(known[players[0]], known[players[1]], seeded_random(event, players))[0]
