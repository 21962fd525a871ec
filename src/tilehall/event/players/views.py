"""The list of players, with their details and the names that the public does not see."""

from typing import NamedTuple

from tilehall.event.event import Event
from tilehall.event.players.entrants import Entrant
from tilehall.event.players.facts import Profile
from tilehall.event.players.schools import look_alikes
from tilehall.names import fold


class Player(NamedTuple):
    id: int
    division: str
    number: str
    name: str
    label: str  # in full
    profile: Profile
    status: str
    here: bool
    playing: bool
    stand_in: bool
    removable: bool
    mid_game: bool


class Private(NamedTuple):
    """A player's link code and contact, for the desk and the player's own card alone."""

    code: str
    contact: str


def status(entrant: Entrant) -> str:
    if entrant.ejected:
        return "ejected"
    if entrant.withdrawn:
        return "withdrawn"
    return "stand-in" if entrant.stand_in else ""


def player(event: Event, id: int) -> Player:
    entrant = event.players.get(id)
    return Player(
        id,
        entrant.division,
        event.players.number(id),
        entrant.name,
        event.names.full_label(id),
        entrant.profile,
        status(entrant),
        entrant.here,
        entrant.playing,
        entrant.stand_in,
        not event.rounds.has_taken_part(id),
        any(id in round.seats and not round.seats[id].outcomes for round in event.rounds.released),
    )


def private(event: Event, id: int) -> Private:
    return Private(next(iter(event.hall.codes[id]), ""), event.hall.contacts.get(id, ""))


def players(event: Event) -> list[Player]:
    by_number = (
        sorted(event.players.members(each), key=lambda e: e.number)
        for each in event.players.divisions
    )
    return [player(event, each.id) for members in by_number for each in members]


def by_name(event: Event) -> list[Player]:
    return sorted(players(event), key=lambda each: fold(each.name))


def particulars(division: str, profile: Profile) -> str:
    """Describe an entrant in one line. Children are named in full, so it is for the desk."""
    parts = [
        " & ".join(profile.members) if profile.team else "",
        profile.school,
        f"division {division}" if division else "",
        f"rated {profile.rating}" if profile.rating else "",
        f"class {profile.prize_class}" if profile.prize_class else "",
        f"stays at table {profile.table}" if profile.table else "",
    ]
    return ", ".join(part for part in parts if part)


def hidden_names(event: Event) -> dict[int, tuple[str, str]]:
    """Give each team's name that the public does not see, and what they see instead."""
    return {
        id: (each.name, event.names.label(id))
        for id, each in event.players.entrants.items()
        if event.names.is_withheld(each)
    }


def similar_schools(event: Event) -> list[tuple[str, str]]:
    schools = {
        fold(each.profile.school): each.profile.school for each in event.players.entrants.values()
    }
    return look_alikes(schools.values())
