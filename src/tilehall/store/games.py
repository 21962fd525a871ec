"""Games on screen. Each is a stream of moves, in its event's file or in a file of their own.

A move is stored with the scoresheet lines and the position that it led to. Loading therefore runs
no rule and draws no tile, and a later release cannot change what happened. The tile set is stored
only with the deal.
"""

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from tilehall.errors import Refusal
from tilehall.event.base_fact import Seats
from tilehall.rules.game import Game
from tilehall.rules.record import Turn
from tilehall.rules.sitting import Level, Sitting
from tilehall.store import database
from tilehall.store.codes import new_code
from tilehall.words.dictionary import Dictionary


class MovedOn(Refusal):
    """The game has changed since the move was decided."""


@dataclass(frozen=True)
class Setup:
    """What a game belongs to (a table of an event, or a dictionary of its own)."""

    round: int | None = None
    players: Seats | None = None
    dictionary: Dictionary | None = None
    computer: int | None = None  # the side that it plays
    level: Level = "club"


class Stored(NamedTuple):
    setup: Setup
    sitting: Sitting
    tokens: list[str]  # one for each move
    heartbeat: float


_ADD_MOVE = "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)"


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = Lock()  # queueing here is far quicker than SQLite's sleep and retry

    def create(self, setup: Setup, sitting: Sitting) -> int:
        """Store a new game, with a code to watch, one for each person's side and one to share."""
        everyone = tuple(side for side in range(len(sitting.game.names)) if side != setup.computer)
        with self._writing, database.transaction(self.path) as db:
            about = (_adapter(Setup).dump_json(setup).decode(), json.dumps(sitting.game.names))
            game = db.execute("INSERT INTO games (setup, names) VALUES (?, ?)", about).lastrowid
            assert game
            for sides in {(), *((side,) for side in everyone), everyone}:
                row = (new_code(), game, json.dumps(sides))
                db.execute("INSERT INTO codes VALUES (?, ?, ?)", row)
            db.execute(_ADD_MOVE, _move_row(game, 0, "", "deal", sitting, 0))
        return game

    def append(
        self, game: int, number: int, token: str, move: str, before: Sitting, after: Sitting
    ) -> None:
        row = _move_row(game, number, token, move, after, len(before.game.turns))
        with self._writing, database.transaction(self.path) as db:
            last = db.execute("SELECT max(number) FROM moves WHERE game = ?", (game,)).fetchone()
            if last != (number - 1,):
                raise MovedOn("The game was changed elsewhere: look at it again.")
            db.execute(_ADD_MOVE, row)

    def load(self, game: int) -> Stored:
        with database.transaction(self.path, write=False) as db:
            about = db.execute("SELECT setup, names, heartbeat FROM games WHERE id = ?", (game,))
            found = about.fetchone()
            moves = db.execute(
                "SELECT token, turns, position, checksum FROM moves WHERE game = ? ORDER BY number",
                (game,),
            ).fetchall()
        if not found:
            raise Refusal("That game is no longer in the event.")
        setup, names, heartbeat = found
        try:
            if any(database.checksum(*texts) != checksum for *texts, checksum in moves):
                raise ValueError("a row has changed")
            tokens, turns, positions, _ = zip(*moves, strict=True)
            deal, position = json.loads(positions[0]), json.loads(positions[-1])
            position["game"]["rules"] = deal["game"]["rules"] | position["game"]["rules"]
            position["game"]["names"] = json.loads(names)
            position["game"]["turns"] = [turn for text in turns for turn in json.loads(text)]
            position["game"] = _adapter(Game).validate_python(position["game"])
            position["ready"] = frozenset(position["ready"])
            return Stored(
                _adapter(Setup).validate_json(setup),
                Sitting(**position),
                list(tokens),
                heartbeat,
            )
        except (LookupError, TypeError, ValueError) as error:
            raise database.Damaged(self.path) from error

    def codes(self, game: int) -> dict[tuple[int, ...], str]:
        """Return a game's codes, by the sides that each plays for."""
        with database.transaction(self.path, write=False) as db:
            rows = db.execute("SELECT sides, code FROM codes WHERE game = ?", (game,)).fetchall()
        return {tuple(json.loads(sides)): code for sides, code in rows}

    def replace_code(self, code: str, new: str) -> None:
        self._update("UPDATE codes SET code = ? WHERE code = ?", [(new, code)])

    def seats(self) -> dict[tuple[object, ...], str]:
        """Return each code by its game, time of deal and sides, which every copy shares."""
        query = "SELECT code, game, at, sides FROM codes JOIN moves USING (game) WHERE number = 0"
        with database.transaction(self.path, write=False) as db:
            return {tuple(seat): code for code, *seat in db.execute(query)}

    def unsettled(self) -> dict[str, int]:
        """Return the number of moves in each game under way, by each of its codes."""
        query = """SELECT code, (SELECT max(number) + 1 FROM moves WHERE moves.game = id)
            FROM codes JOIN games ON id = codes.game WHERE NOT settled"""
        with database.transaction(self.path, write=False) as db:
            return dict(db.execute(query).fetchall())

    def index(self) -> list[tuple[str, int, bool]]:
        """List every code, with its game and whether that is settled, the newest game last."""
        with database.transaction(self.path, write=False) as db:
            query = "SELECT code, game, settled FROM codes JOIN games ON id = game ORDER BY id"
            return db.execute(query).fetchall()

    def save_heartbeats(self, times: Mapping[int, float]) -> None:
        """Store how far each game has run, so that after a crash it goes on from there."""
        rows = [(seconds, game) for game, seconds in times.items()]
        self._update("UPDATE games SET heartbeat = ? WHERE id = ?", rows)

    def settle(self, game: int) -> None:
        """Mark that a game is over, and that its event has its result."""
        self._update("UPDATE games SET settled = 1 WHERE id = ?", [(game,)])

    def _update(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        with self._writing, database.transaction(self.path) as db:
            db.executemany(statement, rows)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """Build an adapter when it is first used, since that is slow and most commands read no game."""
    return TypeAdapter(kind)


def _move_row(
    game: int, number: int, token: str, move: str, sitting: Sitting, turns_before: int
) -> tuple[object, ...]:
    elsewhere: Any = {"names": True, "turns": True, "rules": {"tile_set"} if number else set()}
    position = sitting._asdict() | {
        "game": _adapter(Game).dump_python(sitting.game, mode="json", exclude=elsewhere),
        "ready": sorted(sitting.ready),
    }
    turns = _adapter(tuple[Turn, ...]).dump_json(sitting.game.turns[turns_before:]).decode()
    text = json.dumps(position, separators=(",", ":"))
    return (
        game,
        number,
        time.time(),
        token,
        move,
        turns,
        text,
        database.checksum(token, turns, text),
    )
