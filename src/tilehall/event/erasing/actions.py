"""The action that erases a person, first from the backups and then from the event."""

from collections.abc import Collection

from tilehall.errors import Question, Refusal
from tilehall.event.action import Done
from tilehall.event.erasing.erasure import target
from tilehall.event.erasing.people import Person, find_person
from tilehall.event.players.lookup import find_player
from tilehall.prose import count
from tilehall.store.erasing import erase_from, erase_with_backups, readable_backups
from tilehall.store.event_file import EventFile

STILL_ELSEWHERE = "Copies, exports and paper made earlier still have the name."


def erase(file: EventFile, who: int | str, sure: bool = False, division: str | None = None) -> Done:
    """Erase one person: an entrant by their id, or anyone by what was typed."""
    with file.reading() as event:
        if isinstance(who, int):
            typed = f"#{event.players.number(event.players.get(who).id)}"
        else:
            typed = who
        person = find_person(event, typed, division) or _in_a_backup(file, typed)
        if not person:  # so that a slip in the spelling gets a suggestion
            return erase(file, find_player(event, typed, division), sure)
        if target(event, person).arrival and (games := event.rounds.unplayed(person.entrant)):
            otherwise = "a forfeit" if event.plan.pace.has_rounds else "call it off"
            raise Refusal(
                f"{person.name} is at table {games[0].table}: "
                f"enter its result, or {otherwise}, first."
            )
    if not sure:
        raise Question(
            f"This erases {person} from the event and its backups, with the records of their "
            "games. Wherever other text has a part of the name, only its initial is left. "
            "Scores stay. It cannot be undone. Go ahead?"
        )
    return _erase(file, person)


def erase_lost(file: EventFile, entrant: int, names: Collection[str]) -> None:
    """Erase an entrant whom only the backups still have, if they had one of these names there."""
    everyone = (copy.players.entrants | copy.players.former for copy in readable_backups(file))
    for name in {each[entrant].name for each in everyone if entrant in each} & {*names}:
        _erase(file, _only_in_a_backup(name))


def _erase(file: EventFile, person: Person) -> Done:
    with file.writing():
        pass  # an older file is upgraded now, so that the backup which that makes is erased too
    with file.reading() as event:
        found = target(event, person, readable_backups(file))
    copies = erase_with_backups(file, lambda copy: erase_from(copy, found))
    return Done(f"Erased from the event and {count(copies, 'backup')}.", None, [STILL_ELSEWHERE])


def _in_a_backup(file: EventFile, typed: str) -> Person | None:
    """Find by name somebody who was entered only before a restore."""
    if "#" not in typed and not typed.strip().isdecimal():
        for copy in readable_backups(file):
            if found := find_person(copy, typed):
                return _only_in_a_backup(found.name)
    return None


def _only_in_a_backup(name: str) -> Person:
    return Person("x0", name, "only in a backup")
