"""Opening any game records: one in the viewer, or many summed up. The latest are kept in memory."""

from functools import partial
from hashlib import sha256
from typing import NamedTuple

from fastapi import APIRouter, Request, UploadFile
from fastapi.responses import HTMLResponse, Response

from tilehall.analysis.review.word_choice import choose_list
from tilehall.errors import Refusal
from tilehall.names import fold
from tilehall.notation import gcg
from tilehall.play.reviewer import Loaded
from tilehall.rules.endings import starter_first
from tilehall.rules.record import Record
from tilehall.rules.replay import Replay
from tilehall.store.judge_list import house_judges
from tilehall.web.play.review.many import Listed, summed_up, think
from tilehall.web.play.review.page import loaded_lists, review_page
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import download, go_to
from tilehall.web.shared.paging import ThePager
from tilehall.web.shared.templating import render

routes = APIRouter(tags=[Role.DIRECTOR])

_MOST_FILES = 500
_CHOICES_KEPT = 20


class _File(NamedTuple):
    name: str
    key: str
    record: Record | None
    note: str  # on its tiles, or why it has no record


@routes.post("/records")
def open_records(request: Request, file: list[UploadFile]) -> Response:
    if len(file) > _MOST_FILES:
        raise Refusal(f"Choose at most {_MOST_FILES} files, or use the command tilehall review.")
    files = sorted(map(_read, file), key=lambda each: each.name)
    if len(files) == 1 and not files[0].record:
        raise Refusal(files[0].note)
    kept, name = request.app.state.records, _digest("".join(each.key for each in files).encode())
    kept.pop(name, None)
    kept[name] = files
    for old in list(kept)[:-_CHOICES_KEPT]:
        del kept[old]
    return go_to(f"/records/{name}" if files[1:] else f"/records/{name}/1")


@routes.get("/records/{name}")
def records_page(request: Request, name: str, pager: ThePager) -> Response:
    shown = summed_up(request, _games(request, name), pager)
    return HTMLResponse(render("records_review", **shown))


@routes.post("/records/{name}")
def review_more(request: Request, name: str) -> Response:
    return think(request, _games(request, name))


@routes.get("/records/{name}/{number}")
def record_page(request: Request, name: str, number: int, save: bool = False) -> Response:
    files = _chosen(request, name)
    if not 1 <= number <= len(files):
        raise Refusal("There is no such record among those that you chose.")
    record, back = _record(file := files[number - 1]), f"/records/{name}" if files[1:] else "/"
    if save:
        return download("game.gcg", gcg.write(starter_first(record)))
    judge = next(house_judges(), None)
    return review_page(request, record, "?save=true", back, judge, None, file.note)


def _read(upload: UploadFile) -> _File:
    data = upload.file.read(gcg.MOST_BYTES + 1)
    name, key = upload.filename or "", _digest(data)
    try:
        replay = gcg.replay(data)
    except Refusal as refusal:
        return _File(name, key, None, str(refusal))
    return _File(name, key, replay.record, replay.tiles_note)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _chosen(request: Request, name: str) -> list[_File]:
    files: list[_File] | None = request.app.state.records.get(name)
    if not files:
        raise Refusal("That record is no longer open: choose its file again on the start page.")
    return files


def _record(file: _File) -> Record:
    if not file.record:
        raise Refusal(file.note)
    return file.record


def _games(request: Request, name: str) -> list[Listed]:
    house, loaded = tuple(house_judges()), tuple(loaded_lists(request.app.state.catalog))
    lists = hash((house, frozenset(loaded)))

    def load(file: _File) -> Loaded:
        by = choose_list(record := _record(file), house, loaded)
        return Loaded(Replay(record), range(len(record.players)), by)

    def listed(number: int, file: _File) -> Listed:
        names = [player.name for player in file.record.players] if file.record else []
        address = f"/records/{name}/{number}" if file.record else ""
        key = hash((file.key, lists))
        return Listed(file.name, address, list(map(fold, names)), names, key, partial(load, file))

    return [listed(*each) for each in enumerate(_chosen(request, name), 1)]
