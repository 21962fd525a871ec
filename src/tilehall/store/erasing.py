"""Taking a person's details out of a file for good."""

import json
import sqlite3

from tilehall.store import database
from tilehall.store.event_file import EventFile
from tilehall.store.rows import from_row, to_row
from tilehall.tournament.erasure import Erasure, Person
from tilehall.tournament.facts import Erased, Removed, Withdrew
from tilehall.tournament.messages import Decided
from tilehall.tournament.names import ERASED


def erase_from(file: EventFile, person: Person) -> None:
    with file.lock:
        with file.writing() as change:
            event = change.event
            erasure = Erasure(event, person)
            change.add(Erased())
            for id in sorted(erasure.entrants & event.entrants.keys()):
                if not event.has_taken_part(id):
                    change.add(Removed(id))
                elif not event.entrants[id].withdrawn:
                    change.add(Withdrew(id))
            for applicant in list(filter(erasure.covers, event.floor.applicants.values())):
                change.add(Decided(applicant.number, None))
            _from_facts(change.db, erasure)
            _from_games(change.db, erasure)
        with database.connect(file.path) as db:
            db.execute("VACUUM")  # a page that once split may still hold a stale copy


def _from_facts(db: sqlite3.Connection, erasure: Erasure) -> None:
    query = "SELECT id, kind, data, text, checksum FROM log JOIN personal ON fact = id"
    for id, *row in db.execute(query).fetchall():
        if (redacted := erasure.redacted(fact := from_row(*row))) != fact:
            _, data, text, checksum = to_row(redacted)
            db.execute("UPDATE personal SET text = ? WHERE fact = ?", (text, id))
            db.execute("UPDATE log SET data = ?, checksum = ? WHERE id = ?", (data, checksum, id))


def _from_games(db: sqlite3.Connection, erasure: Erasure) -> None:
    for id, setup, names in db.execute("SELECT id, setup, names FROM games").fetchall():
        sides = zip(json.loads(setup)["players"], json.loads(names), strict=True)
        kept = [ERASED if erasure.among([player]) else name for player, name in sides]
        db.execute("UPDATE games SET names = ? WHERE id = ?", (json.dumps(kept), id))
