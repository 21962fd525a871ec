"""The game viewer, for a game on screen, a table's record or a file.

All analysis of a game or a position passes through `_analysis`, which keeps it from the hall while
games are being played.
"""

from collections.abc import Iterator
from contextlib import suppress

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel, Field, Json, ValidationError

from tilehall.analysis.review.situations import Situation, situations
from tilehall.analysis.review.tally import COLUMNS
from tilehall.analysis.review.word_choice import choose_list
from tilehall.errors import Refusal
from tilehall.notation.report import outcome, report, steps
from tilehall.play import actions
from tilehall.play.fair_play import games_in_play
from tilehall.play.reviewer import Busy, Reviewer
from tilehall.rules.record import Record
from tilehall.rules.replay import Replay
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.judge_list import house_judges
from tilehall.store.word_lists import judge_for
from tilehall.web.shared.templating import render
from tilehall.words.dictionary import Dictionary
from tilehall.words.judge import ListJudge

_CLOSED = "Games are being played, so analysis is closed to the hall until their results are in."


class _Asked(BaseModel):
    """The step that is on screen, and any move to try there: typed, or laid on the board."""

    step: int | None = None
    play: str = Field("", max_length=80)
    tiles: Json[actions.Tiles] = {}
    rack: str = Field("", max_length=40)


def review_page(
    request: Request,
    record: Record,
    save: str,
    back: str,
    judge: ListJudge | None,
    played_by: Dictionary | None,
    tiles_note: str = "",
) -> Response:
    """Show the viewer at once. The page then asks the same address for the analysis."""
    replay = Replay(record)
    if "analysis" in request.query_params:
        try:
            return _analysis(request, replay, judge, played_by)
        except Refusal as refusal:
            return JSONResponse({"error": str(refusal)})
        except ValidationError:
            return JSONResponse({"error": "That is not a turn or a play."}, 422)
        except Busy:
            return JSONResponse({"wait": "Others are being served first."}, 503)
    shown = {"report": report(replay), "steps": steps(replay), "outcome": outcome(replay)}
    links = {"save": save, "back": back, "analysis": f"{request.url.path}?analysis"}
    tiles = {"tile_set": record.tile_set, "tiles_note": tiles_note}
    return HTMLResponse(render("review", counted=COLUMNS, **links, **tiles, **shown))


def loaded_lists(catalog: EventCatalog) -> Iterator[ListJudge]:
    """Yield the word judge's list, and those of the events that have been opened."""
    yield from house_judges()
    for name in catalog.opened():
        with suppress(Refusal):
            with (file := catalog[name]).reading() as event:
                own = {each for each in event.dictionaries.values() if each.source == "own"}
            bare = (Dictionary("own", each.title, each.size, each.sha256) for each in own)
            yield from filter(None, (judge_for(file.path, each) for each in bare))


def _analysis(
    request: Request, replay: Replay, judge: ListJudge | None, played_by: Dictionary | None
) -> Response:
    state, director = request.app.state, request.state.director

    def closed() -> bool:
        in_the_hall = state.server.hall.events
        return not director and games_in_play(state.catalog, state.registry, in_the_hall)

    if not closed():
        asked = _Asked.model_validate(dict(request.query_params))
        loaded = loaded_lists(state.catalog)
        by = choose_list(replay.record, filter(None, [judge]), loaded, played_by)
        tried, refused = None, None
        try:
            tried = _tried(replay, asked)
        except Refusal as refusal:
            refused = str(refusal)
        reviewer: Reviewer = state.reviewer
        found = reviewer.watch(replay, by, asked.step, tried, director)
        if not closed():  # a round may have started meanwhile
            return JSONResponse(found | {"refused": refused})
    return JSONResponse({"closed": _CLOSED}, 403)


def _tried(replay: Replay, asked: _Asked) -> Situation | None:
    if not (asked.play or asked.tiles):
        return None
    situation = next((each for each in situations(replay) if each.step == asked.step), None)
    if not situation:
        raise Refusal("Choose a turn to try the play in.")
    if not situation.sight.rack:
        situation = situation.with_rack(asked.rack, replay.rules.tiles)
    board, rules = situation.sight.board, replay.rules
    return situation.instead(asked.play or actions.lay(board, asked.tiles, rules), rules)
