import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from tests.day import Day
from tests.kept import KeptClub
from tests.support import TILEHALL, Server
from tests.worst_day.club_kills import ClubTrial
from tests.worst_day.kills import EventTrial, kill
from tilehall import Refusal, WordList
from tilehall.club.actions import either
from tilehall.event.erasing.actions import erase
from tilehall.event.hall.actions import desk as hall_actions
from tilehall.event.history import actions as history_actions
from tilehall.event.pairing import actions as pairing
from tilehall.event.players import actions as players
from tilehall.event.rounds import actions as rounds
from tilehall.event.settings import actions as settings_actions
from tilehall.event.settings.words import WordsChoice
from tilehall.play import actions as games
from tilehall.play.clock_watch import ClockWatch
from tilehall.play.game_registry import GameRegistry
from tilehall.store import backups, damage, database
from tilehall.store.backup_names import backups_folder
from tilehall.store.event_catalog import EventCatalog


@pytest.fixture
def paired(day):
    day = day()
    day.pair("Ann Bo", "Cy Di")
    return day


def eventually(holds):
    return any(holds() or time.sleep(0.05) for _ in range(200))


def on_screen(day):
    """The code of a shared screen at table 1."""
    live = games.start_table(GameRegistry(EventCatalog()), day.file, 1, 1)
    games.make_move(live, (0, 1), games.Move("ready"))
    return live.shared_code


@pytest.mark.parametrize(("trial", "times"), [(EventTrial, 5), (ClubTrial, 3)])
def test_a_kill_loses_nothing_that_was_acknowledged(tmp_path, trial, times):
    acknowledged, _ = kill(trial, times, tmp_path, Random(1))
    assert acknowledged > 0


def test_a_crash_during_a_backup_leaves_no_half_of_one(paired):
    folder = backups.back_up(paired.file, "first").parent
    program = f"""
import os, pathlib
from tilehall.store import database
with database.new_file(pathlib.Path({str(folder)!r}, "x.tilehall")) as db:
    db.executescript("CREATE TABLE t (name); INSERT INTO t VALUES ('Annabel')")
    os._exit(1)
"""
    subprocess.call([TILEHALL[0], "-c", program])
    assert (len(list(folder.glob("*.tilehall"))), len(list(folder.iterdir()))) == (1, 2)
    paired.result("Ann 300 Bo 200")
    erase(paired.file, paired["Ann"], sure=True)
    assert len(list(folder.iterdir())) == 1


def test_a_full_disk_is_named_and_the_day_goes_on_once_there_is_room(paired, tmp_path):
    if subprocess.call(["sh", "-c", "unshare -rm true"]):
        pytest.skip("this system cannot make a small disk of its own")
    players.add(paired.file, ["Ed"])
    club = KeptClub.create(tmp_path / "club.tilehall")
    (disk := tmp_path / "disk").mkdir()
    script = """
    mount -t tmpfs -o size=300k small disk && cp -r day* club* disk && cd disk
    cat /dev/zero > rubbish 2> /dev/null
    t() { "$@"; echo "status $?"; }
    t "$@" result day.tilehall Ann 300 Bo 200
    t "$@" pair day.tilehall --early
    t "$@" new other.tilehall
    t "$@" erase day.tilehall Ed --yes
    t "$@" club join club.tilehall Cy
    t "$@" club merge club.tilehall Ann Bo
    rm rubbish
    t "$@" result day.tilehall Cy 310 Di 210
    ls -A; cp day.tilehall club.tilehall ..
    """
    command = ["unshare", "-rm", "sh", "-c", script, "sh", *TILEHALL]
    done = subprocess.run(command, cwd=disk.parent, capture_output=True, text=True)
    assert done.stderr.count("the disk is full") == 6, done.stderr
    assert (done.stdout.count("status 2"), done.stdout.count("status 0")) == (6, 1)
    assert "other" not in done.stdout and "draft" not in done.stdout
    assert paired.totals == {"Cy": 310, "Di": 210, "Ann": 0, "Bo": 0, "Ed": 0}
    assert club.names == {1: "Ann", 2: "Bo"}


@contextmanager
def as_an_ordinary_user():
    """Root may write anywhere."""
    if os.name == "nt":  # where a read-only file stops everyone
        yield
        return
    me = os.geteuid()
    os.seteuid(me or 65534)
    try:
        yield
    finally:
        os.seteuid(me)


