"""The application, put together."""

import gc
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn
from fastapi import Depends, FastAPI

from tilehall.event.settings.plan import MOST_ENTRANTS
from tilehall.event.sheets import tables
from tilehall.play.game_registry import GameRegistry
from tilehall.play.reviewer import Reviewer
from tilehall.store.event_catalog import EventCatalog
from tilehall.web.desk import changes
from tilehall.web.desk.chances import routes as chances_routes
from tilehall.web.desk.club import routes as club_routes
from tilehall.web.desk.club.members import routes as members_routes
from tilehall.web.desk.club.nights import routes as nights_routes
from tilehall.web.desk.club.past import corrections
from tilehall.web.desk.club.past import routes as past_routes
from tilehall.web.desk.club.publishing import routes as publishing_routes
from tilehall.web.desk.club.season import routes as season_routes
from tilehall.web.desk.club.settings import routes as club_settings_routes
from tilehall.web.desk.club.tonight import routes as tonight_routes
from tilehall.web.desk.groups import routes as groups_routes
from tilehall.web.desk.hall import opening
from tilehall.web.desk.hall import routes as hall_routes
from tilehall.web.desk.history import routes as history_routes
from tilehall.web.desk.interchange import routes as interchange_routes
from tilehall.web.desk.night import routes as night_routes
from tilehall.web.desk.pairing import routes as pairing_routes
from tilehall.web.desk.plan import routes as plan_routes
from tilehall.web.desk.players import routes as players_routes
from tilehall.web.desk.playoffs import routes as playoffs_routes
from tilehall.web.desk.printing import routes as printing_routes
from tilehall.web.desk.prizes import routes as prizes_routes
from tilehall.web.desk.results import routes as results_routes
from tilehall.web.desk.reviews import routes as reviews_routes
from tilehall.web.desk.rulings import routes as rulings_routes
from tilehall.web.desk.settings import routes as settings_routes
from tilehall.web.desk.sheets import routes as sheets_routes
from tilehall.web.desk.standings import routes as standings_routes
from tilehall.web.desk.start import routes as start_routes
from tilehall.web.desk.tables import routes as tables_routes
from tilehall.web.hall.join import routes as join_routes
from tilehall.web.hall.judge import routes as judge_routes
from tilehall.web.hall.player import routes as player_routes
from tilehall.web.hall.table import routes as table_routes
from tilehall.web.hall.wall import routes as wall_routes
from tilehall.web.play.board import routes as board_routes
from tilehall.web.play.games import routes as games_routes
from tilehall.web.play.review import routes as review_routes
from tilehall.web.server import failures, throttle
from tilehall.web.server.access import RateLimit, admit
from tilehall.web.server.club_follower import keep_following
from tilehall.web.server.hall_switch import HallSwitch
from tilehall.web.server.http_server import Server
from tilehall.web.server.plain_forms import PlainForms
from tilehall.web.server.request_guard import RequestGuard
from tilehall.web.server.site_writer import SiteWriter
from tilehall.web.shared.assets import Assets

ROUTERS = [
    board_routes.routes,
    join_routes.routes,
    player_routes.routes,
    wall_routes.routes,
    judge_routes.routes,
    start_routes.routes,
    games_routes.routes,
    opening.routes,
    review_routes.routes,
    sheets_routes.routes,
    players_routes.routes,
    groups_routes.routes,
    pairing_routes.routes,
    night_routes.routes,
    plan_routes.routes,
    results_routes.routes,
    reviews_routes.routes,
    standings_routes.routes,
    chances_routes.routes,
    playoffs_routes.routes,
    prizes_routes.routes,
    printing_routes.routes,
    rulings_routes.routes,
    history_routes.routes,
    settings_routes.routes,
    tables_routes.routes,
    hall_routes.routes,
    interchange_routes.routes,
    changes.routes,
    club_routes.routes,
    members_routes.routes,
    season_routes.routes,
    nights_routes.routes,
    past_routes.routes,
    corrections.routes,
    tonight_routes.routes,
    publishing_routes.routes,
    club_settings_routes.routes,
    history_routes.clubs,
    player_routes.table_routes,
    table_routes.table_routes,
    judge_routes.table_routes,
    table_routes.free_routes,
    results_routes.helpers,
    changes.helpers,
    interchange_routes.laptop_routes,
]


def serve(listener: socket.socket, catalog: EventCatalog, key: str, hall: HallSwitch) -> None:
    """Build the application and serve it on the socket until Tilehall quits."""
    app = FastAPI(
        openapi_url=None,  # its pages load from the internet
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        dependencies=[Depends(admit)],
        exception_handlers=failures.HANDLERS,
        lifespan=_in_the_background,
        form_limits={"max_fields": MOST_ENTRANTS + 10, "max_part_size": tables.MOST_BYTES},
    )
    app.add_middleware(PlainForms)
    app.add_middleware(RequestGuard, key=key, hall=hall)
    app.add_middleware(throttle.Throttle)
    app.mount("/static", Assets())
    for router in ROUTERS:
        app.include_router(router)

    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,  # nobody may say where a request came from but the socket
        http=throttle.Connection,
        ws="none",
        timeout_graceful_shutdown=3,
    )
    app.state.catalog = catalog
    app.state.registry = GameRegistry(catalog)
    app.state.sites = SiteWriter(catalog)
    app.state.server = server = Server(config, hall)
    app.state.watchers = {}
    app.state.feeds = {}
    app.state.wrong_codes = RateLimit()
    app.state.sign_ups = RateLimit()
    app.state.records = {}
    app.state.reviewer = Reviewer()
    gc.freeze()  # or each full collection would stall a request to look through the libraries
    server.run([listener])


@asynccontextmanager
async def _in_the_background(app: FastAPI) -> AsyncIterator[None]:
    """Run the games' clocks, follow the clubs' nights and write the websites, until the end."""
    stop = threading.Event()
    following = partial(keep_following, app.state.catalog)
    jobs = app.state.registry.keep_time, following, app.state.sites.keep_writing
    threads = [threading.Thread(target=job, args=(stop,), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    yield
    stop.set()
    for thread in threads:
        thread.join()
