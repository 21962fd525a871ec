"""Finding out whether an event file is whole, and replacing one that is not."""

from contextlib import suppress
from pathlib import Path

from tilehall.errors import Refusal
from tilehall.store import database
from tilehall.store.backups import Backup, backups, save_copy
from tilehall.store.event_file import EventFile
from tilehall.store.folders import make_folder, unused
from tilehall.store.games import GameFile
from tilehall.store.word_lists import judge_for


def check_whole(file: EventFile) -> None:
    """Read all of it afresh: its games too, which are otherwise read only when they are wanted."""
    with EventFile(file.path).reading() as event:
        judge_for(file.path, event.dictionary)
    games = GameFile(file.path)
    for game in {game for _, game, _ in games.index()}:
        games.load(game)


def is_damaged(file: EventFile) -> bool:
    try:
        check_whole(file)
    except database.Damaged:
        return True
    return False


def newest_sound(file: EventFile) -> Backup | None:
    for backup in backups(file):
        with suppress(Refusal):
            check_whole(EventFile(backup.path))
            return backup
    return None


def replace_damaged(file: EventFile, source: Path) -> None:
    """The damaged file is kept, in case something can be got out of it."""
    check_whole(copy := EventFile(source))
    with file.lock:
        save_copy(copy, fresh := unused(file.path.parent, f"{file.path.stem} restored"))
        kept = unused(database.backups_folder(file.path), "damaged", ".sqlite")
        make_folder(kept.parent)
        with suppress(FileNotFoundError):  # or SQLite would play it back into the good file
            Path(f"{file.path}-journal").rename(f"{kept}-journal")
        file.path.rename(kept)
        fresh.rename(file.path)
