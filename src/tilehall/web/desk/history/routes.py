"""The history, undo, and saving and restoring copies of an event or a club."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi.responses import Response

from tilehall.club.actions import either
from tilehall.errors import Refusal
from tilehall.event.history.views import history_lines
from tilehall.store import backups, database
from tilehall.store.backup_names import event_of, is_backup
from tilehall.store.browse import typed_path
from tilehall.store.folders import SUFFIX
from tilehall.web.desk.club.desk import EitherDesk, club_routes
from tilehall.web.shared.pages import Text, TheCatalog, download, event_routes, go_to

routes, clubs = event_routes(), club_routes()

_PAGE = 200


@routes.get("/history")
@clubs.get("/history")
def history_page(desk: EitherDesk, upto: int | None = None) -> Response:
    with desk.file.reading() as state:
        stop = max(1, min(upto or len(state.log), len(state.log)))
        start = max(0, stop - _PAGE)
        lines = history_lines(state, state.log[start:stop], either.describe)
        return desk.page(state, "history", lines=lines[::-1], earlier=start)


@routes.post("/history/{number}/undo")
@clubs.post("/history/{number}/undo")
def undo(desk: EitherDesk, number: int) -> Response:
    return desk.reply(either.undo(desk.file, number)._replace(entry=None))


@routes.get("/backups")
@clubs.get("/backups")
def backups_page(desk: EitherDesk) -> Response:
    with desk.file.reading() as state:
        found = backups.backups(desk.file)
        return desk.page(state, "backups", path=desk.file.path, backups=found)


@routes.get("/copy")
@clubs.get("/copy")
def save_a_copy(desk: EitherDesk) -> Response:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        database.copy(desk.file.path, copy)
        name = f"{desk.file.path.stem} {datetime.now():%Y-%m-%d %H.%M}{SUFFIX}"
        return download(name, copy.read_bytes())


@routes.post("/restore")
@clubs.post("/restore")
def restore(desk: EitherDesk, path: Text) -> Response:
    message = either.restore(desk.file, typed_path(path))
    desk.registry.reopen(desk.file.path)
    return go_to(f"{desk.home}/backups", message)


@routes.post("/revive")
@clubs.post("/revive")
def restore_deleted(desk: EitherDesk, catalog: TheCatalog) -> Response:
    """Put this backup where its event or club used to be."""
    file = catalog.event_or_club(event_of(desk.file.path.parent))
    if not is_backup(desk.file.path) or file.path.exists():
        raise Refusal("That file is there: open it, and restore it under Backups.")
    message = either.restore(file, desk.file.path)
    desk.registry.reopen(file.path)
    return go_to(catalog.open(file.path), message)
