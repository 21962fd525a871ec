"""An event's games, summed up for each player."""

from functools import partial

from fastapi import Request
from fastapi.responses import Response

from tilehall.analysis.review.word_choice import choose_list
from tilehall.event.results.recorded_games import RecordedGame, recorded_games
from tilehall.play.reviewer import Loaded
from tilehall.store.word_lists import judge_for
from tilehall.web.play.review.many import Listed, summed_up, think
from tilehall.web.play.review.page import loaded_lists
from tilehall.web.shared.pages import Desk, TheDesk, event_routes
from tilehall.web.shared.paging import ThePager

routes = event_routes()


@routes.get("/review")
def event_review_page(request: Request, desk: TheDesk, pager: ThePager) -> Response:
    shown = summed_up(request, _games(desk), pager)
    with desk.file.reading() as event:
        return desk.page(event, "event_review", **shown)


@routes.post("/review")
def review_more(request: Request, desk: TheDesk) -> Response:
    return think(request, _games(desk))


def _games(desk: Desk) -> list[Listed]:
    with desk.file.reading() as event:
        games = list(recorded_games(event))
    loaded = tuple(loaded_lists(desk.catalog))
    lists = hash(frozenset(loaded))

    def load(game: RecordedGame) -> Loaded:
        (replay, seats), own = game.replay(), judge_for(desk.file.path, game.dictionary)
        by = choose_list(replay.record, filter(None, [own]), loaded, game.dictionary)
        return Loaded(replay, seats, by)

    def listed(game: RecordedGame) -> Listed:
        address, key = f"{desk.home}/rounds/{game.round}/tables/{game.table}", hash((game, lists))
        return Listed(game.title, address, game.people, game.names, key, partial(load, game))

    return list(map(listed, games))
