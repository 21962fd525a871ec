"""A club's backups, which are thinned out with age because a club never ends."""

from contextlib import suppress
from datetime import datetime, timedelta

from tilehall.errors import Refusal
from tilehall.store.backup_names import Backup, backups_folder, backups_in
from tilehall.store.club_file import ClubFile
from tilehall.store.event_versions import version

_NEWEST = 20
_MONTHLY = timedelta(days=365)


def thin_out(file: ClubFile) -> None:
    """Keep the newest backups, the first of each recent month, and the first of each year.

    One that has anything which the club lacks, as after a restore, is never deleted.
    """
    found = backups_in(backups_folder(file.path))
    firsts = {_period(each): each for each in found}.values()
    with file.reading() as club:
        held = {repr((entry.number, entry.at)) for entry in club.log}
    for each in set(found[_NEWEST:]).difference(firsts):
        with suppress(Refusal, OSError):  # it is damaged, or in use
            if "upgrade" not in each.occasion and version(each.path) in held:
                each.path.unlink()


def _period(backup: Backup) -> tuple[int, int]:
    made = backup.made
    return made.year, made.month if datetime.now() - made < _MONTHLY else 0
