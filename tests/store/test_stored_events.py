"""Events and clubs as each version of the format saved them. These files are never changed."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.kept import KeptClub, KeptEvent
from tests.store.stored import STORED, STORED_CLUBS, club_summary, summary
from tilehall import Refusal
from tilehall.club.actions import either, members
from tilehall.club.actions.catching_up import catch_up
from tilehall.event.erasing import actions as erasing
from tilehall.event.history import actions as history_actions
from tilehall.event.history.views import history
from tilehall.event.players import actions as players
from tilehall.event.players.entrants import Newcomer
from tilehall.event.results import actions as results
from tilehall.event.results.slips import Slip
from tilehall.event.settings.formats import FORMATS
from tilehall.event.start.actions import create
from tilehall.store.backups import backups
from tilehall.store.club_file import ClubFile
from tilehall.store.codec import KINDS
from tilehall.store.database import Damaged, checksum
from tilehall.store.event_file import EventFile
from tilehall.store.migrations import FORMAT_VERSION


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT kind, data, text FROM log LEFT JOIN personal ON fact = id ORDER BY id"
        return db.execute(query).fetchall()


ALL = sorted(STORED.glob("*/*.tilehall"))
OLDER = [each for each in ALL if each.parent.name != f"format-{FORMAT_VERSION}"]
CLUBS = sorted(STORED_CLUBS.glob("*/tuesday.tilehall"))


def named(path):
    return f"{path.parent.name}-{path.stem}"


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


@pytest.fixture
def stored(request, tmp_path):
    return shutil.copyfile(request.param, tmp_path / request.param.name), request.param


@pytest.mark.parametrize("stored", ALL, ids=named, indirect=True)
def test_a_stored_event_opens_whole_and_carries_on(stored):
    path, original = stored
    expected = json.loads(original.with_suffix(".json").read_text("utf-8"))
    assert summary(path) == expected
    assert path.read_bytes() == original.read_bytes()

    file = EventFile(path)
    with file.reading() as event:
        assert all(line.text for line in history(event))
        log = list(event.log)
    history_actions.undo(file, players.add(file, [Newcomer("Late Comer", "A")]).entry)
    with EventFile(path).reading() as event:
        assert event.log[:-2] == log
    after = summary(path)
    for key in expected.keys() - {"entries", "undone"}:
        assert after[key] == expected[key]


@pytest.mark.parametrize("original", CLUBS, ids=named)
def test_a_stored_club_opens_whole_and_still_follows_its_night(original, tmp_path):
    path = shutil.copytree(original.parent, tmp_path / "copy") / original.name
    expected = json.loads(original.with_suffix(".json").read_text("utf-8"))
    assert club_summary(path) == expected
    assert path.read_bytes() == original.read_bytes()

    file = ClubFile(path)
    assert not catch_up(file)
    either.undo(file, members.add(file, ["Late Comer"]).entry)
    assert club_summary(path)["tables"] == expected["tables"]
    results.enter(EventFile(path.with_stem("tuesday night")), 1, (1, 2), Slip(("401", "310")))
    assert not catch_up(file)
    with file.reading() as club:
        assert club.nights[4].games[0].scores == (401, 310)
        assert all(either.describe(club, entry) for entry in club.log)


@pytest.mark.parametrize("stored", OLDER, ids=named, indirect=True)
def test_an_older_file_is_backed_up_once_before_it_is_migrated(stored):
    path, original = stored
    file = EventFile(path)
    for name in ("Late Comer", "Later Comer"):
        players.add(file, [name])
    (backup,) = backups(file)
    assert (version(path), version(backup.path)) == (FORMAT_VERSION, version(original))
    assert rows(backup.path) == rows(original)
    history_actions.restore(file, backup.path)
    assert summary(path)["standings"] == summary(original)["standings"]


@pytest.mark.parametrize("stored", OLDER[:1], indirect=True)
def test_a_migration_that_meets_damage_changes_nothing(stored):
    path, _ = stored
    sql(path, "UPDATE log SET data = replace(data, '\"rounds\":', '\"rounds\":1') WHERE id = 1")
    before = path.read_bytes()
    with pytest.raises(Damaged):
        players.add(EventFile(path), ["Late Comer"])
    assert path.read_bytes() == before


@pytest.mark.parametrize("stored", OLDER[:1], indirect=True)
def test_erasing_from_an_older_file_reaches_the_backup_that_its_migration_makes(stored):
    path, _ = stored
    erasing.erase(EventFile(path), "Flo", sure=True)
    assert not [each for each in path.parent.rglob("*.tilehall") if b'"Flo"' in each.read_bytes()]


@pytest.mark.parametrize("stored", [OLDER[0], ALL[-1]], indirect=True)
@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("PlayoffAdded", '{"top":4}'),
        ("Replanned", '{"setting":"steps","value":[{"first":1,"method":"by the stars"}]}'),
        ("Replanned", '{"setting":"lag","value":1}'),
        ("Returned", '{"entrant":1,"with_cake":true}'),
        ("Paired", '{"round":3,"tables":[],"byes":[],"method":"by the stars","notes":[]}'),
        ("Replanned", '{"setting":"division_steps","value":[["B",[{"first":1,"method":"x"}]]]}'),
        ("Awarded", '{"prize":{"kind":"best hat"},"entrant":1}'),
    ],
)
def test_what_only_a_newer_release_knows_is_said_to_be_so(stored, kind, data):
    check_refused_as_newer(KeptEvent(stored[0]), kind, data)


@pytest.mark.parametrize("stored", CLUBS[-1:], indirect=True)
@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("DuesPaid", '{"member":1}'),
        ("Merged", '{"member":2,"into":1,"with_cake":true}'),
        ("ClubSettings", '{"name":"Club","rank_by":"the stars"}'),
    ],
)
def test_what_only_a_newer_release_knows_of_a_club_is_said_to_be_so(stored, kind, data):
    check_refused_as_newer(KeptClub(stored[0]), kind, data)


def check_refused_as_newer(kept, kind, data):
    row = "INSERT INTO log SELECT NULL, max(entry) + 1, 1.0, ?, ?, ? FROM log"
    sql(path := kept.file.path, row, kind, data, checksum(kind, data))
    before = path.read_bytes()
    for attempt in (lambda: kept.add("Late Comer"), lambda: either.restore(kept.file)):
        with pytest.raises(Refusal, match="made by a newer Tilehall"):
            attempt()
    assert path.read_bytes() == before


def test_a_kind_of_prize_from_a_newer_release_is_said_to_be_so(tmp_path):
    path = create(tmp_path / "e.tilehall", "club", "Club night").path
    data = '{"setting":"prizes","value":[{"kind":"best hat"}]}'
    row = "INSERT INTO log SELECT NULL, max(entry) + 1, 1.0, 'Replanned', ?, ? FROM log"
    sql(path, row, data, checksum("Replanned", data))
    with pytest.raises(Refusal, match="made by a newer Tilehall"):
        players.add(EventFile(path), ["Late Comer"])


def test_this_version_has_stored_events_with_every_kind_of_fact():
    newest = [each for each in ALL if each not in OLDER]
    assert {each.stem for each in newest} == {*FORMATS, "night", "other-tiles"}
    assert {kind for each in newest for kind, *_ in rows(each)} == KINDS.keys()


def test_this_version_has_a_stored_club_with_every_kind_of_fact():
    newest = STORED_CLUBS / f"format-{FORMAT_VERSION}" / "tuesday.tilehall"
    assert {kind for kind, *_ in rows(newest)} == ClubFile.kinds.keys()
