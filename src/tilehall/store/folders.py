"""Where things are kept on this laptop. TILEHALL_HOME moves all of it into one folder."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_documents_path, user_state_path

from tilehall.errors import Refusal

SUFFIX = ".tilehall"


def events_folder() -> Path:
    return Path(os.environ.get("TILEHALL_HOME") or user_documents_path() / "Tilehall").absolute()


def state_folder(make: bool = True) -> Path:
    """Return the folder, private to this user, for the director's key and the recent events."""
    if os.environ.get("TILEHALL_HOME"):
        path = events_folder() / ".desk"
    else:
        path = user_state_path("tilehall", appauthor=False)
    return make_folder(path, mode=0o700) if make else path


def make_folder(path: Path, mode: int = 0o777) -> Path:
    try:
        path.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {path} cannot be made ({error.strerror}).") from error
    return path


def unused(folder: Path, stem: str, suffix: str = SUFFIX) -> Path:
    """Return a path for a new file, numbered if that name is taken."""
    names = (stem if copy == 1 else f"{stem} ({copy})" for copy in count(1))
    return next(path for name in names if not (path := folder / f"{name}{suffix}").exists())
