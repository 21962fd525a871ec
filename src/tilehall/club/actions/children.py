"""Keeping the surnames of a club's children private at its nights."""

from tilehall.club.club import Club
from tilehall.club.night import Night
from tilehall.event.action import Steps, action
from tilehall.event.event import Event
from tilehall.event.players.children import as_children, named_on_purpose
from tilehall.event.players.entrants import Entrant
from tilehall.store.event_file import EventFile


def keep_private(club: Club, night: Night, file: EventFile) -> None:
    """Cut the surname of any child whom a night names in full, unless its director chose that."""
    with file.reading() as event:
        needed = bool(_exposed(club, night, event))
    if needed:
        _keep_private(file, club, night)


@action
def _keep_private(event: Event, club: Club, night: Night) -> Steps:
    yield from as_children(event, _exposed(club, night, event))


def _exposed(club: Club, night: Night, event: Event) -> list[int]:
    def is_a_child(entrant: Entrant) -> bool:
        named = club.members.spelled(entrant.name)
        known = night.entrants.get(entrant.id)
        if known and (member := club.members.get(known)) in named:
            return member.child
        return any(each.child for each in named)

    if not event.night.club or named_on_purpose(event):
        return []
    in_full = (
        each
        for each in event.players.entrants.values()
        if event.plan.full_names or each.profile.adult
    )
    return [each.id for each in in_full if is_a_child(each)]
