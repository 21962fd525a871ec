"""The game viewer, for a game on screen, a table's record or a file."""

from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, Response

from tilehall.notation.report import outcome, report, steps
from tilehall.rules.record import Record
from tilehall.rules.replay import Replay
from tilehall.rules.tiles import ENGLISH, TileSet
from tilehall.web.shared.templating import render
from tilehall.words.judge import ListJudge
from tilehall.words.word_list import WordList


def review_page(
    request: Request,
    record: Record,
    by: ListJudge | WordList | None,
    save: str,
    back: str,
    tiles_note: str = "",
) -> Response:
    """Show the viewer at once. The page then asks the same address for the analysis."""
    replay = Replay(record)
    if "analysis" in request.query_params:
        return JSONResponse(_analysis(replay, by))
    shown = {"report": report(replay), "steps": steps(replay), "outcome": outcome(replay)}
    links = {"save": save, "back": back, "analysis": f"{request.url.path}?analysis"}
    tiles = {"tile_set": record.tile_set, "tiles_note": tiles_note}
    return HTMLResponse(render("review", **links, **tiles, **shown))


def _list_for(tiles: TileSet, by: ListJudge | WordList | None) -> ListJudge | WordList | None:
    """Return the list to review by, which must be of the game's own tile set."""
    if (
        by is not None
        and (by.words if isinstance(by, ListJudge) else by).tiles.tiles == tiles.tiles
    ):
        return by
    return WordList.bundled() if tiles == ENGLISH else None


def _analysis(replay: Replay, offered: ListJudge | WordList | None) -> dict[str, object]:
    if (by := _list_for(replay.rules.tiles, offered)) is None:
        needed = f"a word list for the {replay.rules.tiles.title} tiles"
        where = "in the event's settings, or for a file, on the word judge's page"
        return {"summary": f"Finding better plays takes {needed}: import one {where}.", "turns": []}
    from tilehall.analysis import review  # Numba loads only now

    turns = review.review(replay, by.word_list if isinstance(by, ListJudge) else by)
    names = [player.name for player in replay.record.players]
    return {"summary": review.summary(turns, names, by.name), "turns": review.as_json(turns)}
