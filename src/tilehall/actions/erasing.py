"""Erasing a person from an event and its backups."""

from tilehall.actions.action import Done
from tilehall.errors import Question, Refusal
from tilehall.prose import count, listing, quoted
from tilehall.store.backups import backups, delete_scraps
from tilehall.store.erasing import erase_from
from tilehall.store.event_file import EventFile
from tilehall.tournament.erasure import everyone_named, person
from tilehall.tournament.names import fold, tidy_name


def erase(file: EventFile, who: int | str, sure: bool = False) -> Done:
    """A player by id, or by name anyone else whom the history mentions."""
    with file.reading() as event:
        if isinstance(who, int):
            found, name = person(event, event.entrant(who).name, who), event.label(who)
        elif fold(name := tidy_name(who)) in map(fold, everyone_named(event)):
            found = person(event, name)
        else:
            raise Refusal(f"The event does not mention {quoted(name)}.")
        if isinstance(who, int) and (games := event.unplayed(who)):
            raise Refusal(
                f"{name} is at table {games[0].table}: enter its result, or a forfeit, first."
            )
    if not sure:
        raise Question(
            f"This erases {name} from the event and its backups, with the records of their games. "
            "Scores stay. It cannot be undone. Go ahead?"
        )
    # The event goes last, so that the person can still be named if this has to be tried again.
    copies, stuck = backups(file), []
    for backup in reversed(copies):  # which keeps their order
        try:
            erase_from(EventFile(backup.path), found)
        except Refusal:
            stuck.append(backup.path.name)
    if stuck:
        raise Refusal(
            f"Nothing can be erased from {listing(stuck)}: "
            "delete that from the backups folder, and try again."
        )
    delete_scraps(file)
    erase_from(file, found)
    notice = "Copies, exports and paper made earlier still have the name."
    return Done(f"Erased from the event and {count(len(copies), 'backup')}.", None, [notice])