@pytest.mark.parametrize("modes", [(0o555, 0o666), (0o777, 0o444)], ids=["folder", "file"])
def test_a_read_only_file_can_be_read_and_says_why_it_cannot_be_changed(kept, modes):
    with tempfile.TemporaryDirectory() as folder:
        kept = kept.create(Path(folder, "kept.tilehall"))
        for path, mode in zip((Path(folder), kept.file.path), modes, strict=True):
            path.chmod(mode)
        with as_an_ordinary_user():
            with pytest.raises(Refusal, match="read-only"):
                kept.add("Cy")
            assert kept.names == {1: "Ann", 2: "Bo"}


def test_a_stick_that_is_pulled_out_and_put_back(home, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    day = Day(stick / "day.tilehall", ["Ann", "Bo", "Cy", "Di"])
    day.pair("Ann Bo", "Cy Di")
    move, result = f"/play/{on_screen(day)}/move", {"table": 2, "score0": 300, "score1": 200}
    with Server(home, "serve", day.file.path) as server, server.director() as desk:

        def try_both():
            sent = (
                desk.post(f"{desk.landing}/result", data=result),
                desk.post(move, json={"kind": "pass"}),
            )
            return [each.json().get("error", "") for each in sent]

        stick.rename(tmp_path / "pocket")
        assert all("There is no file at" in error for error in try_both())
        time.sleep(1.2)  # the timekeeper meets it too
        assert not stick.exists()
        (tmp_path / "pocket").rename(stick)
        assert try_both() == ["", ""]
        assert len(desk.post(move.replace("move", "rack")).json()["turns"]) == 1
    assert day.totals["Cy"] == 300


def test_a_laptop_that_sleeps_charges_no_game_on_screen(home, day):
    day = day(format="club")
    day.pair("Ann Bo", "Cy Di")
    rack = f"/play/{on_screen(day)}/rack"
    with Server(home, "serve", day.file.path) as server, server.director() as desk:
        before = sum(desk.post(rack).json()["clocks"]["left"])
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(5.5)
        server.process.send_signal(signal.SIGCONT)
        assert before - sum(desk.post(rack).json()["clocks"]["left"]) < 4


@pytest.mark.parametrize("jump", [-7200, 86_400])
def test_setting_the_clock_leaves_the_round_timer_as_it_was(paired, monkeypatch, jump):
    (shelf := EventCatalog()).add(paired.file.path)
    rounds.press_timer(paired.file, 1, "start")
    watch, real = ClockWatch(shelf), time.time
    monkeypatch.setattr(time, "time", lambda: real() + jump)
    for _ in range(2):
        watch.look()
    assert paired.event.rounds.get().timer.left(time.time()) == pytest.approx(7200, abs=60)


def test_the_newest_backup_is_known_after_the_clock_is_put_back(paired):
    first = backups.back_up(paired.file, "first")
    first.rename(first.with_stem(f"{datetime.now().year + 1}{first.stem[4:]}"))
    pairing.draw(paired.file, early=True)
    assert backups.backups(paired.file)[0].occasion == "before round 2 was drawn"


def test_two_copies_of_tilehall_share_one_file(paired, tmp_path):
    code = on_screen(paired)
    one, two = (Server(tmp_path / home, "serve", paired.file.path) for home in "ab")
    with one, two, one.director() as first, two.director() as second:
        for turns, (desk, other) in enumerate([(first, second), (second, first)], 1):
            desk.post(f"/play/{code}/move", json={"kind": "pass"}).raise_for_status()
            assert eventually(
                lambda o=other, n=turns: len(o.post(f"/play/{code}/rack").json()["turns"]) == n
            )
        first.post(f"{first.landing}/result", data={"table": 2, "score0": 333, "score1": 200})
        assert "333" in second.get(second.landing).text


@pytest.mark.parametrize("seen", [{"revision": 0}, {}])
def test_of_two_people_entering_one_result_the_second_is_told(home, paired, seen):
    with Server(home, "serve", paired.file.path) as server, server.director() as desk:
        replies = [
            desk.post(
                f"{desk.landing}/result", data={"table": 1, "score0": n, "score1": 200} | seen
            )
            for n in (300, 400)
        ]
    assert "This replaces table 1's Ann 300" in replies[1].json()["question"]
    assert paired.totals["Ann"] == 300


def test_of_two_people_correcting_one_result_the_second_is_refused(home, paired):
    paired.result("Ann 300 Bo 200")
    form = {"table": 1, "score1": 200, "revision": 1, "correcting": True}
    with Server(home, "serve", paired.file.path) as server, server.director() as desk:
        replies = [
            desk.post(f"{desk.landing}/result", data=form | {"score0": n}) for n in (310, 320)
        ]
    assert "changed elsewhere" in replies[1].json()["error"]
    assert paired.totals["Ann"] == 310


def test_a_copy_works_on_another_laptop_with_its_words_games_and_codes(paired, tmp_path):
    settings_actions.choose_words(paired.file, WordsChoice("own", own=WordList.of("ZORP", "Ours")))
    game, ann, bo = on_screen(paired), paired.code("Cy"), paired["Di"]
    name = "from the stick é#%20.tilehall" if os.name == "nt" else "from the stick é#?.tilehall"
    copy = shutil.move(paired.file.path, tmp_path / name)
    with Server(tmp_path / "other", "serve", copy, "--hall") as server, server.phone() as phone:
        verdict = phone.post(f"/me/{ann}/1/{bo}/judge", json={"words": "zorp", "token": "t"})
        assert verdict.json() == {"good": True, "source": "Ours", "on_record": True}
        assert phone.post(f"/play/{game}/move", json={"kind": "pass"}).json()["turns"]


def test_damage_anywhere_is_noticed_or_changes_nothing(kept, tmp_path):
    kept.play(300)
    whole, chance, noticed = kept.file.path.read_bytes(), Random(0), 0
    facts = [entry.facts for entry in kept.state.log]
    for at in chance.sample([at for at, byte in enumerate(whole) if byte], 400):
        flipped = bytes([whole[at] ^ 1 << chance.randrange(8)])
        (path := tmp_path / "damaged.tilehall").write_bytes(whole[:at] + flipped + whole[at + 1 :])
        try:
            assert [entry.facts for entry in type(kept)(path).state.log] == facts, at
        except Refusal:
            noticed += 1
    assert noticed > 100


@pytest.mark.parametrize("spoil", [lambda data: data[:5000], lambda data: bytes(len(data))])
def test_a_damaged_file_is_restored_from_its_newest_sound_backup(kept, spoil):
    for score in (300, 310, 320):
        kept.play(score)
    for path in (kept.file.path, backups.backups(kept.file)[0].path):
        path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(Refusal, match=r"kept\.tilehall is damaged: restore its newest backup"):
        damage.check_whole(kept.file)
    damaged = kept.file.path.read_bytes()
    either.restore(either.event_or_club(kept.file.path))
    assert kept.scores == [300]
    assert (backups_folder(kept.file.path) / "damaged.sqlite").read_bytes() == damaged


def test_a_damaged_game_is_noticed(paired):
    on_screen(paired)
    with closing(sqlite3.connect(paired.file.path)) as db, db:
        db.execute("UPDATE moves SET position = replace(position, 'E', 'Q')")
    with pytest.raises(database.Damaged):
        damage.check_whole(paired.file)


def test_a_link_that_was_revoked_stays_dead_after_a_restore(day):
    day = day()
    helper = hall_actions.invite(day.file, "helper", "Hal").entry
    stolen = {day.code("Ann"), day.event.hall.guests[helper].code}
    day.pair()
    hall_actions.relink(day.file, day["Ann"])
    hall_actions.dismiss(day.file, helper)
    codes = day.code("Ann"), day.code("Bo")
    history_actions.restore(day.file)
    assert not day.event.rounds.all and not stolen & day.event.hall.links.keys()
    assert (day.code("Ann"), day.code("Bo")) == codes


def test_undo_revives_no_revoked_link_and_moves_no_corrected_timer(paired, monkeypatch):
    (shelf := EventCatalog()).add(paired.file.path)
    helper, stolen = hall_actions.invite(paired.file, "helper", "Hal").entry, paired.code("Ann")
    rounds.press_timer(paired.file, 1, "start")
    paired.result("Ann 300 Bo 200")
    revoked = [
        hall_actions.relink(paired.file, paired["Ann"]),
        hall_actions.dismiss(paired.file, helper),
    ]
    watch, real = ClockWatch(shelf), time.time
    monkeypatch.setattr(time, "time", lambda: real() + 3600)
    watch.look()
    assert [each.entry for each in revoked] == [None, None]
    for entry in paired.event.log[-3:]:
        with pytest.raises(Refusal, match="never undone"):
            history_actions.undo(paired.file, entry.number)
    assert "Ann 300" in history_actions.undo(paired.file).message
    assert stolen not in paired.event.hall.links and not paired.event.hall.guests
    assert paired.event.rounds.get().timer.left(time.time()) == pytest.approx(7200, abs=60)
