"""Keeping the open clubs in step with their nights' events, so that pages and sites keep up."""

import logging
from contextlib import suppress
from threading import Event

from tilehall.club.actions.catching_up import catch_up
from tilehall.errors import Refusal
from tilehall.store.event_catalog import EventCatalog

_INTERVAL = 1.0  # seconds


def keep_following(catalog: EventCatalog, stop: Event) -> None:
    try:
        while not stop.wait(_INTERVAL):
            for club in catalog.opened_clubs():
                with suppress(Refusal):  # its own pages say what is wrong with it
                    catch_up(club)
    except Exception:
        logging.getLogger(__name__).exception("Clubs now catch up only when a page is opened.")
