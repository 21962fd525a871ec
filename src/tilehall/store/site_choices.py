"""Which folder each file's website is kept in.

The choice stays on this laptop. A file that is opened elsewhere, or that came from somebody else,
therefore names no folder, and can make Tilehall write nowhere.
"""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tilehall.store.folders import state_folder
from tilehall.store.site_folder import SiteFolder
from tilehall.store.writing import write_files


class SiteChoice(NamedTuple):
    folder: SiteFolder
    created: float  # when the file was, which tells it from another that is put in its place


def site_choice(file: Path) -> SiteChoice | None:
    try:
        folder, token, created = json.loads(record_of(file).read_bytes())
        return SiteChoice(SiteFolder(Path(folder), token), created)
    except (OSError, ValueError, TypeError):
        return None


def choose_site(file: Path, choice: SiteChoice | None) -> None:
    state_folder()
    if choice is None:
        record_of(file).unlink(missing_ok=True)
        return
    text = json.dumps([str(choice.folder.path), choice.folder.token, choice.created])
    write_files({record_of(file): text.encode()})


def record_of(file: Path) -> Path:
    name = sha256(os.fsencode(file.resolve())).hexdigest()[:16]
    return state_folder(make=False) / f"site-{name}.json"
