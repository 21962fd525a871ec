"""Templates, scripts and styles. Each lies in its subject's folder, and is found by file name."""

import mimetypes
import os
from pathlib import Path

from fastapi.staticfiles import StaticFiles

_WEB = Path(__file__).parents[1]
_ROOTS = (_WEB, *(_WEB.parent / "printing" / each for each in ("bracket", "club")))  # as on sites
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

TEMPLATE_FOLDERS = sorted({path.parent for root in _ROOTS for path in root.rglob("*.html")})


class Assets(StaticFiles):
    """The scripts, styles and pictures, without the code or templates beside them."""

    def __init__(self) -> None:
        super().__init__()
        files = (path for root in _ROOTS for path in root.rglob("*"))
        self._files = {path.name: path for path in files if path.suffix in _TYPES}
        for ending, kind in _TYPES.items():  # Windows' own table often has these wrong
            mimetypes.add_type(kind, ending)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        file = self._files.get(path)
        return (str(file), file.stat()) if file else ("", None)
