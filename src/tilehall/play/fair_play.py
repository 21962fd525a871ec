"""Whether games that count are being played, during which the hall gets no analysis."""

import time
from contextlib import suppress

from tilehall.errors import Refusal
from tilehall.play.game_registry import GameRegistry
from tilehall.store.backup_names import is_backup
from tilehall.store.event_catalog import EventCatalog, slug

_ONE_DAY_OF_PLAY = 12 * 60 * 60


def games_in_play(catalog: EventCatalog, registry: GameRegistry, in_the_hall: list[str]) -> bool:
    """Say whether a table is waiting for its result, in a round, a playoff or a night.

    An event counts if it is open to the hall, has a game running on screen, or changed today. So
    one that was left unfinished last year closes nothing.
    """
    if registry.event_on_screen:
        return True
    paths = {*catalog.paths(), *(catalog[name].path for name in catalog.opened())}
    today = set()
    for path in paths:
        with suppress(OSError):
            if time.time() - path.stat().st_mtime < _ONE_DAY_OF_PLAY and not is_backup(path):
                today.add(slug(path))
    for name in {*in_the_hall, *today}:
        try:
            with catalog[name].reading() as event:
                if event.rounds.missing:
                    return True
        except Refusal:
            if name in in_the_hall and name in catalog.opened():  # its disk is out, and play is on
                return True
    return False
