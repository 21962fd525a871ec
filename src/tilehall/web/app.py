"""The application, put together."""

import gc
import socket
from pathlib import Path

import uvicorn
from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from tilehall.formats.tables import MOST_BYTES
from tilehall.store.shelf import Shelf
from tilehall.tournament.plan import MOST_ENTRANTS
from tilehall.web import failures, live
from tilehall.web.access import Gate, admit
from tilehall.web.desk import history, players, results, rounds, rulings, settings, standings, start

ROUTERS = [
    module.routes
    for module in (start, players, rounds, results, standings, rulings, history, settings, live)
]


def serve(listener: socket.socket, shelf: Shelf, key: str) -> None:
    app = FastAPI(
        openapi_url=None,  # its pages load from the internet
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        dependencies=[Depends(admit)],
        exception_handlers=failures.HANDLERS,
        max_body_size=2 * MOST_BYTES,
        form_limits={"max_fields": MOST_ENTRANTS + 10, "max_part_size": MOST_BYTES},
    )
    app.add_middleware(Gate, key=key)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for router in ROUTERS:
        app.include_router(router)

    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,  # nobody may say where a request came from but the socket
        ws="none",
        timeout_graceful_shutdown=3,
    )
    app.state.shelf = shelf
    app.state.server = server = uvicorn.Server(config)
    app.state.watchers = {}
    gc.freeze()  # or each full collection would stall a request to look through the libraries
    server.run([listener])
