"""Where compiled code and built word lists are kept, and when they are thrown away."""

import os
import re
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from platformdirs import user_cache_path

_DAYS_KEPT_UNUSED = 30
_VERSION = re.compile(r"[0-9a-f]{16}")
# A built word list or its leaves, Numba's folder with its files, and drafts of any of them.
_OURS = re.compile(
    r"[0-9a-f]{64}\.(npz|txt)|tmp\w{8}|(engine|endgame)_[0-9a-f]+|.+\.nb[ic](\.tmp\.\w+)?"
)


def cache_folder() -> Path:
    """Return the cache folder of this version of the code.

    Numba notices a change only in a kernel's own file, so the folder is named for them all.
    """
    package = Path(__file__).parent
    constants = [package.with_name("rules") / name for name in ("squares.py", "tiles.py")]
    sources = [*sorted(package.rglob("*.py")), *constants]
    version = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    root = os.environ.get("TILEHALL_CACHE") or user_cache_path("tilehall", appauthor=False)
    return Path(root, version)


def keep(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    """Add a whole file to the cache if the disk allows, since the cache only saves time."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            write(draft)
        Path(draft.name).replace(path)


def delete_unused() -> None:
    """Delete other versions' folders, and this one's word lists, once they have long gone unused.

    The cache may be in a folder of the user's, so a folder that holds anything else is left alone.
    """
    current = cache_folder()
    for folder in current.parent.glob("*"):
        with suppress(OSError):  # another copy of Tilehall may be deleting it too
            if folder == current:
                for word_list in filter(_is_unused, folder.glob("*.npz")):
                    word_list.unlink()
            elif _VERSION.fullmatch(folder.name) and _is_abandoned(folder):
                shutil.rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    return (
        folder.is_dir()
        and _is_unused(folder)
        and all(_OURS.fullmatch(path.name) and _is_unused(path) for path in folder.rglob("*"))
    )


def _is_unused(path: Path) -> bool:
    status = path.stat()
    # Reading a file is a use. Listing a folder, as this module does, is not.
    used = max(status.st_mtime, status.st_atime) if path.is_file() else status.st_mtime
    return time.time() - used > _DAYS_KEPT_UNUSED * 24 * 60 * 60
