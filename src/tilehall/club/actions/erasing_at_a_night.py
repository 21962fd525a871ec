"""Erasing a person from an event, and so from the club that it was started in."""

from tilehall.club.actions import erasing as club_erasing
from tilehall.club.actions.catching_up import catch_up, event_path
from tilehall.club.tonight import members_at, night_of
from tilehall.event.action import Done
from tilehall.event.erasing import actions as event_erasing
from tilehall.event.erasing.people import find_person
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile

_THERE_TOO = "If the club lists them, erase them there too: on their page, under Members."


def erase(
    file: EventFile,
    club: ClubFile | None,
    who: int | str,
    sure: bool = False,
    division: str | None = None,
) -> Done:
    """Erase a member from the whole club, and anyone else from the event alone."""
    with file.reading() as event:
        a_night = event.night.club or not event.plan.pace.has_rounds
        person = find_person(event, who, division) if isinstance(who, str) else None
    entrant = who if isinstance(who, int) else person and person.entrant
    if club and entrant and (member := _member(club, file, entrant)):
        return club_erasing.erase(club, member, sure)
    done = event_erasing.erase(file, who, sure, division)
    return done._replace(notices=[_THERE_TOO, *done.notices]) if a_night else done


def _member(file: ClubFile, at: EventFile, entrant: int) -> int | None:
    """Say which member an entrant is, unless the club follows another copy of the event."""
    catch_up(file)
    with file.reading() as club, at.reading() as event:
        night = night_of(club, event)
        if not night or event_path(file.path, night).resolve() != at.path.resolve():
            return None
        member = members_at(club, night, event).get(entrant)
    return member.id if member else None
