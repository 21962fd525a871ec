"""Games on screen, as rows of their file."""

import sqlite3
from contextlib import closing

from tilehall import Game, Rules
from tilehall.play.game_registry import GameRegistry
from tilehall.rules.sitting import Sitting
from tilehall.rules.tiles import TileSet
from tilehall.store.event_catalog import EventCatalog
from tilehall.store.games import GameFile, Setup


def test_a_tile_set_is_stored_once_and_other_rules_may_change():
    own = TileSet.read("A 20 1\nCH 10 4", "ours")
    rules = Rules.preset("library", tile_set=own)
    dealt = Sitting(Game.start("AB", rules, tiles="[CH]AAAAAA" * 3))
    moved = dealt._replace(game=dealt.game.play("8H CHA").add_time(60))
    file = GameFile(GameRegistry(EventCatalog()).friendly_file())
    game = file.create(Setup(), dealt)
    file.append(game, 1, "token", "play", dealt, moved)
    assert file.load(game).sitting.game == moved.game
    with closing(sqlite3.connect(file.path)) as db:
        rows = db.execute("SELECT position FROM moves ORDER BY number").fetchall()
    assert ["ours" in position for (position,) in rows] == [True, False]
