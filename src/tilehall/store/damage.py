"""Finding out whether an event file is whole, and replacing one that is not."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from tilehall.errors import Refusal
from tilehall.event.event import Event
from tilehall.store import database
from tilehall.store.backup_names import Backup, backups_folder
from tilehall.store.backups import backups, event_id
from tilehall.store.folders import make_folder, unused
from tilehall.store.games import GameFile
from tilehall.store.log_file import LogFile
from tilehall.store.word_lists import judge_for


def check_whole(file: LogFile[Any]) -> None:
    """Read a whole file afresh, to raise any damage. That includes its games and its word lists."""
    with file.at(file.path).reading() as state:
        if not isinstance(state, Event):
            return
        for dictionary in {state.dictionary, *state.dictionaries.values()}:
            judge_for(file.path, dictionary)
    games = GameFile(file.path)
    for game in {game for _, game, _ in games.index()}:
        games.load(game)


def is_damaged(file: LogFile[Any]) -> bool:
    try:
        check_whole(file)
    except database.Damaged:
        return True
    return False


def newest_sound(file: LogFile[Any]) -> Backup | None:
    """Return the newest backup that is not damaged."""
    for backup in backups(file):
        with suppress(Refusal):
            check_whole(file.at(backup.path))
            return backup
    return None


def replace_damaged(file: LogFile[Any], source: Path) -> None:
    """Put a copy where the event was. A damaged file is kept, in case it is of use."""
    check_whole(file.at(source))
    if event_id(file.path) not in (None, event_id(source)):
        raise Refusal(f"{source.name} is a copy of a different {file.noun}: open it instead.")
    with file.lock:
        database.copy(source, fresh := unused(file.path.parent, f"{file.path.stem} restored"))
        kept = unused(backups_folder(file.path), "damaged", ".sqlite")
        make_folder(kept.parent)
        with suppress(FileNotFoundError):  # or SQLite would play it back into the good file
            Path(f"{file.path}-journal").rename(f"{kept}-journal")
        with suppress(FileNotFoundError):
            file.path.rename(kept)
        fresh.rename(file.path)
    file.announce_change()
