"""The list of players, and those among them who are short of a game."""

from collections import Counter
from typing import NamedTuple

from tilehall.prose import listing
from tilehall.tournament import pairing
from tilehall.tournament.event import Entrant, Event
from tilehall.tournament.facts import Pair
from tilehall.tournament.names import fold


class Player(NamedTuple):
    id: int
    number: int
    name: str
    label: str
    status: str
    here: bool
    playing: bool
    stand_in: bool
    removable: bool
    mid_game: bool


class Private(NamedTuple):
    """For the desk, and the player's own card."""

    code: str
    contact: str


class Candidate(NamedTuple):
    """A name from a sign-up sheet."""

    name: str
    entered: bool  # already
    repeated: bool  # within the sheet


class ExtraGame(NamedTuple):
    players: Pair
    names: list[str]
    make_up: bool


class OddOnes(NamedTuple):
    waiting: list[str]  # a sentence for each
    games: list[ExtraGame]
    make_up_ahead: bool  # a later round may yet give someone else a bye


def status(entrant: Entrant) -> str:
    if entrant.ejected:
        return "ejected"
    if entrant.withdrawn:
        return "withdrawn"
    return "stand-in" if entrant.stand_in else ""


def player(event: Event, id: int) -> Player:
    entrant = event.entrant(id)
    return Player(
        id,
        entrant.number,
        entrant.name,
        event.label(id),
        status(entrant),
        entrant.here,
        entrant.playing,
        entrant.stand_in,
        not event.has_taken_part(id),
        any(id in round.seats and not round.seats[id].outcomes for round in event.released),
    )


def private(event: Event, id: int) -> Private:
    return Private(next(iter(event.floor.codes[id]), ""), event.floor.contacts.get(id, ""))


def players(event: Event) -> list[Player]:
    return [player(event, id) for id in event.entrants]


def by_name(event: Event) -> list[Player]:
    return sorted(players(event), key=lambda each: fold(each.name))


def candidates(event: Event, names: list[str]) -> list[Candidate]:
    """A sheet with two of a name, of whom one is entered, brings one new player."""
    seen: Counter[str] = Counter()
    found = []
    for name in names:
        seen[key := fold(name)] += 1
        found.append(Candidate(name, seen[key] <= len(event.named(name)), seen[key] > 1))
    return found


def odd_ones(event: Event) -> OddOnes:
    def why(player: int) -> str:
        rounds = [round for round in event.released if round.is_open(player)]
        return listing(
            f"{'has a bye in' if round.has_bye(player) else 'missed'} round {round.number}"
            for round in rounds
        )

    def make_up(players: Pair) -> bool:
        return any(not event.round().is_open(player) for player in players)

    return OddOnes(
        [f"{event.label(player)} {why(player)}." for player in pairing.short_of_a_game(event)],
        [ExtraGame(pair, event.labels(pair), make_up(pair)) for pair in pairing.extra_games(event)],
        len(event.released) < event.plan.rounds,
    )
