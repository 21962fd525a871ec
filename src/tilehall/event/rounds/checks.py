"""Checks that several facts about rounds and results share."""

from typing import TYPE_CHECKING

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.prose import listing

if TYPE_CHECKING:
    from tilehall.event.event import Event
    from tilehall.event.rounds.match import Match
    from tilehall.event.rounds.round import Round


def game_between(event: "Event", round: "Round", players: Seats) -> "Match":
    """Return these players' game in a round, or refuse and say where they do play."""
    if game := round.between(players):
        return game
    names = [event.names.label(event.players.get(id).id) for id in players]
    if twice := [name for name in names if names.count(name) > 1]:
        different = "two different players" if len(names) == 2 else "each player once"
        raise Refusal(f"{twice[0]} is named twice: give {different}.")
    if game := round.larger.get(tuple(sorted(players[:2]))):
        seated = listing(event.names.labels(game.players))
        raise Refusal(f"Table {game.table} has {seated}: name each of them, and nobody else.")
    a = names[0]
    if round.seating:
        raise Refusal(f"That game between {listing(names)} is not seated, or was called off.")
    if others := [game.round for game in event.rounds.meetings(players)]:
        hint = f"they meet in round {others[-1]}"
    elif games := round.games_of(players[0]):
        opponents = (id for game in games for id in game.others(players[0]))
        hint = f"{a} plays {listing(event.names.labels(opponents))}"
    else:
        hint = f"{a} has {'the bye' if round.has_bye(players[0]) else 'no game'}"
    raise Refusal(
        f"{listing(names)} are not paired in round {round.number}: {hint}.",
        "round" if others else None,
    )


def check_still_seated(event: "Event", game: "Match") -> None:
    """Refuse if a player of a forfeited game has since been given another in its place."""
    for player, number in zip(game.players, game.counts_for, strict=True):
        if (other := event.rounds.get(number).seats[player]) is not game:
            raise Refusal(
                f"{event.names.label(player)} was given table {other.table} after the forfeit: "
                "undo that first."
            )


def round_as_seen(event: "Event", number: int, revision: int, player: int | None = None) -> "Round":
    """Return a round or its draft, unless it has changed since this revision."""
    round = event.rounds.draft_or_released(number, player)
    if revision != round.revision:
        raise Refusal(f"The pairings of round {number} have just changed: look at them again.")
    return round


def check_a_round_is_left(event: "Event", division: str) -> None:
    event.plan.pace.need_rounds()
    if (last := event.plan.rounds_for(division)) <= len(event.rounds.of_division(division)):
        if event.playoffs.rounds(division):
            draft = event.rounds.draft
            remedy = f"undo the draw of round {draft.number}" if draft else "give the prizes"
            raise Refusal(f"The playoff is over, so there is no round to pair: {remedy}.")
        raise Refusal(f"Round {last} is the last: add a round to the event first.")


def check_swap(event: "Event", round: "Round", a: int, b: int) -> None:
    for player in (a, b):
        name, game = event.names.label(event.players.get(player).id), round.seats.get(player)
        if not game and player not in round.byes:
            raise Refusal(f"{name} is not in round {round.number}.")
        if game and game.playoff:
            raise Refusal(f"{name} is in the playoff, where the bracket says who meets whom.")
        if game and game.outcomes:
            raise Refusal(f"{name} cannot move, since table {game.table} has its result.")
        if game and (game.make_up or game.round != round.number):
            raise Refusal(f"{name} has a make-up game: undo that first.")
    if round.seats.get(a) is round.seats.get(b):
        raise Refusal("That would change nothing: choose players from two different tables.")
    check_one_division(event, (a, b))
    for mover, other in ((a, b), (b, a)):
        if other in round.seats:
            check_playing(event, mover)


def check_playing(event: "Event", player: int) -> None:
    if not event.players.get(player).playing:
        raise Refusal(f"{event.names.label(player)} is not here to play.")


def check_one_division(event: "Event", players: Seats) -> None:
    if len({event.players.get(player).division for player in players}) > 1:
        raise Refusal(f"{listing(event.names.labels(players))} are in different divisions.")


def check_missed(event: "Event", number: int, entrant: int, game_allowed: bool = False) -> None:
    """Refuse unless an entrant's division played a round in which they had no game."""
    round, division = event.rounds.get(number), event.players.get(entrant).division
    if (entrant in round.seats and not game_allowed) or not round.counts_for(entrant, division):
        raise Refusal(f"{event.names.label(entrant)} did not miss round {number}.")
