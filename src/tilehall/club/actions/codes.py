"""A member's phone code, which is the same in the club and at its nights."""

from contextlib import suppress

from tilehall.club.actions.catching_up import event_path
from tilehall.club.actions.members import replace_code
from tilehall.club.club import Club
from tilehall.club.night import Night
from tilehall.club.ratings import attendance
from tilehall.club.tonight import latest_first, members_at, night_of
from tilehall.errors import Refusal
from tilehall.event.action import Done
from tilehall.event.event import Event
from tilehall.event.hall.actions.desk import relink
from tilehall.store.club_file import ClubFile
from tilehall.store.event_file import EventFile


def new_code(file: ClubFile, member: int) -> Done:
    """Revoke a member's code, in the club and at its latest night, and make a new one."""
    done = replace_code(file, member)
    share_codes(file)
    return done


def share_codes(file: ClubFile, at: EventFile | None = None) -> None:
    """Carry replaced codes both ways between a club and a night: by default, its latest."""
    with file.reading() as club:
        nights = latest_first(club)
        if not (at or nights):
            return
        night_file = at or EventFile(event_path(file.path, nights[0]))
        for_club: dict[int, str] = {}
        for_night: dict[int, str] = {}
        with suppress(Refusal), night_file.reading() as event:  # it may have been moved
            if event.night.club and (night := night_of(club, event)):
                for_club, for_night = _differences(club, night, event)
    for member, code in for_club.items():
        replace_code(file, member, code)
    for entrant, code in for_night.items():
        relink(night_file, entrant, code)


def _differences(club: Club, night: Night, event: Event) -> tuple[dict[int, str], dict[int, str]]:
    """Give the new codes for the club's members, and those for the night's entrants."""
    for_club, for_night = {}, {}
    for entrant, member in members_at(club, night, event).items():
        codes = event.hall.codes.get(entrant)
        if not codes or not member.code or member.code in codes:
            continue
        walked_in = [each.night for each in attendance(club)[member.id]] == [night]
        if codes[0] in club.members.revoked:
            if member.code not in event.hall.links:  # as it is after a merge
                for_night[entrant] = member.code
        elif member.code in event.hall.revoked or (walked_in and member.guest):
            for_club[member.id] = codes[0]
    return for_club, for_night
