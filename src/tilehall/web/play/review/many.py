"""Many games summed up for each player. The page asks for more thought until all are reviewed."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from fastapi import Request
from fastapi.responses import JSONResponse, Response

from tilehall.analysis.review.tally import COLUMNS, Summary
from tilehall.play.reviewer import Loaded, Reviewer
from tilehall.web.shared.paging import Pager


class Listed(NamedTuple):
    """One of many games."""

    title: str
    address: str  # of its own review
    people: Sequence[Hashable]
    names: Sequence[str]
    key: int  # changes with the record and the word lists
    load: Callable[[], Loaded]


def summed_up(request: Request, games: list[Listed], pager: Pager) -> dict[str, object]:
    """Return what `many_reviews.html` shows of the games that have been reviewed so far."""
    reviewer: Reviewer = request.app.state.reviewer
    done = [(game, found) for game in games if (found := reviewer.tally(game.key))]
    summary = Summary()
    for game, found in done:
        if found.counts:
            summary.add(game.people, game.names, found.counts)
    readable = [game for game in games if game.address]
    return {
        "counted": COLUMNS,
        "rows": summary.rows,
        "games": pager.cut(readable, lambda game: " ".join(game.names)),
        "pager": pager,
        "total": len(games),
        "done": len(done),
        "notes": Counter(found.note for _, found in done if found.counts),
        "failed": [(game.title, found.note) for game, found in done if not found.counts],
    }


def think(request: Request, games: list[Listed]) -> Response:
    """Spend a moment on the first game that is not reviewed, and say how many are."""
    reviewer: Reviewer = request.app.state.reviewer
    if waiting := next((game for game in games if not reviewer.tally(game.key)), None):
        reviewer.work_on(waiting.key, waiting.load)
    return JSONResponse({"done": sum(bool(reviewer.tally(game.key)) for game in games)})
