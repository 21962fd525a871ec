"""Taking a person's details out of a file for good."""

import json
import sqlite3

from tilehall.event.absences.facts import Absent
from tilehall.event.absences.leaving import byes_at_stake
from tilehall.event.erasing.erasure import Erasure, Target
from tilehall.event.hall.facts import Decided
from tilehall.event.log import Erased
from tilehall.event.players.facts import Removed, Withdrew
from tilehall.names import ERASED
from tilehall.store import database
from tilehall.store.codec import from_row, to_row
from tilehall.store.event_file import EventFile


def erase_from(file: EventFile, person: Target) -> None:
    with file.lock:
        _vacuum(file)  # a disk with no room for it must refuse while the person can still be named
        with file.writing() as change:
            event = change.state
            erasure = Erasure(event, person)
            change.add(Erased())
            for id in sorted(erasure.entrants & event.players.entrants.keys()):
                if not event.rounds.has_taken_part(id):
                    change.add(Removed(id))
                elif not event.players.entrants[id].withdrawn:
                    change.add(Withdrew(id))
                    for round in byes_at_stake(event, id) if event.rounds.missing else ():
                        change.add(Absent(round.number, id))
            for applicant in list(filter(erasure.covers, event.hall.applicants.values())):
                change.add(Decided(applicant.number, None))
            _from_facts(change.db, erasure)
            _from_games(change.db, erasure)
        _vacuum(file)  # a page that once split may still hold a stale copy


def _vacuum(file: EventFile) -> None:
    with database.connect(file.path) as db:
        db.execute("VACUUM")


def _from_facts(db: sqlite3.Connection, erasure: Erasure) -> None:
    query = "SELECT id, kind, data, text, checksum FROM log LEFT JOIN personal ON fact = id"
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
