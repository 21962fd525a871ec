"""Opening any game record in the viewer. The latest few are kept, in memory."""

from hashlib import sha256

from fastapi import APIRouter, Request, UploadFile
from fastapi.responses import Response

from tilehall.errors import Refusal
from tilehall.notation import gcg
from tilehall.rules.endings import starter_first
from tilehall.store.judge_list import judge_list
from tilehall.web.play.review.page import review_page
from tilehall.web.server.access import Role
from tilehall.web.shared.pages import download, go_to

routes = APIRouter(tags=[Role.DIRECTOR])

_RECORDS_KEPT = 20


@routes.post("/records")
def open_record(request: Request, file: UploadFile) -> Response:
    data = file.file.read()
    replay = gcg.replay(data)
    records, name = request.app.state.records, sha256(data).hexdigest()[:12]
    records[name] = replay.record, replay.tiles_note
    for old in list(records)[:-_RECORDS_KEPT]:
        del records[old]
    return go_to(f"/records/{name}")


@routes.get("/records/{name}")
def record_page(request: Request, name: str, save: bool = False) -> Response:
    if not (kept := request.app.state.records.get(name)):
        raise Refusal("That record is no longer open: choose its file again on the start page.")
    record, tiles_note = kept
    if save:
        return download("game.gcg", gcg.write(starter_first(record)))
    return review_page(request, record, judge_list(), f"/records/{name}?save=true", "/", tiles_note)
