import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tilehall.club.actions import either
from tilehall.errors import Refusal
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.rulings import actions as rulings
from tilehall.event.start import actions as start
from tilehall.store import backups
from tilehall.store.event_file import EventFile


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def names(path):
    with EventFile(path).reading() as event:
        return event.names.labels(event.players.entrants)


def test_the_one_file_is_the_whole_of_it_even_while_it_is_open(kept, tmp_path):
    assert type(kept)(shutil.copy(kept.file.path, tmp_path / "stick")).names == {1: "Ann", 2: "Bo"}


def test_the_log_holds_no_name_and_no_reason(day):
    day = day("Annabel Bo")
    day.pair()
    players.rename(day.file, day["Bo"], "Boris")
    rulings.warn(day.file, day["Boris"], "whistling")
    rulings.forfeit(day.file, day["Boris"], reason="asleep")
    log = str(sql(day.file.path, "SELECT * FROM log"))
    personal = str(sql(day.file.path, "SELECT * FROM personal"))
    for word in ("Annabel", "Boris", "whistling", "asleep"):
        assert (word in log, word in personal) == (False, True)


def test_writers_that_share_a_file_lose_nothing(kept):
    def add(writer):
        own = type(kept)(kept.file.path)
        for n in range(10):
            own.add(f"Writer{writer} Player{n}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(4)))
    assert list(kept.names) == list(range(1, 43))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda path: path.write_text("Ann Able\n" * 50), "not a Tilehall event"),
        (lambda path: path.write_bytes(b""), "not a Tilehall event"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "not a Tilehall event"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Tilehall"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: sql(path, "UPDATE log SET data = '{' WHERE id = 2"), "damaged"),
        (lambda path: sql(path, "DELETE FROM log"), "damaged"),
        (lambda path: sql(path, "DELETE FROM log WHERE entry = 1"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"Ann", b"Amn")), "damaged"),
        (lambda path: sql(path, "UPDATE log SET data = replace(data, ':2', ':3')"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(kept, spoil, says):
    spoil(path := kept.file.path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=f"kept.tilehall .*{says}"):
        type(kept)(path).add("Ed")
    assert path.read_bytes() == before


def test_a_file_that_has_gone_is_not_made_again(kept):
    kept.file.path.unlink()
    with pytest.raises(Refusal, match="no file at"):
        kept.add("Ed")
    assert not kept.file.path.exists()


@pytest.mark.parametrize("title", ["../a/b: c?", "CON", "...", "50% #1 é"])
def test_any_title_makes_a_new_file_in_the_events_folder(home, title):
    paths = [start.create(start.path_for(home, title), "library", title).path for _ in range(2)]
    assert sorted(paths) == sorted(home.iterdir())
    assert names(paths[1]) == []


def test_each_draw_is_backed_up_first_and_a_restore_can_be_reversed(day):
    day = day("Ann Bo")
    day.pair()
    day.result("Ann 300 Bo 200")
    pairing.draw(day.file)
    newest, oldest = backups.backups(day.file)
    assert newest.occasion == "before round 2 was drawn"
    backups.restore(day.file, oldest.path)
    assert (day.event.rounds.all, day.totals) == ([], {"Ann": 0, "Bo": 0})
    backups.restore(day.file, backups.backups(day.file)[0].path)
    assert (len(day.event.rounds.all), day.totals["Ann"]) == (2, 300)


def test_a_restore_can_be_reversed(kept):
    kept.play(300)
    either.restore(kept.file)
    assert kept.scores == []
    either.restore(kept.file, backups.backups(kept.file)[1].path)
    assert kept.scores == [300]


def test_a_backup_from_before_anyone_was_added_is_still_its_own(kept, tmp_path):
    empty = kept.create(tmp_path / "empty.tilehall", "")
    backups.back_up(empty.file, "at first")
    empty.add("Cy", "Di")
    either.restore(empty.file)
    assert empty.names == {}


def test_a_copy_of_another_is_not_restored(kept, tmp_path):
    other = kept.create(tmp_path / "other.tilehall")
    with pytest.raises(Refusal, match=f"different {kept.noun}"):
        backups.restore(kept.file, other.file.path)


def wreck(path):
    path.write_bytes(bytes(path.stat().st_size))


@pytest.mark.parametrize("spoil", [wreck, lambda path: sql(path, "UPDATE log SET data = '{'")])
def test_backups_belong_to_a_file_and_not_to_its_name(kept, spoil):
    kept.play(300)
    kept.file.path.unlink()
    second = kept.create(kept.file.path, "Cy Di")
    spoil(second.file.path)
    either.restore(either.event_or_club(second.file.path))
    assert "Ann" not in second.names.values()


def test_a_file_that_was_deleted_is_restored(kept):
    kept.play(300)
    kept.file.path.unlink()
    said = either.restore(either.event_or_club(kept.file.path))
    assert ("drawing first" in said, "add any night" in said) == (
        kept.noun == "event",
        kept.noun == "club",
    )
    assert kept.names == {1: "Ann", 2: "Bo"}


def test_a_renamed_file_keeps_its_backups_and_a_copy_does_not_take_them(kept, tmp_path):
    kept.play(300)
    copy = kept.file.at(shutil.copy(kept.file.path, tmp_path / "copy.tilehall"))
    assert not backups.backups(copy)
    renamed = kept.file.at(kept.file.path.rename(tmp_path / "renamed.tilehall"))
    assert len(backups.backups(renamed)) == 1
